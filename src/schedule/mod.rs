//! Scheduling and time management: when each kind of replan runs, and how much work it gets.

mod budget;
mod clock;
#[cfg(test)]
mod tests;
mod time_manager;

pub use clock::Clock;
pub use time_manager::{TimeManager, TimePressure};

use crate::route::{MoveDistribution, NeighborListLimits, Route};
use crate::tuning::{BeamTuning, BudgetTuning, ScheduleTuning, Tuning};
use crate::world::World;
use budget::{Budget, effort_multiplier, max_effort_for_limit};

/// The annealing work between two clock reads: about one millisecond.
const WORK_SLICE: u64 = 100_000;

/// The effort of a replan under time pressure. It is nonzero because annealing is what shortens the route when the risk
/// estimate rises.
const REDUCED_EFFORT: f64 = 0.05;

/// The number of stops, collected and planned, at which a game gets exactly `Budget::annealing_work`. The work grows with the square root of that number.
const TYPICAL_STOPS: f64 = 1000.0;

/// Added to the stop count, so that an empty route gets enough annealing to grow.
const MIN_STOPS: f64 = 20.0;

/// The open cell count of a typical maze. Full replans cost more in larger mazes, so their interval grows with the square root of the count.
const TYPICAL_CELLS: f64 = 30_000.0;

/// The interval between full replans includes this fraction of the elapsed steps, so that it stays positive as the route shrinks.
const ELAPSED_STEPS_WEIGHT: f64 = 0.065;

/// The cooling schedule of a full replan, as multiples of the base temperature.
const COOLING_TEMPERATURES: [f64; 4] = [1.6, 1.1, 0.6, 0.15];

/// The parameters of one annealing run.
#[derive(Clone, Copy, Debug)]
pub struct AnnealingStage {
    work: u64,
    pub temperature_scale: f64,
    pub distribution: MoveDistribution,
    /// The run repeats while it improves the route, up to this many rounds in total.
    pub max_rounds: usize,
}

impl AnnealingStage {
    /// Splits the work into slices, between which the caller checks the clock.
    pub fn work_slices(self) -> impl Iterator<Item = u64> {
        (0..self.work).step_by(WORK_SLICE as usize).map(move |work_done| WORK_SLICE.min(self.work - work_done))
    }
}

/// The schedule of the `route` strategy. A replan is the work of selecting one target coin.
#[derive(Clone, Debug)]
pub struct Schedule {
    effort: f64,
    /// The upper bound on a replan's effort, which fits the time limit.
    max_effort: f64,
    tuning: ScheduleTuning,
    budget_tuning: BudgetTuning,
    /// The current replan's budget, its step number, and the clock reading at its start.
    budget: Budget,
    step: f64,
    start_seconds: f64,
    /// Whether time pressure has limited the current replan to [`REDUCED_EFFORT`].
    is_effort_reduced: bool,
    replan_count: u32,
    last_replan_step: f64,
    next_full_replan: f64,
}

impl Schedule {
    pub fn new(
        effort: f64,
        world: &World,
        time_manager: &TimeManager,
        Tuning { schedule: tuning, budget, .. }: &Tuning,
    ) -> Self {
        let max_effort = max_effort_for_limit(time_manager.time_limit(), world).min(effort * budget.max_effort_scale);
        Self {
            effort,
            max_effort,
            tuning: *tuning,
            budget_tuning: *budget,
            budget: Budget::new(max_effort, budget),
            step: 0.0,
            start_seconds: 0.0,
            is_effort_reduced: false,
            replan_count: 0,
            last_replan_step: 0.0,
            next_full_replan: 0.0,
        }
    }

