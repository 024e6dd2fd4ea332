//! Time management: enforces the time limit by reducing effort, then shortening the route, then forcing an exit.

use super::Clock;

/// The safety margin: a fraction of the time limit, plus a constant for process startup.
const MARGIN_FRACTION: f64 = 0.08;
const MARGIN_SECONDS: f64 = 0.1;

/// The fraction of the limit that optional work never uses, so that route repair can run until the game ends.
const REPAIR_RESERVE: f64 = 0.2;

/// The fraction of the limit reserved for later optimization. It is released as the game progresses.
const OPTIMIZATION_RESERVE: f64 = 0.1;

/// The maximum fraction of the limit reserved for following the route, whose early length estimates are unreliable.
const MAX_TRAVEL_RESERVE: f64 = 0.6;

/// A full replan may take this multiple of the first reply's time, since the estimate of D may have grown.
const FULL_REPLAN_SAFETY_FACTOR: f64 = 1.5;

/// Routes are not shortened until turns have used this fraction of the limit, since a tester is slow during warm-up.
const WARM_UP_FRACTION: f64 = 0.05;

/// The step budget of a route, as a fraction of the steps that fit in the remaining time.
const ROUTE_FRACTION: f64 = 0.7;

/// The time reserved for the exit path, as a multiple of its pessimistic duration.
const EXIT_SAFETY_FACTOR: f64 = 2.2;

/// The prior of the cost per turn: `PRIOR_TURNS` pseudo-observations of `PRIOR_SECONDS` each.
const PRIOR_SECONDS: f64 = 15e-6;
const PRIOR_TURNS: f64 = 100.0;

/// The effect of the time limit on play, in increasing order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum TimePressure {
    /// No effect: the moves depend only on the input.
    #[default]
    None,
    /// Optimization gets less work than its budget.
    ReducedEffort,
    /// The route is limited to a step budget.
    ShortenedRoute,
    /// The remaining time suffices only to reach an exit.
    Exiting,
}

/// Compares the remaining time with the estimated cost of the remaining steps.
#[derive(Clone, Debug)]
pub struct TimeManager {
    clock: Clock,
    time_limit: f64,
    turn_count: u32,
    /// The time of the first reply, which includes a full replan.
    first_reply_seconds: f64,
    /// The time spent on work that does not recur every turn.
    optional_seconds: f64,
    /// The estimated recurring cost of a turn.
    seconds_per_turn: f64,
    inverse_step_budget: f64,
    pressure: TimePressure,
}

impl TimeManager {
    pub fn new(clock: Clock, time_limit: Option<f64>) -> Self {
        let time_limit = time_limit.unwrap_or(f64::INFINITY);
        Self {
            clock,
            time_limit,
            turn_count: 0,
            first_reply_seconds: 0.0,
            optional_seconds: 0.0,
            seconds_per_turn: PRIOR_SECONDS,
            inverse_step_budget: 0.0,
            pressure: TimePressure::None,
        }
    }

    pub fn begin_turn(&mut self) {
        self.clock.resume();
        self.turn_count += 1;
    }

    /// Ends a turn or the setup. The time up to the first reply counts as nonrecurring.
    pub fn end_turn(&mut self) {
        if self.turn_count == 1 {
            self.first_reply_seconds = self.elapsed_seconds();
            self.optional_seconds = self.first_reply_seconds;
        }
        self.clock.stop();
    }

    /// Counts the work since `elapsed_seconds` returned `start_seconds`, which was done after the turn ended.
    pub fn record_work_after_turn(&mut self, start_seconds: f64) {
        self.clock.count_work_while_stopped(self.elapsed_seconds() - start_seconds);
    }

    /// An upper estimate of the seconds that the tester has charged so far.
    pub fn elapsed_seconds(&self) -> f64 {
        self.clock.elapsed_seconds()
    }

    /// The time limit in seconds, which is infinite if there is none.
    pub fn time_limit(&self) -> f64 {
        self.time_limit
    }

    /// The highest pressure reached so far.
    pub fn pressure(&self) -> TimePressure {
        self.pressure
    }

    /// Excludes the time since `start_seconds` from the recurring cost of a turn.
    pub fn record_optional_work_since(&mut self, start_seconds: f64) {
        self.optional_seconds += self.elapsed_seconds() - start_seconds;
    }

    /// Updates the cost per turn and the step budget, and raises the pressure if `remaining_steps` exceeds that budget.
    pub fn update_turn_cost(&mut self, remaining_steps: f64) {
        let recurring_seconds = if self.turn_count > 1 { self.elapsed_seconds() - self.optional_seconds } else { 0.0 };
        self.seconds_per_turn =
            (recurring_seconds + PRIOR_SECONDS * PRIOR_TURNS) / (f64::from(self.turn_count) + PRIOR_TURNS);
        let step_budget = (ROUTE_FRACTION * self.remaining_fraction() / self.fraction_for_steps(1.0)).max(1.0);
        if recurring_seconds > WARM_UP_FRACTION * self.time_limit && remaining_steps > step_budget {
            self.raise_pressure(TimePressure::ShortenedRoute);
        }
        self.inverse_step_budget = if self.pressure >= TimePressure::ShortenedRoute { 1.0 / step_budget } else { 0.0 };
    }

    /// The reciprocal of the route's step budget, or 0 while the time limit does not constrain the route.
    pub fn inverse_step_budget(&self) -> f64 {
        self.inverse_step_budget
    }

    /// Raises the pressure to `Exiting` if the remaining time only just suffices for `exit_steps` steps.
    pub fn update_exit_pressure(&mut self, exit_steps: f64) {
        if self.remaining_fraction() < EXIT_SAFETY_FACTOR * self.fraction_for_steps(exit_steps) {
            self.raise_pressure(TimePressure::Exiting);
        }
    }

    /// Whether the bot must go to the nearest exit. Once true, it stays true.
    pub fn is_exiting(&self) -> bool {
        self.pressure == TimePressure::Exiting
    }

    /// Raises the pressure to at least `pressure`. It never decreases.
    pub fn raise_pressure(&mut self, pressure: TimePressure) {
        self.pressure = self.pressure.max(pressure);
    }

    /// Whether there is time to optimize a route of `remaining_steps` steps.
    pub fn can_optimize(&self, remaining_steps: f64) -> bool {
        let optimization_reserve =
            OPTIMIZATION_RESERVE * remaining_steps / (remaining_steps + f64::from(self.turn_count) + 1.0);
        let travel_reserve =
            (self.fraction_for_steps(remaining_steps) / ROUTE_FRACTION).clamp(REPAIR_RESERVE, MAX_TRAVEL_RESERVE);
        self.remaining_fraction() >= optimization_reserve + travel_reserve
    }

    /// Whether there is time for a full replan, which cannot be interrupted.
    pub fn can_fully_replan(&self) -> bool {
        self.remaining_fraction()
            > REPAIR_RESERVE.max(FULL_REPLAN_SAFETY_FACTOR * self.first_reply_seconds / self.time_limit)
    }

    /// The remaining fraction of the time limit, after the safety margin.
    fn remaining_fraction(&self) -> f64 {
        1.0 - MARGIN_FRACTION - (MARGIN_SECONDS + self.elapsed_seconds()) / self.time_limit
    }

    /// The fraction of the time limit that `steps` turns take.
    fn fraction_for_steps(&self, steps: f64) -> f64 {
        steps * self.seconds_per_turn / self.time_limit
    }
}
