//! The reconnection step of the reroute move: joins an inserted path to the route, forwards or reversed, or to an exit.

use super::{CoinGraph, Route, RouteMove, find_leg_between};
use crate::maze::CoinId;
use crate::risk::SegmentSummary;
use crate::route::route_move::{Segment, Stop};
use crate::route::solution::VALUE_EPSILON;
use smallvec::SmallVec;

/// The route's prefix followed by the inserted path so far.
#[derive(Clone, Copy, Debug)]
pub struct PartialPath {
    /// The segment from the player to `end_coin`.
    pub summary: SegmentSummary,
    pub end_coin: CoinId,
    /// Reconnection needs a greater index than this: the path left the route here, or took this stop's coin.
    pub last_dropped: usize,
}

impl PartialPath {
    /// The path extended by `stop`.
    #[inline]
    pub fn with_stop(&self, stop: Stop, route: &Route) -> Self {
        let last_dropped = self.last_dropped.max(route.index_of(stop.coin).unwrap_or(0));
        let summary = self.summary.merge(&route.model().summarize_leg_to_coin(stop.leg));
        Self { summary, end_coin: stop.coin, last_dropped }
    }
}

/// Tracks the best reconnection over all prefixes of an inserted path.
pub struct ReconnectSearch<'a> {
    route: &'a Route,
    graph: &'a CoinGraph,
    reconnect_neighbors: usize,
    value: f64,
    segments: SmallVec<[Segment; 2]>,
}

impl<'a> ReconnectSearch<'a> {
    /// Only reconnections whose objective value exceeds `threshold` are accepted.
    #[inline]
    pub fn new(route: &'a Route, graph: &'a CoinGraph, reconnect_neighbors: usize, threshold: f64) -> Self {
        Self { route, graph, reconnect_neighbors, value: threshold, segments: SmallVec::new() }
    }

    /// Writes the best reconnection to `route_move`, which must hold the matching path prefix, and returns its value.
    #[inline]
    pub fn write_segments(self, route_move: &mut RouteMove) -> f64 {
        route_move.segments = self.segments;
        self.value
    }

    /// Evaluates the most promising reconnections of `path`. Returns whether one is the best so far.
    #[inline]
    pub fn try_reconnections(&mut self, path: &PartialPath) -> bool {
        let (route, previous_value) = (self.route, self.value);
        let (mut forward, mut forward_score) = (None, f64::NEG_INFINITY);
        let (mut backward, mut backward_score) = (None, f32::NEG_INFINITY);
        for (coin, leg) in self.graph.neighbors(path.end_coin).take(self.reconnect_neighbors) {
            let Some(first) = route.index_of(coin).filter(|&index| index > path.last_dropped) else {
                continue;
            };
            let suffix = route.suffix(first);
            let score = path.summary.discount * suffix.coins
                - route.marginal_step_cost() * (suffix.steps + f64::from(leg.steps));
            if score > forward_score {
                (forward_score, forward) = (score, Some((leg, first)));
            }
            let score = if first < route.last_index() { route.stop(first + 1).leg.steps } else { 0.0 } - leg.steps;
            if score > backward_score && first > path.last_dropped + 1 {
                (backward_score, backward) = (score, Some((leg, first)));
            }
        }
        if let Some((leg, first)) = forward {
            self.try_completion(path, [Segment { leg, first, last: route.last_index() }]);
        }
        if let Some((leg, first)) = backward {
            let backward = Segment { leg, first, last: path.last_dropped + 1 };
            if first == route.last_index() {
                self.try_completion(path, [backward]);
            } else if let Some(leg) = find_leg_between(route, self.graph, backward.last, first + 1) {
                self.try_completion(path, [backward, Segment { leg, first: first + 1, last: route.last_index() }]);
            }
        }
        self.try_completion(path, []);
        self.value > previous_value
    }

    #[inline]
    fn try_completion<const N: usize>(&mut self, path: &PartialPath, segments: [Segment; N]) {
        let route = self.route;
        let total = route.summarize_completion(path.summary, path.end_coin, &segments, self.graph);
        let value = route.evaluate_above(self.value, &total);
        if let Some(value) = value.filter(|value| (value - route.value()).abs() > VALUE_EPSILON * value) {
            self.value = value;
            self.segments = SmallVec::from_slice(&segments);
        }
    }
}
