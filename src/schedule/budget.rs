//! Allocates `--effort` to the optimizer's components. Budgets are in work units, not time, so play is deterministic.

use crate::route::NeighborListLimits;
use crate::tuning::BudgetTuning;
use crate::world::World;

/// The problem size (open cells times coins) at which a game at effort 1 takes about one second of CPU time.
const ONE_SECOND_SIZE: f64 = 3e7;

/// A game's time is proportional to these powers of the problem size and of the effort.
const SIZE_POWER: f64 = 0.45;
const EFFORT_POWER: f64 = 0.8;

/// The fraction of the time limit that a game should take. One game in twenty takes twice its predicted time.
const TARGET_LIMIT_FRACTION: f64 = 0.45;

/// The collapsed cells per step, and the open cells per coin, at which the effort multiplier is 1.
const TYPICAL_COLLAPSE_INTENSITY: f64 = 0.8;
const TYPICAL_CELLS_PER_COIN: f64 = 20.0;

/// The maximum effort predicted to fit `time_limit` in this maze. It reads no clock, so play stays deterministic.
pub fn max_effort_for_limit(time_limit: f64, world: &World) -> f64 {
    let size = world.maze.open_count() as f64 * world.coins.table_size() as f64;
    (TARGET_LIMIT_FRACTION * time_limit / (size / ONE_SECOND_SIZE).powf(SIZE_POWER)).powf(1.0 / EFFORT_POWER)
}

/// The per-game effort multiplier, which directs CPU time to the games with the highest marginal gain.
///
/// With a higher collapse intensity, a game scores more and a better route saves more. With sparser coins, each coin is
/// worth more and a route is cheaper to optimize.
pub fn effort_multiplier(world: &World, tuning: &BudgetTuning) -> f64 {
    let intensity = world.estimates.collapse_rate() * world.mean_collapse_size() / TYPICAL_COLLAPSE_INTENSITY;
    let sparsity = world.maze.open_count() as f64 / world.coins.table_size() as f64 / TYPICAL_CELLS_PER_COIN;
    (intensity.powf(tuning.burial_power) * sparsity.powf(tuning.scarcity_power))
        .clamp(tuning.min_effort_scale, tuning.max_effort_scale)
}

/// The resource limits of the `route` strategy for one effort level.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// The annealing work for a game with a typical number of stops.
    pub annealing_work: f64,
    /// The limits on the coin graph's neighbor lists.
    pub list_limits: NeighborListLimits,
    /// Every replan repairs this many stops, every second one twice as many, every fourth four times as many, and so
    /// on.
    pub repair_stops: usize,
    /// The width of the beam search.
    pub beam_width: usize,
    /// Multiplies the interval between full replans.
    pub interval_scale: f64,
}

impl Budget {
    /// The annealing is proportional to `effort`. Each other limit is a power of it, clamped to its useful range.
    pub fn new(effort: f64, tuning: &BudgetTuning) -> Self {
        let scale = effort.powf(tuning.effort_power);
        Self {
            annealing_work: (tuning.annealing_work * 1e6 * effort).min(1e15),
            list_limits: NeighborListLimits {
                neighbor_count: (tuning.neighbor_count * scale.sqrt()).clamp(8.0, 48.0) as usize,
                site_budget: (tuning.site_budget * scale).clamp(1500.0, 30_000.0) as usize,
            },
            repair_stops: (tuning.repair_stops * scale).clamp(2.0, 64.0) as usize,
            beam_width: (tuning.beam_width * scale).clamp(8.0, 500.0) as usize,
            interval_scale: scale.recip().clamp(0.5, 15.0),
        }
    }
}
