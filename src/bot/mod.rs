//! The bot's turn loop: a strategy selects the next coin, and the navigator follows a path to it or to an exit.

mod decision;
mod navigator;
#[cfg(test)]
mod tests;

pub use decision::{Decision, GoalKind, PlanSnapshot, ReplanReason};

use crate::maze::{Direction, PLAYER, Setup, Turn};
use crate::risk::{SegmentSummary, find_best_exit, find_nearest_exit};
use crate::schedule::{Clock, TimeManager};
use crate::settings::Settings;
use crate::strategy::{PlanningContext, ReplanLevel, Strategy, StrategyKind, Target};
use crate::world::World;
use navigator::{Navigator, PathStatus};

/// The number of steps between checks that there is still time to reach the goal and an exit.
const TIME_CHECK_INTERVAL: u32 = 64;

/// The outcome of goal selection.
enum Goal {
    Coin(Target),
    /// Holds the reason for exiting.
    Exit(GoalKind),
}

/// Plays one game.
#[derive(Debug)]
pub struct Bot {
    context: PlanningContext,
    strategy_kind: StrategyKind,
    strategy: Box<dyn Strategy>,
    navigator: Navigator,
    decision: Decision,
}

impl Bot {
    /// A bot at the start of a game. `clock` must be running.
    pub fn new(setup: &Setup, settings: &Settings, clock: Clock) -> Self {
        let (world, search) = World::new(setup, &settings.tuning);
        let (navigator, time_manager) = (Navigator::new(&world), TimeManager::new(clock, settings.time_limit));
        let mut context =
            PlanningContext { world, search, time_manager, effort: settings.effort, tuning: settings.tuning.clone() };
        let strategy = settings.strategy.instantiate(&context);
        context.time_manager.end_turn();
        Self { context, strategy_kind: settings.strategy, strategy, navigator, decision: Decision::NONE }
    }

    /// Applies `turn` and returns the next move.
    pub fn play_turn(&mut self, turn: &Turn) -> Direction {
        self.context.time_manager.begin_turn();
        self.context.world.apply_turn(turn, &mut self.context.search);
        self.strategy.observe_turn(&mut self.context);
        let mut status = self.navigator.advance_path(&self.context.world, self.context.time_manager.is_exiting());
        if matches!(status, PathStatus::Continue(_)) && self.is_time_check_due() {
            self.update_time_pressure();
            if self.context.time_manager.is_exiting() {
                status = PathStatus::Replan(ReplanReason::TimeLimit);
            }
        }
        let direction = match status {
            PathStatus::Continue(direction) => direction,
            PathStatus::Replan(reason) => self.replan(reason),
        };
        self.context.world.apply_move(direction);
        self.context.time_manager.end_turn();
        direction
    }

    fn steps_since_decision(&self) -> u32 {
        self.context.world.estimates.step_count() - self.decision.step
    }

    fn is_time_check_due(&self) -> bool {
        !self.context.time_manager.is_exiting() && self.steps_since_decision().is_multiple_of(TIME_CHECK_INTERVAL)
    }

    /// Updates the time manager with the steps that remain to the goal and from there to an exit.
    fn update_time_pressure(&mut self) {
        let steps_taken = f64::from(self.steps_since_decision());
        self.context.time_manager.update_turn_cost(self.decision.plan_steps - steps_taken);
        self.context.time_manager.update_exit_pressure(self.decision.escape_steps - steps_taken);
    }

    /// Selects the next goal, plans the path to it, and returns the first move.
    fn replan(&mut self, reason: ReplanReason) -> Direction {
        let remaining_steps = self.decision.plan_steps - f64::from(self.steps_since_decision());
        let PlanningContext { world, search, time_manager, .. } = &mut self.context;
        time_manager.update_turn_cost(remaining_steps);
        world.add_player_site(search);
        if world.renumber_coins_if_due(search) {
            self.strategy = self.strategy_kind.instantiate(&self.context);
        }
        let selection = self.select_goal();

        let model = self.context.risk_model();
        let PlanningContext { world, search, time_manager, .. } = &mut self.context;
        let (goal, goal_kind, escape, plan, replan_level) = match selection {
            Goal::Coin(Target { coin, escape, plan, replan_level }) => {
                (world.coins.cell(coin), GoalKind::Coin, escape, plan, replan_level)
            }
            Goal::Exit(goal_kind) => {
                let mut path = find_best_exit(PLAYER, &model, world, search);
                time_manager.update_exit_pressure(model.duration(&path.summary));
                if time_manager.is_exiting() {
                    path = find_nearest_exit(PLAYER, &model, world, search);
                }
                (path.exit, goal_kind, path.summary, path.summary, ReplanLevel::Incremental)
            }
        };
        self.decision = Decision {
            step: world.estimates.step_count(),
            reason,
            replan_level,
            goal,
            goal_kind,
            escape_steps: model.pessimistic_duration(&escape),
            plan_steps: model.duration(&plan),
            survival: model.survival(&plan),
        };
        self.navigator.plan_path(goal, world, search)
    }

    /// Selects the next coin, or the reason to exit.
    fn select_goal(&mut self) -> Goal {
        self.context.time_manager.update_exit_pressure(0.0);
        if self.context.time_manager.is_exiting() {
            return Goal::Exit(GoalKind::ExitTimeLimit);
        }
        let target = self.strategy.select_target(&mut self.context).or_else(|| self.select_fallback_target());
        let Some(target) = target else {
            return Goal::Exit(match self.context.world.coins.remaining_count() {
                0 => GoalKind::ExitNoCoins,
                _ if self.context.time_manager.inverse_step_budget() > 0.0 => GoalKind::ExitTimeLimit,
                _ => GoalKind::ExitRisk,
            });
        };
        let steps = self.context.risk_model().pessimistic_duration(&target.escape);
        self.context.time_manager.update_exit_pressure(steps);
        if self.context.time_manager.is_exiting() { Goal::Exit(GoalKind::ExitTimeLimit) } else { Goal::Coin(target) }
    }

    /// Returns the nearest coin if none is collected yet, regardless of risk: exiting with no coins also scores 0.
    fn select_fallback_target(&mut self) -> Option<Target> {
        let model = self.context.risk_model();
        let PlanningContext { world, search, .. } = &mut self.context;
        if world.maze.collected_coins() > 0 {
            return None;
        }
        let (coin, leg) = world.search_coins_from(PLAYER, search).flatten().next()?;
        let escape = SegmentSummary::from_leg(leg).merge(&find_best_exit(coin, &model, world, search).summary);
        Some(Target { coin, escape, plan: escape, replan_level: ReplanLevel::Incremental })
    }
}
