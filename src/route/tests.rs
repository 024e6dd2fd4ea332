//! Compares incremental move evaluation and route repair with recomputation from scratch.

use super::anneal::Annealer;
use super::beam::beam_search;
use super::extend::{extend_route, truncate_route};
use super::moves::{MoveContext, Rerouter, propose_two_opt};
use super::repair::repair_route;
use super::route_move::RouteMove;
use super::{CoinGraph, MoveDistribution, NeighborListLimits, Route};
use crate::maze::{Position, Setup, Tile, Turn};
use crate::random::Random;
use crate::risk::{RiskModel, SegmentSummary};
use crate::search::Dijkstra;
use crate::tuning::{AnnealerTuning, BeamTuning, RiskTuning, Tuning};
use crate::world::World;

fn default_model(world: &World) -> RiskModel {
    RiskModel::new(world, &RiskTuning::default())
}

fn world_with_route(random: &mut Random) -> (World, CoinGraph, Route) {
    let side = 60;
    let tile = |cell: usize| match (cell / side, cell % side) {
        (1, 0) => Tile::Open,
        (row, column) if row.min(column) == 0 || row.max(column) == side - 1 || random.one_in(3) => Tile::Rock,
        _ if random.one_in(10) => Tile::Coin,
        _ => Tile::Open,
    };
    let (tiles, start) = ((0..side * side).map(tile).collect(), Position { row: 1, column: 0 });
    let setup = Setup { height: side, width: side, tiles, start, drill_time: 12 };
    let (world, mut search) = World::new(&setup, &Tuning::default());
    let mut graph = CoinGraph::new(&world, NeighborListLimits { neighbor_count: 20, site_budget: 10_000 });
    graph.recompute_all_lists(&world, &mut search);
    graph.exit_costs.update_legs(&world, &mut search);
    let mut route = Route::new(&[], default_model(&world), &graph);
    repair_route(&mut route, 1, default_model(&world), &mut graph, &world, &mut search);
    extend_route(&mut route, &graph, &world, &mut search);
    (world, graph, route)
}

fn recompute_value(route: &Route, graph: &CoinGraph) -> f64 {
    let (model, mut summary) = (route.model(), SegmentSummary::EMPTY);
    for index in 1..=route.last_index() {
        let stop = route.stop(index);
        assert_eq!(route.index_of(stop.coin), Some(index));
        summary.arrival_sum += f64::from(stop.leg.open_cells) * (summary.steps + f64::from(stop.leg.steps) / 2.0);
        summary.steps += f64::from(stop.leg.steps);
        summary.hazard_steps += f64::from(stop.leg.hazard_steps);
        summary.discount *= model.summarize_leg_to_coin(stop.leg).discount;
        summary.coins += summary.discount;
    }
    model.value(&summary.with_leg(graph.exit_costs.leg_from(route.coin(route.last_index()))))
}

/// Applies random moves, keeps the improving and slightly worsening ones, and checks each predicted value.
fn assert_predictions_match(mut propose: impl FnMut(MoveContext, usize, &mut Random, &mut RouteMove) -> Option<f64>) {
    let (mut random, mut route_move) = (Random::default(), RouteMove::default());
    let (world, graph, mut route) = world_with_route(&mut random);
    let mut applied = 0;
    for _ in 0..2000 {
        let index = random.next_below(route.last_index() + 1);
        let context = MoveContext { route: &route, graph: &graph, world: &world, tuning: &AnnealerTuning::default() };
        let proposal = propose(context, index, &mut random, &mut route_move);
        let Some(predicted) = proposal else { continue };
        let mut changed = route.clone();
        changed.apply_move(&route_move, &graph);
        let actual = recompute_value(&changed, &graph);
        assert!((predicted - actual).abs() < 1e-9 * actual, "{predicted} vs {actual} for {route_move:?}");
        applied += 1;
        if actual > 0.998 * route.value() {
            route = changed;
        }
    }
    assert!(applied > 200, "only {applied} proposals");
}

#[test]
fn two_opt_predicts_its_value() {
    assert_predictions_match(|context, index, random, route_move| {
        propose_two_opt(context, index, random, route_move)
            .map(|()| context.route.evaluate_move(route_move, context.graph))
    });
}

