//! Beam search with diversity buckets, which constructs routes whose global shape annealing cannot reach.
//!
//! Each level appends one coin. Among the states that end at the same coin, only the one with the shortest duration is
//! kept. The beam then keeps the best state of each spatial bucket and fills up with the best overall, so that routes
//! that start slowly towards dense regions survive.

use super::route_move::Stop;
use super::{CoinGraph, Route};
use crate::maze::{CoinId, PLAYER};
use crate::risk::{Evaluation, RiskModel, SegmentSummary};
use crate::tuning::BeamTuning;
use crate::world::World;

/// The search stops when no state, even with a zero-cost exit, reaches this fraction of the best value.
const PRUNING_THRESHOLD: f64 = 0.99;

const NONE: u32 = u32::MAX;

/// A partial route in the beam.
#[derive(Clone, Copy)]
struct BeamState {
    summary: SegmentSummary,
    end_coin: CoinId,
    /// The index of its last stop in `Beam::history`.
    history_index: u32,
}

/// A candidate extension of a state by one stop.
#[derive(Clone, Copy)]
struct Successor {
    /// The mean of the plain and the hazard-weighted duration.
    duration: f32,
    parent_index: u32,
    stop: Stop,
}

/// A node of the search tree, from which the best route is reconstructed.
struct HistoryNode {
    stop: Stop,
    parent: u32,
}

struct Beam {
    model: RiskModel,
    width: usize,
    buckets: Vec<u16>,
    states: Vec<BeamState>,
    /// One bitset of `words_per_state` words per state: the coins that are visited or unavailable.
    visited: Vec<u64>,
    words_per_state: usize,
    history: Vec<HistoryNode>,
    successors: Vec<Successor>,
    /// For each coin, the index of the successor that ends there.
    successor_indices: Vec<u32>,
}

/// Runs a beam search of the given `width` from the player, and returns the best route.
pub fn beam_search(width: usize, tuning: BeamTuning, model: RiskModel, graph: &CoinGraph, world: &World) -> Route {
    let mut beam = Beam::new(width, model, world);
    let (mut best, mut best_history_index) = (Evaluation::default(), NONE);
    while beam.states.iter().any(|state| model.value(&state.summary) > PRUNING_THRESHOLD * best.value) {
        beam.expand_states(tuning.branching_factor, graph);
        beam.prune_successors();
        beam.advance_states();
        for state in &beam.states {
            let total = state.summary.with_leg(graph.exit_costs.leg_from(state.end_coin));
            if let Some(better) = model.evaluate_above(best.value, &total, &best) {
                (best, best_history_index) = (better, state.history_index);
            }
        }
    }
    let node_at = |index: u32| beam.history.get(index as usize);
    let nodes = std::iter::successors(node_at(best_history_index), |node| node_at(node.parent));
    let mut stops: Vec<Stop> = nodes.map(|node| node.stop).collect();
    stops.reverse();
    Route::new(&stops, model, graph)
}

impl Beam {
    fn new(width: usize, model: RiskModel, world: &World) -> Self {
        let words_per_state = world.coins.table_size().div_ceil(64);
        let mut visited = vec![0; words_per_state];
        for coin in world.coins.ids().filter(|&coin| !world.coins.is_available(coin)) {
            visited[usize::from(coin) / 64] |= 1 << (coin % 64);
        }
        Self {
            model,
            width,
            buckets: assign_buckets(world, width / 2),
            states: vec![BeamState { summary: SegmentSummary::EMPTY, end_coin: PLAYER, history_index: NONE }],
            visited,
            words_per_state,
            history: Vec::new(),
            successors: Vec::new(),
            successor_indices: vec![NONE; world.coins.table_size()],
        }
    }

    /// Generates successors, keeping the one with the shortest duration for each end coin.
    fn expand_states(&mut self, branching_factor: usize, graph: &CoinGraph) {
        self.successors.clear();
        for ((parent_index, state), visited) in (0..).zip(&self.states).zip(self.visited.chunks(self.words_per_state)) {
            let is_unvisited = |&(coin, _): &(CoinId, _)| visited[usize::from(coin) / 64] >> (coin % 64) & 1 == 0;
            for (coin, leg) in graph.neighbors(state.end_coin).filter(is_unvisited).take(branching_factor) {
                let summary = state.summary.with_leg(leg);
                let duration = self.model.duration(&summary).midpoint(self.model.hazard_duration(&summary)) as f32;
                let successor = Successor { duration, parent_index, stop: Stop { coin, leg } };
                let index = &mut self.successor_indices[usize::from(coin)];
                match self.successors.get_mut(*index as usize) {
                    Some(other) if other.duration <= duration => {}
                    Some(other) => *other = successor,
                    None => {
                        *index = self.successors.len() as u32;
                        self.successors.push(successor);
                    }
                }
            }
        }
        for successor in &self.successors {
            self.successor_indices[usize::from(successor.stop.coin)] = NONE;
        }
    }

    /// Keeps the best successor of each bucket, then the best of the rest up to `width`.
    fn prune_successors(&mut self) {
        if self.successors.len() <= self.width {
            return;
        }
        let bucket_of = |successor: &Successor| usize::from(self.buckets[usize::from(successor.stop.coin)]);
        let mut best_durations = vec![f32::INFINITY; self.width];
        for successor in &self.successors {
            best_durations[bucket_of(successor)] = best_durations[bucket_of(successor)].min(successor.duration);
        }
        // Positive floats have the same order as their bit patterns.
        let rank = |successor: &Successor| {
            if successor.duration > best_durations[bucket_of(successor)] { successor.duration.to_bits() } else { 0 }
        };
        self.successors.select_nth_unstable_by_key(self.width, rank);
        self.successors.truncate(self.width);
    }

    /// Replaces the states with their selected successors.
    fn advance_states(&mut self) {
        let mut states = Vec::with_capacity(self.successors.len());
        let mut visited = Vec::with_capacity(self.successors.len() * self.words_per_state);
        for &Successor { parent_index, stop, .. } in &self.successors {
            let parent = &self.states[parent_index as usize];
            let summary = parent.summary.merge(&self.model.summarize_leg_to_coin(stop.leg));
            states.push(BeamState { summary, end_coin: stop.coin, history_index: self.history.len() as u32 });
            self.history.push(HistoryNode { stop, parent: parent.history_index });
            let row = visited.len();
            let parent_row = parent_index as usize * self.words_per_state;
            visited.extend_from_slice(&self.visited[parent_row..][..self.words_per_state]);
            visited[row + usize::from(stop.coin) / 64] |= 1 << (stop.coin % 64);
        }
        (self.states, self.visited) = (states, visited);
    }
}

/// Partitions the available coins into `bucket_count` compact buckets of equal size along a Z-order curve.
fn assign_buckets(world: &World, bucket_count: usize) -> Vec<u16> {
    let spread_bits =
        |bits: u16| (0..u16::BITS).fold(0, |result, bit| result | u32::from(bits >> bit & 1) << (2 * bit));
    let mut coins: Vec<CoinId> = world.coins.ids().filter(|&coin| world.coins.is_available(coin)).collect();
    coins.sort_by_cached_key(|&coin| {
        let position = world.maze.position_of(world.coins.cell(coin));
        spread_bits(position.row) << 1 | spread_bits(position.column)
    });
    let mut buckets = vec![0; world.coins.table_size()];
    for (order, &coin) in coins.iter().enumerate() {
        buckets[usize::from(coin)] = (order * bucket_count / coins.len()) as u16;
    }
    buckets
}
