//! Simulated annealing with a temperature that rises with the stop index, from zero at the player.
//!
//! Each segment cools as the player approaches it, so incremental replans need no cooling schedule.

use super::moves::{MoveContext, Proposal, Rerouter, propose_two_opt};
use super::route_move::RouteMove;
use super::{CoinGraph, Route};
use crate::random::Random;
use crate::tuning::AnnealerTuning;
use crate::world::World;

/// Work units per proposed move and per explored stop of a reroute, and the entries rewritten per work unit.
const MOVE_WORK: u64 = 3;
const PATH_STOP_WORK: u64 = 4;
const STOPS_PER_WORK: u64 = 4;

/// The number of moves proposed for each sampled stop index and acceptance threshold.
const MOVES_PER_SAMPLE: usize = 4;

/// The distribution of the stop index at which a move starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveDistribution {
    /// Mostly near the player.
    NearPlayer,
    /// Uniform over the route.
    Uniform,
}

/// The state of the simulated annealer, reused between runs.
#[derive(Clone, Debug)]
pub struct Annealer {
    tuning: AnnealerTuning,
    random: Random,
    rerouter: Rerouter,
    route_move: RouteMove,
}

impl Annealer {
    /// An annealer for routes through the coins of `world`.
    pub fn new(world: &World, tuning: &AnnealerTuning) -> Self {
        Self {
            tuning: *tuning,
            random: Random::default(),
            rerouter: Rerouter::new(world),
            route_move: RouteMove::default(),
        }
    }

    /// Anneals `route` for `work` units, at `temperature_scale` times the base temperature.
    pub fn anneal(
        &mut self,
        route: &mut Route,
        graph: &CoinGraph,
        world: &World,
        work: u64,
        temperature_scale: f64,
        distribution: MoveDistribution,
    ) {
        let tuning = self.tuning;
        let step_value = route.marginal_step_cost() * route.survival();
        let temperature = temperature_scale * tuning.heat * route.mean_leg_steps() * step_value;
        let uniform_fraction = if distribution == MoveDistribution::NearPlayer { tuning.uniform_fraction } else { 1.0 };
        let mut work_done = 0;
        while work_done < work {
            let index = self.sample_index(route.last_index(), uniform_fraction);
            let local_scale = index as f64 / (index as f64 + tuning.cooling_stops);
            let tolerance = -temperature * local_scale * route.prefix(index).discount * self.random.next_f64().ln();
            for _ in 0..MOVES_PER_SAMPLE {
                let context = MoveContext { route, graph, world, tuning: &tuning };
                let Proposal { value, explored_count } = self.propose_move(context, index, route.value() - tolerance);
                work_done += MOVE_WORK + PATH_STOP_WORK * explored_count as u64;
                if value.is_some() {
                    work_done += route.apply_move(&self.route_move, graph) as u64 / STOPS_PER_WORK;
                    break;
                }
            }
        }
    }

    /// Samples an index in `0..=last_index`: uniformly with probability `uniform_fraction`, and otherwise from a range
    /// whose length is a random power of two.
    fn sample_index(&mut self, last_index: usize, uniform_fraction: f64) -> usize {
        if self.random.next_f64() < uniform_fraction {
            return self.random.next_below(last_index + 1);
        }
        let scale_count = (last_index / 2 + 1).ilog2() as usize + 1;
        let scale = 2 << self.random.next_below(scale_count);
        self.random.next_below(scale.min(last_index + 1))
    }

    /// Writes a random move that starts near `index` to `self.route_move`, and evaluates it against `threshold`.
    #[inline]
    fn propose_move(&mut self, context: MoveContext, index: usize, threshold: f64) -> Proposal {
        let Self { random, route_move, .. } = self;
        let MoveContext { route, graph, tuning, .. } = context;
        if random.next_f64() < tuning.reroute_fraction {
            return self.rerouter.propose_reroute(context, index, threshold, random, route_move);
        }
        let generated = propose_two_opt(context, index, random, route_move);
        let value = generated.and_then(|()| route.evaluate_above(threshold, &route.summarize_move(route_move, graph)));
        Proposal { value, explored_count: 0 }
    }
}
