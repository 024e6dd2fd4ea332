//! Route repair: updates a prefix of the route after the maze has changed.

use super::route_move::Stop;
use super::{CoinGraph, Route};
use crate::maze::PLAYER;
use crate::risk::RiskModel;
use crate::search::Dijkstra;
use crate::world::World;

/// Removes unavailable coins and recomputes stale legs until the first `stop_count` stops are current.
pub fn repair_route(
    route: &mut Route,
    stop_count: usize,
    model: RiskModel,
    graph: &mut CoinGraph,
    world: &World,
    search: &mut Dijkstra,
) {
    let mut stops: Vec<Stop> = Vec::new();
    let mut index = 0;
    graph.mark_stale(PLAYER);
    graph.exit_costs.update_player_leg(world);
    while index < route.last_index() && stops.len() < stop_count {
        index += 1;
        let coin = route.coin(index);
        if !world.coins.is_available(coin) {
            continue;
        }
        let from = stops.last().map_or(PLAYER, |stop| stop.coin);
        // The leg stored in the route cannot be reused: the legs that a collapse lengthened most are those that dropped
        // out of the neighbor lists.
        let cached_leg = graph.find_current_leg(from, coin).filter(|_| !graph.is_stale(from));
        let leg = cached_leg.or_else(|| graph.recompute_list(from, Some(coin), world, search));
        stops.extend(leg.map(|leg| Stop { coin, leg }));
    }
    let end = stops.last().map_or(PLAYER, |stop| stop.coin);
    if index == route.last_index() && graph.is_stale(end) {
        graph.recompute_list(end, None, world, search);
    }
    route.replace_prefix(index, &stops, model, graph);
}
