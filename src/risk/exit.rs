//! Exit selection: a Dijkstra search on the site graph for the exit that maximizes the objective.

use super::{RiskModel, SegmentSummary};
use crate::maze::{Cell, CoinId};
use crate::search::Dijkstra;
use crate::world::World;

/// A path to an exit.
#[derive(Clone, Debug)]
pub struct ExitPath {
    pub exit: Cell,
    /// The cells of the sites on the path, ending with the exit.
    pub sites: Vec<Cell>,
    pub summary: SegmentSummary,
}

/// Finds the exit path with the highest value from node `from`, counting a coin on the exit cell.
pub fn find_best_exit(from: CoinId, model: &RiskModel, world: &World, search: &mut Dijkstra) -> ExitPath {
    select_exit(from, |exit| world.maze.has_coin(exit), model, world, search)
}

/// Finds the nearest exit, ignoring coins on exits. Used when the time limit allows no detour.
pub fn find_nearest_exit(from: CoinId, model: &RiskModel, world: &World, search: &mut Dijkstra) -> ExitPath {
    select_exit(from, |_| false, model, world, search)
}

fn select_exit(
    from: CoinId,
    has_coin: impl Fn(Cell) -> bool,
    model: &RiskModel,
    world: &World,
    search: &mut Dijkstra,
) -> ExitPath {
    let maze = &world.maze;
    let any_exit_has_coin = maze.exits().iter().any(|&exit| has_coin(exit));
    let (mut best, mut best_value) = (None, f64::NEG_INFINITY);
    for (exit, settled) in world.search_exits_from(from, search) {
        let summary = SegmentSummary::from_leg(world.leg_to(&settled));
        // Compares logarithms of the objective, since the survival probability can underflow to 0.
        let value = |with_coin: bool| (model.collected_coins + f64::from(with_coin)).ln() - model.risk(&summary);
        if value(has_coin(exit)) > best_value {
            (best, best_value) = (Some((exit, settled, summary)), value(has_coin(exit)));
        }
        if value(any_exit_has_coin) <= best_value {
            break;
        }
    }
    // The search finds no exit only if the player is on the only one.
    let Some((exit, settled, summary)) = best else {
        return ExitPath { exit: maze.exits()[0], sites: vec![maze.exits()[0]], summary: SegmentSummary::EMPTY };
    };
    ExitPath { exit, sites: world.trace_sites(&settled, search), summary }
}
