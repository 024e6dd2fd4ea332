//! The bot's latest decision and current plan, for diagnostics. Querying them affects play only through the clock.

use super::Bot;
use crate::maze::{Cell, Position};
use crate::risk::find_best_exit;
use crate::schedule::TimePressure;
use crate::strategy::{PlanningContext, ReplanLevel};

/// The event that triggered a replan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplanReason {
    /// The previous goal was reached, or the game has just started.
    GoalReached,
    /// A collapse blocked the path.
    PathBlocked,
    /// The tester reported a position other than the predicted one.
    UnexpectedPosition,
    /// The remaining time no longer suffices for the previous goal.
    TimeLimit,
}

/// The kind of goal, including the reason for an exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalKind {
    Coin,
    /// No coin remains.
    ExitNoCoins,
    /// No remaining coin increases the objective.
    ExitRisk,
    /// The time limit allows no further coin.
    ExitTimeLimit,
}

/// A selected goal, with the estimates at the time of selection.
#[derive(Clone, Copy, Debug)]
pub struct Decision {
    /// The turn, from 1.
    pub step: u32,
    pub reason: ReplanReason,
    pub replan_level: ReplanLevel,
    pub goal: Cell,
    pub goal_kind: GoalKind,
    /// The pessimistic step count to the goal and from there to an exit.
    pub escape_steps: f64,
    /// The expected duration of the complete plan, and its survival probability.
    pub plan_steps: f64,
    pub survival: f64,
}

impl Decision {
    /// The placeholder before the first turn.
    pub(super) const NONE: Self = Self {
        step: 0,
        reason: ReplanReason::GoalReached,
        replan_level: ReplanLevel::Incremental,
        goal: 0,
        goal_kind: GoalKind::Coin,
        escape_steps: 0.0,
        plan_steps: 0.0,
        survival: 1.0,
    };
}

/// The complete plan and the parameter estimates behind it.
#[derive(Clone, Debug)]
pub struct PlanSnapshot {
    /// The path to the goal, the later coins and the exit path. The last waypoint is the exit.
    pub waypoints: Vec<Position>,
    pub collected_coins: usize,
    /// The number of coins on the remaining route.
    pub planned_coins: usize,
    /// The estimates of p and D.
    pub collapse_rate: f64,
    pub collapse_depth: u32,
}

impl Bot {
    /// The most recent decision.
    pub fn last_decision(&self) -> &Decision {
        &self.decision
    }

    /// The highest time pressure reached so far.
    pub fn time_pressure(&self) -> TimePressure {
        self.context.time_manager.pressure()
    }

    /// The seconds counted against the time limit so far.
    pub fn elapsed_seconds(&self) -> f64 {
        self.context.time_manager.elapsed_seconds()
    }

    /// Builds a snapshot of the plan. This runs a search for the exit path, which counts against the time limit.
    pub fn snapshot_plan(&mut self) -> PlanSnapshot {
        let (model, start_seconds) = (self.context.risk_model(), self.elapsed_seconds());
        let PlanningContext { world, search, time_manager, .. } = &mut self.context;
        let mut cells: Vec<Cell> = self.navigator.path().collect();
        let mut planned_coins = 0;
        if let Some(next) = world.coins.id_at(self.decision.goal) {
            let mut later_coins = self.strategy.planned_coins();
            later_coins.retain(|&coin| world.coins.is_available(coin));
            planned_coins = 1 + later_coins.len();
            cells.extend(later_coins.iter().map(|&coin| world.coins.cell(coin)));
            cells.extend(find_best_exit(later_coins.last().copied().unwrap_or(next), &model, world, search).sites);
        } else if cells.last() != Some(&self.decision.goal) {
            // The player is leaving the exit cell in order to reenter it.
            cells.push(self.decision.goal);
        }
        time_manager.record_work_after_turn(start_seconds);
        PlanSnapshot {
            waypoints: cells.into_iter().map(|cell| world.maze.position_of(cell)).collect(),
            collected_coins: world.maze.collected_coins(),
            planned_coins,
            collapse_rate: world.estimates.collapse_rate(),
            collapse_depth: world.estimates.max_depth(),
        }
    }
}