    /// Sets the budget of a new replan, and raises the time pressure if the effort must be reduced.
    pub fn begin_replan(&mut self, route: &Route, world: &World, time_manager: &mut TimeManager) {
        (self.step, self.start_seconds) = (f64::from(world.estimates.step_count()), time_manager.elapsed_seconds());
        self.is_effort_reduced =
            !time_manager.can_optimize(if self.replan_count == 0 { 0.0 } else { route.duration() });
        if self.is_effort_reduced {
            time_manager.raise_pressure(TimePressure::ReducedEffort);
        }
        let effort = (self.effort * effort_multiplier(world, &self.budget_tuning)).min(self.max_effort);
        self.budget =
            Budget::new(if self.is_effort_reduced { effort.min(REDUCED_EFFORT) } else { effort }, &self.budget_tuning);
    }

    /// Ends a replan. An incremental replan at reduced effort counts as recurring turn cost, and any other as optional.
    pub fn end_replan(&mut self, was_full_replan: bool, time_manager: &mut TimeManager) {
        (self.replan_count, self.last_replan_step) = (self.replan_count + 1, self.step);
        if was_full_replan || !self.is_effort_reduced {
            time_manager.record_optional_work_since(self.start_seconds);
        }
    }

    /// Whether there is time for the next slice of this replan's work.
    pub fn can_continue(&self, route: &Route, time_manager: &TimeManager) -> bool {
        self.is_effort_reduced || time_manager.can_optimize(route.duration())
    }

    /// Whether this replan must be a full one. The first always is.
    pub fn is_full_replan_due(&self, time_manager: &TimeManager) -> bool {
        self.step >= self.next_full_replan && (self.replan_count == 0 || time_manager.can_fully_replan())
    }

    /// Schedules the next full replan.
    pub fn record_full_replan(&mut self, route: &Route, world: &World) {
        let (step, tuning) = (self.step, &self.tuning);
        let interval =
            (tuning.replan_growth * step).min(tuning.replan_fraction * route.duration() + ELAPSED_STEPS_WEIGHT * step);
        let scale = self.budget.interval_scale * (world.maze.open_count() as f64 / TYPICAL_CELLS).sqrt();
        self.next_full_replan = step + (interval + tuning.replan_min_steps) * scale;
    }

    pub fn list_limits(&self) -> NeighborListLimits {
        self.budget.list_limits
    }

    /// The length of the prefix to repair. A prefix twice as long is repaired half as often.
    pub fn repair_stop_count(&self) -> usize {
        self.budget.repair_stops << self.replan_count.trailing_zeros()
    }

    pub fn beam_width(&self, route: &Route, tuning: BeamTuning) -> usize {
        let stops = tuning.full_beam_stops;
        (self.budget.beam_width * stops / route.last_index().max(stops)).max(2)
    }

    /// The annealing that ends every replan. A round's work is proportional to the steps since the previous replan.
    pub fn incremental_stage(&self, route: &Route) -> AnnealingStage {
        let fraction = (self.step - self.last_replan_step) / (route.duration() + self.step + 1.0);
        let work = (self.annealing_budget(route) * fraction) as u64;
        AnnealingStage {
            work,
            temperature_scale: 1.0,
            distribution: MoveDistribution::NearPlayer,
            max_rounds: self.tuning.max_rounds,
        }
    }

    /// The annealing of a full replan. Its work is proportional to the remaining fraction of the game.
    pub fn cooling_schedule(&self, route: &Route) -> [AnnealingStage; COOLING_TEMPERATURES.len()] {
        let remaining_fraction = route.duration() / (route.duration() + self.step);
        let work = self.annealing_budget(route) * self.tuning.cooling_fraction * remaining_fraction;
        let work = (work / COOLING_TEMPERATURES.len() as f64) as u64;
        COOLING_TEMPERATURES.map(|temperature_scale| AnnealingStage {
            work,
            temperature_scale,
            distribution: MoveDistribution::Uniform,
            max_rounds: 1,
        })
    }

    /// The annealing work for an entire game with this route, if no round is repeated.
    fn annealing_budget(&self, route: &Route) -> f64 {
        let stops = route.model().collected_coins + route.last_index() as f64 + MIN_STOPS;
        self.budget.annealing_work * (stops / TYPICAL_STOPS).sqrt()
    }
}