#[test]
fn reroute_predicts_its_value() {
    let mut rerouter = None;
    assert_predictions_match(|context, index, random, route_move| {
        let rerouter = rerouter.get_or_insert_with(|| Rerouter::new(context.world));
        rerouter.propose_reroute(context, index, 0.0, random, route_move).value
    });
}

#[test]
fn beam_search_beats_nearest_neighbor() {
    let mut random = Random::default();
    let (mut beam, mut nearest_neighbor) = (0.0, 0.0);
    for _ in 0..5 {
        let (world, graph, route) = world_with_route(&mut random);
        beam += recompute_value(&beam_search(50, BeamTuning::default(), default_model(&world), &graph, &world), &graph);
        nearest_neighbor += recompute_value(&route, &graph);
    }
    assert!(beam > 1.01 * nearest_neighbor, "{beam} vs {nearest_neighbor}");
}

#[test]
fn beam_search_does_not_cap_discount_rate() {
    let (world, graph, _) = world_with_route(&mut Random::default());
    // A discount rate high enough that a repair would cap it.
    let model = RiskModel { discount_rate: 0.05, hazard: 0.0, ..default_model(&world) };
    let candidate = beam_search(10, BeamTuning::default(), model, &graph, &world);
    assert!(candidate.total().steps > 300.0 && candidate.model().discount_rate >= model.discount_rate);
}

#[test]
fn annealing_improves_nearest_neighbor_route() {
    let mut random = Random::default();
    for _ in 0..3 {
        let (world, graph, mut route) = world_with_route(&mut random);
        let (mut annealer, before) =
            (Annealer::new(&world, &AnnealerTuning::default()), recompute_value(&route, &graph));
        for temperature_scale in [1.0, 0.5, 0.1] {
            annealer.anneal(&mut route, &graph, &world, 200_000, temperature_scale, MoveDistribution::Uniform);
        }
        let after = recompute_value(&route, &graph);
        assert!(after > 1.05 * before, "{after} vs {before}");
    }
}

#[test]
fn truncation_fits_step_budget() {
    let (world, graph, route) = world_with_route(&mut Random::default());
    let (stops, step_budget): (Vec<_>, _) =
        ((1..=route.last_index()).map(|index| route.stop(index)).collect(), route.duration() / 2.0);
    let mut route =
        Route::new(&stops, RiskModel { inverse_step_budget: 1.0 / step_budget, ..default_model(&world) }, &graph);
    truncate_route(&mut route, &graph);
    assert!((0.6..1.05).contains(&(route.duration() / step_budget)), "{} of {step_budget}", route.duration());
}

#[test]
fn repair_recomputes_legs_missing_from_neighbor_lists() {
    let mut random = Random::default();
    let (mut world, mut graph, _) = world_with_route(&mut random);
    let mut search = Dijkstra::new(world.maze.cell_count());
    // Without risk the route visits every coin, whatever the tuning.
    let mut route = Route::new(&[], RiskModel::default(), &graph);
    extend_route(&mut route, &graph, &world, &mut search);
    let maze = &world.maze;
    let collapsed = maze.open_cells().filter(|&cell| cell != maze.player() && random.one_in(3));
    let turn = Turn {
        collapsed: collapsed.map(|cell| maze.position_of(cell)).collect(),
        position: maze.position_of(maze.player()),
    };
    world.apply_turn(&turn, &mut search);
    graph.set_list_limits(NeighborListLimits { neighbor_count: 2, site_budget: 10_000 });
    graph.recompute_all_lists(&world, &mut search);
    repair_route(&mut route, usize::MAX, default_model(&world), &mut graph, &world, &mut search);
    assert!(route.last_index() > 50);
    for index in 1..=route.last_index() {
        let stop = route.stop(index);
        let found =
            world.search_coins_from(route.coin(index - 1), &mut search).flatten().find(|&(coin, _)| coin == stop.coin);
        assert_eq!(found.map(|(_, leg)| leg.hazard_steps), Some(stop.leg.hazard_steps), "stop {index}");
    }
}
