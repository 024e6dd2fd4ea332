//! The local search neighborhoods: 2-opt and reroute. Each generator writes a [`RouteMove`] that starts near a
//! given stop, or returns `None`.

mod reconnect;
mod reroute;
mod two_opt;

pub use reroute::Rerouter;
pub use two_opt::propose_two_opt;

use super::route_move::RouteMove;
use super::{CoinGraph, Route};
use crate::random::Random;
use crate::tuning::AnnealerTuning;
use crate::world::{Leg, World};

/// The read-only inputs of the move generators.
#[derive(Clone, Copy)]
pub struct MoveContext<'a> {
    pub route: &'a Route,
    pub graph: &'a CoinGraph,
    pub world: &'a World,
    pub tuning: &'a AnnealerTuning,
}

/// The outcome of generating and evaluating one move.
#[derive(Clone, Copy, Debug)]
pub struct Proposal {
    /// The objective value after the move, if it exceeds the acceptance threshold.
    pub value: Option<f64>,
    /// The number of path ends explored: one more than the stops generated for a reroute, and 0 for other moves.
    pub explored_count: usize,
}

/// The leg between the stops at two indices, if the graph has it.
#[inline]
fn find_leg_between(route: &Route, graph: &CoinGraph, from: usize, to: usize) -> Option<Leg> {
    graph.find_leg(route.coin(from), route.coin(to))
}
