//! A route with suffix sums, which evaluate a move in constant time per segment and inserted stop.
//!
//! Index 0 is the player and `last_index()` is the last coin. The entries are stored in reverse order: most moves are
//! near the player, and leave the suffix sums of the later stops valid.

use super::CoinGraph;
use super::route_move::{RouteMove, Segment, Stop};
use crate::maze::{CoinId, PLAYER};
use crate::risk::{Evaluation, RiskModel, SegmentSummary};
use crate::world::Leg;

/// Relative changes of the objective below this are rounding errors, as when a move reproduces the current route.
pub const VALUE_EPSILON: f64 = 1e-10;

/// The entry index of a coin that is not on the route.
const NOT_ON_ROUTE: u16 = u16::MAX;

/// The discount factor of the last stop is at least `exp(-MAX_DISCOUNT_EXPONENT)`, so that differences of suffix sums
/// stay precise.
const MAX_DISCOUNT_EXPONENT: f64 = 10.0;

/// A stop and its suffix sums.
#[derive(Clone, Copy, Debug)]
struct Entry {
    stop: Stop,
    /// The segment from this stop to the last coin.
    suffix: SegmentSummary,
    /// The sum of `suffix.discount` from this stop to the last coin, used to evaluate reversed segments.
    discount_sum: f64,
}

impl Entry {
    /// An entry with an empty suffix.
    fn new(stop: Stop) -> Self {
        Self { stop, suffix: SegmentSummary::EMPTY, discount_sum: 1.0 }
    }
}

/// A route from the player through coins to an exit.
#[derive(Clone, Debug)]
pub struct Route {
    entries: Vec<Entry>,
    /// For each coin, its index in `entries`.
    entry_indices: Vec<u16>,
    model: RiskModel,
    total: SegmentSummary,
    evaluation: Evaluation,
    marginal_step_cost: f64,
    scratch: Vec<Stop>,
}

impl Route {
    /// The route through `stops`, evaluated with `model` unchanged: its discount rate is not capped.
    pub fn new(stops: &[Stop], model: RiskModel, graph: &CoinGraph) -> Self {
        let entry_indices = vec![NOT_ON_ROUTE; graph.node_count()];
        let mut route = Self {
            entries: vec![Entry::new(Stop { coin: PLAYER, leg: Leg::default() })],
            entry_indices,
            model,
            total: SegmentSummary::EMPTY,
            evaluation: Evaluation::default(),
            marginal_step_cost: 0.0,
            scratch: Vec::new(),
        };
        route.replace_stops(0, 0, stops, graph);
        route
    }

    /// The index of the last stop, which equals the number of coins on the route.
    #[inline]
    pub fn last_index(&self) -> usize {
        self.entries.len() - 1
    }

    /// The coin at an index, and the leg that leads to it.
    #[inline]
    pub fn stop(&self, index: usize) -> Stop {
        self.entry(index).stop
    }

    /// The coin at an index.
    #[inline]
    pub fn coin(&self, index: usize) -> CoinId {
        self.stop(index).coin
    }

    /// The route's coins, in order.
    pub fn coins(&self) -> impl Iterator<Item = CoinId> {
        (1..=self.last_index()).map(|index| self.coin(index))
    }

    /// The index of `coin`, if it is on the route.
    #[inline]
    pub fn index_of(&self, coin: CoinId) -> Option<usize> {
        self.last_index().checked_sub(self.entry_indices[usize::from(coin)].into())
    }

    /// The segment from `index` to the last coin.
    #[inline]
    pub fn suffix(&self, index: usize) -> &SegmentSummary {
        &self.entry(index).suffix
    }

    /// The segment from the player to `index`.
    #[inline]
    pub fn prefix(&self, index: usize) -> SegmentSummary {
        self.suffix(0).without_suffix(self.suffix(index))
    }

    /// The summary of the complete route, from the player to the exit.
    pub fn total(&self) -> &SegmentSummary {
        &self.total
    }

    /// The mean steps of its legs to coins.
    #[inline]
    pub fn mean_leg_steps(&self) -> f64 {
        self.suffix(0).steps / self.last_index().max(1) as f64
    }

    /// The expected duration, in steps.
    pub fn duration(&self) -> f64 {
        self.model.duration(&self.total)
    }

    /// The model with which the route is evaluated.
    #[inline]
    pub fn model(&self) -> &RiskModel {
        &self.model
    }

    /// The objective value: the expected final coin count.
    #[inline]
    pub fn value(&self) -> f64 {
        self.evaluation.value
    }

    /// The survival probability.
    pub fn survival(&self) -> f64 {
        self.evaluation.survival
    }

    /// The cached [`RiskModel::marginal_step_cost`] of this route.
    #[inline]
    pub fn marginal_step_cost(&self) -> f64 {
        self.marginal_step_cost
    }

    /// The objective value after `route_move`.
    #[inline]
    pub fn evaluate_move(&self, route_move: &RouteMove, graph: &CoinGraph) -> f64 {
        self.model.value(&self.summarize_move(route_move, graph))
    }

    /// The summary of the complete route after `route_move`.
    #[inline]
    pub fn summarize_move(&self, route_move: &RouteMove, graph: &CoinGraph) -> SegmentSummary {
        let start = (self.prefix(route_move.prefix_end), self.coin(route_move.prefix_end));
        let (summary, end) = route_move
            .inserted
            .iter()
            .fold(start, |(summary, _), stop| (summary.merge(&self.model.summarize_leg_to_coin(stop.leg)), stop.coin));
        self.summarize_completion(summary, end, &route_move.segments, graph)
    }

