//! Reroute: inserts a randomized nearest-neighbor path after a stop, and reconnects it where the objective is highest.
//!
//! It is the only move that changes the set of coins on the route, from a single coin to an entire suffix.

use super::reconnect::{PartialPath, ReconnectSearch};
use super::{MoveContext, Proposal, Random, RouteMove};
use crate::route::route_move::Stop;
use crate::world::World;

/// The reroute generator and its reusable visited set.
#[derive(Clone, Debug)]
pub struct Rerouter {
    /// For each coin, the last `generation` whose path visited it.
    visited_generation: Vec<u32>,
    generation: u32,
}

impl Rerouter {
    pub fn new(world: &World) -> Self {
        Self { visited_generation: vec![0; world.coins.table_size()], generation: 0 }
    }

    /// Builds a path from the stop at `prefix_end`, and writes the best move above `threshold` to `route_move`.
    pub fn propose_reroute(
        &mut self,
        context: MoveContext,
        prefix_end: usize,
        threshold: f64,
        random: &mut Random,
        route_move: &mut RouteMove,
    ) -> Proposal {
        let MoveContext { route, graph, world, tuning } = context;
        self.generation = self.generation.wrapping_add(1);
        route_move.reset(prefix_end);
        let scale = random.next_below(tuning.log2_window_stops);
        let window_end = prefix_end + if random.one_in(2) { 0 } else { 1 + random.next_below(1 << scale) };
        let scale = random.next_below(tuning.log2_path_stops);
        let max_length = 1 + random.next_below(2 << scale);
        let mut reconnect = ReconnectSearch::new(route, graph, tuning.reconnect_neighbors, threshold);
        let mut path = PartialPath {
            summary: route.prefix(prefix_end),
            end_coin: route.coin(prefix_end),
            last_dropped: prefix_end,
        };
        let (cluster_gap, mut best_length) = ((tuning.run_gap * route.mean_leg_steps()) as f32, None);
        loop {
            let mut is_skipping = route_move.inserted.is_empty() || random.one_in(tuning.skip_period);
            let mut next = None;
            for (coin, leg) in graph.neighbors(path.end_coin).take_while(|_| route_move.inserted.len() < max_length) {
                let is_eligible = route
                    .index_of(coin)
                    .map_or(world.coins.is_available(coin), |index| prefix_end < index && index <= window_end);
                if is_eligible && self.visited_generation[usize::from(coin)] != self.generation {
                    next = Some(Stop { coin, leg });
                    is_skipping = is_skipping && !random.one_in(tuning.accept_period);
                    if !is_skipping {
                        break;
                    }
                }
            }
            // A path does not end inside a cluster of coins.
            let can_reconnect = route_move.inserted.is_empty() || next.is_none_or(|stop| stop.leg.steps >= cluster_gap);
            if can_reconnect && reconnect.try_reconnections(&path) {
                best_length = Some(route_move.inserted.len());
            }
            let Some(stop) = next else { break };
            self.visited_generation[usize::from(stop.coin)] = self.generation;
            path = path.with_stop(stop, route);
            route_move.inserted.push(stop);
        }
        let explored_count = route_move.inserted.len() + 1;
        let value = best_length.map(|length| {
            route_move.inserted.truncate(length);
            reconnect.write_segments(route_move)
        });
        Proposal { value, explored_count }
    }
}
