//! Nearest-neighbor extension and truncation of a route.
//!
//! Annealing moves use only the neighbor lists, so on their own they would miss distant clusters of coins.

use super::route_move::{RouteMove, Stop};
use super::{CoinGraph, Route};
use crate::maze::CoinId;
use crate::search::Dijkstra;
use crate::world::{Leg, World};

/// The extension stops once its value with a zero-cost exit is below this fraction of the best value.
const PRUNING_THRESHOLD: f64 = 0.95;

/// Repeatedly appends the nearest unvisited coin, and keeps the prefix of that path with the highest value.
///
/// The route's last coin must be available, which a repair of the entire route guarantees.
pub fn extend_route(route: &mut Route, graph: &CoinGraph, world: &World, search: &mut Dijkstra) {
    let model = *route.model();
    let mut visited = vec![false; graph.node_count()];
    let mut route_move = RouteMove { prefix_end: route.last_index(), ..RouteMove::default() };
    let (mut summary, mut end_coin) = (*route.suffix(0), route.coin(route.last_index()));
    let (mut best_value, mut best_length) = (route.value(), 0);
    while model.value(&summary) >= PRUNING_THRESHOLD * best_value {
        let is_unvisited = |&(coin, _): &(CoinId, Leg)| {
            !visited[usize::from(coin)] && world.coins.is_available(coin) && route.index_of(coin).is_none()
        };
        let cached_neighbor = graph.neighbors(end_coin).find(is_unvisited);
        let Some((coin, leg)) =
            cached_neighbor.or_else(|| world.search_coins_from(end_coin, search).flatten().find(is_unvisited))
        else {
            break;
        };
        visited[usize::from(coin)] = true;
        route_move.inserted.push(Stop { coin, leg });
        (summary, end_coin) = (summary.merge(&model.summarize_leg_to_coin(leg)), coin);
        let value = model.value(&route.summarize_completion(summary, end_coin, &[], graph));
        if value > best_value {
            (best_value, best_length) = (value, route_move.inserted.len());
        }
    }
    route_move.inserted.truncate(best_length);
    route.apply_move(&route_move, graph);
}

/// Truncates the route at the stop that maximizes the objective.
pub fn truncate_route(route: &mut Route, graph: &CoinGraph) {
    let value = |&prefix_end: &usize| route.evaluate_move(&RouteMove { prefix_end, ..RouteMove::default() }, graph);
    let prefix_end = (0..=route.last_index()).max_by(|a, b| value(a).total_cmp(&value(b))).unwrap_or(0);
    route.apply_move(&RouteMove { prefix_end, ..RouteMove::default() }, graph);
}