    /// Completes the partial route `summary`, which ends at coin `end`, with `segments` and the exit leg.
    #[inline]
    pub fn summarize_completion(
        &self,
        mut summary: SegmentSummary,
        end: CoinId,
        segments: &[Segment],
        graph: &CoinGraph,
    ) -> SegmentSummary {
        for segment in segments {
            summary = summary
                .merge(&self.model.summarize_leg_to_coin(segment.leg))
                .merge(&self.summarize_segment(segment.first, segment.last));
        }
        let end = segments.last().map_or(end, |segment| self.coin(segment.last));
        summary.with_leg(graph.exit_costs.leg_from(end))
    }

    /// The objective value of the complete route `total`, if it exceeds `threshold`.
    #[inline]
    pub fn evaluate_above(&self, threshold: f64, total: &SegmentSummary) -> Option<f64> {
        self.model.evaluate_above(threshold, total, &self.evaluation).map(|evaluation| evaluation.value)
    }

    /// Applies `route_move` and returns the number of entries rewritten.
    pub fn apply_move(&mut self, route_move: &RouteMove, graph: &CoinGraph) -> usize {
        let predicted = if cfg!(debug_assertions) { self.evaluate_move(route_move, graph) } else { 0.0 };
        let mut stops = std::mem::take(&mut self.scratch);
        stops.clear();
        stops.extend(&route_move.inserted);
        let mut last_replaced = self.last_index();
        for (count, &Segment { leg, first, last }) in (1..).zip(&route_move.segments) {
            stops.push(Stop { coin: self.coin(first), leg });
            if count == route_move.segments.len() && last == self.last_index() {
                last_replaced = first;
            } else {
                stops.extend((first + 1..=last).map(|index| self.stop(index)));
                let reversed = (last..first).rev();
                stops.extend(reversed.map(|index| Stop { coin: self.coin(index), leg: self.stop(index + 1).leg }));
            }
        }
        self.replace_stops(route_move.prefix_end, last_replaced, &stops, graph);
        debug_assert!((self.value() - predicted).abs() <= 1e-6 * (1.0 + predicted), "{} vs {predicted}", self.value());
        self.scratch = stops;
        route_move.prefix_end + self.scratch.len()
    }

    /// Replaces the first `count` stops with `stops`, and evaluates the route with `model`.
    ///
    /// The suffix sums depend on the discount rate, so that rate changes only when all stops are replaced.
    pub fn replace_prefix(&mut self, count: usize, stops: &[Stop], model: RiskModel, graph: &CoinGraph) {
        let discount_rate = if count == self.last_index() {
            let step_sum: f64 = stops.iter().map(|stop| f64::from(stop.leg.steps)).sum();
            model.discount_rate.min(MAX_DISCOUNT_EXPONENT / (step_sum + 1.0))
        } else {
            self.model.discount_rate
        };
        self.model = RiskModel { discount_rate, ..model };
        self.replace_stops(0, count, stops, graph);
    }

    /// Replaces the indices `prefix_end + 1..=last_replaced` with `stops`, and recomputes the affected suffix sums.
    fn replace_stops(&mut self, prefix_end: usize, last_replaced: usize, stops: &[Stop], graph: &CoinGraph) {
        let replaced_range = self.last_index() - last_replaced..self.last_index() - prefix_end;
        let kept_count = replaced_range.start;
        for entry in self.entries.splice(replaced_range, stops.iter().rev().copied().map(Entry::new)) {
            self.entry_indices[usize::from(entry.stop.coin)] = NOT_ON_ROUTE;
        }
        debug_assert!(
            stops.iter().all(|stop| self.entry_indices[usize::from(stop.coin)] == NOT_ON_ROUTE),
            "duplicate coin on the route"
        );
        if kept_count == 0 {
            self.entries[0] = Entry::new(self.entries[0].stop);
            self.entry_indices[usize::from(self.entries[0].stop.coin)] = 0;
        }
        let first = kept_count.max(1);
        // The sums stay in registers: reloading an entry that was just written causes a store-forwarding stall.
        let Entry { stop: Stop { mut leg, .. }, mut suffix, mut discount_sum } = self.entries[first - 1];
        let (model, entry_indices) = (self.model, &mut self.entry_indices[..]);
        for (entry_index, entry) in (first..).zip(&mut self.entries[first..]) {
            suffix = model.summarize_leg_to_coin(leg).merge(&suffix);
            discount_sum += suffix.discount;
            (entry.suffix, entry.discount_sum, leg) = (suffix, discount_sum, entry.stop.leg);
            entry_indices[usize::from(entry.stop.coin)] = entry_index as u16;
        }
        self.total = self.suffix(0).with_leg(graph.exit_costs.leg_from(self.coin(self.last_index())));
        (self.evaluation, self.marginal_step_cost) =
            (model.evaluate(&self.total), model.marginal_step_cost(&self.total));
    }

    #[inline]
    fn entry(&self, index: usize) -> &Entry {
        &self.entries[self.last_index() - index]
    }

    /// The segment from `first` to `last`, in either direction, excluding the coin at `first`.
    #[inline]
    fn summarize_segment(&self, first: usize, last: usize) -> SegmentSummary {
        let (low, high) = (self.entry(first.min(last)), self.entry(first.max(last)));
        let summary = low.suffix.without_suffix(&high.suffix);
        if first <= last {
            return summary;
        }
        let coins = (low.discount_sum - high.discount_sum) / high.suffix.discount;
        SegmentSummary { arrival_sum: summary.steps * summary.open_cells - summary.arrival_sum, coins, ..summary }
    }
}
