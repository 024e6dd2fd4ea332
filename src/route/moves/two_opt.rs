//! 2-opt: reverses a segment of the route.

use super::{MoveContext, Random, RouteMove, find_leg_between};

/// Makes the stop at `index` adjacent to a random neighbor by reversing the segment between them.
#[inline]
pub fn propose_two_opt(
    context: MoveContext,
    index: usize,
    random: &mut Random,
    route_move: &mut RouteMove,
) -> Option<()> {
    let MoveContext { route, graph, .. } = context;
    let (coin, leg) = graph.select_neighbor(route.coin(index), |count| random.next_below_skewed(count))?;
    let other = route.index_of(coin)?;
    let (low, high) = (index.min(other), index.max(other));
    if high - low < 2 {
        return None;
    }
    if low > 0 && random.one_in(2) {
        route_move.reset(low - 1);
        route_move.push_segment(find_leg_between(route, graph, low - 1, high - 1)?, high - 1, low);
        route_move.push_segment(leg, high, route.last_index());
        return Some(());
    }
    route_move.reset(low);
    route_move.push_segment(leg, high, low + 1);
    if high < route.last_index() {
        route_move.push_segment(find_leg_between(route, graph, low + 1, high + 1)?, high + 1, route.last_index());
    }
    Some(())
}
