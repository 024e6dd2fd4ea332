//! Heuristics for the stochastic orienteering problem: one route from the player through a subset of the coins to an
//! exit, constructed by beam search and improved by simulated annealing.

mod anneal;
mod beam;
mod coin_graph;
mod extend;
mod moves;
mod repair;
mod route_move;
mod solution;
#[cfg(test)]
mod tests;

pub use anneal::{Annealer, MoveDistribution};
pub use beam::beam_search;
pub use coin_graph::{CoinGraph, NeighborListLimits};
pub use extend::{extend_route, truncate_route};
pub use repair::repair_route;
pub use solution::{Route, VALUE_EPSILON};
