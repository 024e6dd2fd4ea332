//! The `--verbose` log: the detected layout, `[ROUTE]` lines for the visualizer, and `[NOTE]` lines on decisions.

use std::fmt::{Arguments, Write as _};
use std::io::Write;

use super::Layout;
use crate::bot::{Bot, Decision, GoalKind, PlanSnapshot, ReplanReason};
use crate::maze::{Position, Setup};
use crate::schedule::TimePressure;
use crate::strategy::ReplanLevel;

/// The interval between route lines, in steps. It grows by 1 every `STEPS_PER_INTERVAL_INCREMENT` steps, to limit the
/// log's size in long games.
const ROUTE_INTERVAL: u32 = 50;
const STEPS_PER_INTERVAL_INCREMENT: u32 = 200;

/// A route line contains this many initial waypoints, and subsamples the rest to at most as many again.
const UNSAMPLED_WAYPOINT_COUNT: usize = 2000;

/// Logs the changes in the bot's state from turn to turn.
pub struct VerboseLog<'a> {
    log: &'a mut dyn Write,
    step: u32,
    next_route_step: u32,
    layout_count: usize,
    time_pressure: TimePressure,
    last_decision: Option<Decision>,
    exit: Option<Position>,
}

impl<'a> VerboseLog<'a> {
    pub fn start(setup: &Setup, log: &'a mut dyn Write) -> Self {
        let mut verbose_log = Self {
            log,
            step: 0,
            next_route_step: 0,
            layout_count: 0,
            time_pressure: TimePressure::None,
            last_decision: None,
            exit: None,
        };
        verbose_log
            .write_message(format_args!("{} rows, {} columns, T = {}", setup.height, setup.width, setup.drill_time));
        verbose_log
    }

    /// Logs the turn that `bot` has just played. `layouts` are the remaining candidate layouts.
    pub fn log_turn(&mut self, bot: &mut Bot, layouts: impl Iterator<Item = Layout>) {
        if self.layout_count != 1 {
            let names: Vec<_> = layouts.map(|layout| layout.to_string()).collect();
            if std::mem::replace(&mut self.layout_count, names.len()) != names.len() {
                self.write_message(format_args!("layout {}", names.join(" or ")));
            }
        }
        self.log_time_pressure(bot);
        let decision = *bot.last_decision();
        let previous = self.last_decision.replace(decision);
        let is_new_decision = previous.is_none_or(|previous| previous.step != decision.step);
        let change =
            previous.filter(|_| is_new_decision).and_then(|previous| describe_goal_change(&previous, &decision));
        let should_log_estimates = change.is_some()
            || previous.is_none()
            || (is_new_decision && decision.replan_level > ReplanLevel::Incremental);
        if let Some(change) = change {
            self.write_note(format_args!("{change}"));
        }
        if should_log_estimates
            || (is_new_decision && decision.reason != ReplanReason::GoalReached)
            || self.step >= self.next_route_step
        {
            let plan = bot.snapshot_plan();
            self.log_route(&plan, is_new_decision.then_some(&decision));
            if should_log_estimates {
                self.log_estimates(&plan, &decision);
            }
        }
        self.step += 1;
    }

    fn log_time_pressure(&mut self, bot: &Bot) {
        let (time_pressure, seconds) = (bot.time_pressure(), bot.elapsed_seconds());
        if std::mem::replace(&mut self.time_pressure, time_pressure) != time_pressure {
            let action = match time_pressure {
                TimePressure::None | TimePressure::ReducedEffort => "effort reduced",
                TimePressure::ShortenedRoute => "route truncated",
                TimePressure::Exiting => "exiting",
            };
            let step = self.step;
            self.write_note(format_args!(
                "time pressure at step {step}, after {seconds:.2} s: {action}; moves now depend on timing"
            ));
        }
    }

    /// Logs the route, and any change of its exit. `new_decision` is the decision made in this turn, if any.
    fn log_route(&mut self, plan: &PlanSnapshot, new_decision: Option<&Decision>) {
        self.next_route_step = self.step + ROUTE_INTERVAL + self.step / STEPS_PER_INTERVAL_INCREMENT;
        self.write_line(format_route_line(self.step, &plan.waypoints));
        let Some(&exit) = plan.waypoints.last() else { return };
        if self.exit.replace(exit).is_some_and(|previous| previous != exit) {
            let cause = match new_decision.map(|decision| (decision.replan_level, decision.reason)) {
                Some((ReplanLevel::NewRoute, _)) => "the new route ends there",
                Some((ReplanLevel::Full, _)) => "a full replan recomputed the exit costs",
                Some((_, ReplanReason::PathBlocked)) => "a collapse blocked the path",
                _ => "it has the lowest cost from the route's end",
            };
            self.write_note(format_args!("switching to {}: {cause}", format_exit(exit)));
        }
    }

    fn log_estimates(&mut self, plan: &PlanSnapshot, decision: &Decision) {
        let Some(exit) = plan.waypoints.last().copied().map(format_exit) else { return };
        let PlanSnapshot { collected_coins, planned_coins, collapse_rate, collapse_depth, .. } = plan;
        let (steps, survival) = (decision.plan_steps, 100.0 * decision.survival);
        self.write_note(format_args!(
            "p = {collapse_rate:.4}, D = {collapse_depth}; expects {collected_coins} + {planned_coins} coins, \
             {steps:.0} more steps and {survival:.0}% survival, via {exit}"
        ));
    }

    fn write_note(&mut self, text: Arguments) {
        self.write_line(format!("[NOTE] {} {text}", self.step));
    }

    fn write_message(&mut self, text: Arguments) {
        self.write_line(format!("collapsing-maze: {text}"));
    }

    /// Ignores write errors, so that a closed log does not abort the game.
    fn write_line(&mut self, line: String) {
        let _ = self.log.write_all((line + "\n").as_bytes());
    }
}

/// Describes how and why `decision` differs from `previous`, if the change is worth a note.
fn describe_goal_change(previous: &Decision, decision: &Decision) -> Option<&'static str> {
    Some(match (previous.goal_kind, decision.goal_kind) {
        (GoalKind::Coin, GoalKind::ExitNoCoins) => "exiting: no coins remain",
        (GoalKind::Coin, GoalKind::ExitRisk) => "exiting: no coin increases the expected score",
        (GoalKind::Coin, GoalKind::ExitTimeLimit) => "exiting: the time limit is near",
        (GoalKind::Coin, GoalKind::Coin) if decision.replan_level == ReplanLevel::NewRoute => {
            "new route: a full replan found a better one"
        }
        (GoalKind::Coin, GoalKind::Coin) if decision.goal != previous.goal => match decision.reason {
            ReplanReason::PathBlocked => "new target coin: a collapse blocked the path",
            ReplanReason::UnexpectedPosition => "new target coin: the tester reported an unexpected position",
            ReplanReason::GoalReached | ReplanReason::TimeLimit => return None,
        },
        (GoalKind::ExitNoCoins | GoalKind::ExitRisk | GoalKind::ExitTimeLimit, GoalKind::Coin) => {
            "collecting again: a coin increases the expected score on the current exit path"
        }
        _ => return None,
    })
}

fn format_exit(exit: Position) -> String {
    format!("the exit at row {}, column {}", exit.row, exit.column)
}

/// Formats the `[ROUTE]` line that the visualizer draws. Subsampling always keeps the last waypoint, the exit.
fn format_route_line(step: u32, waypoints: &[Position]) -> String {
    let (prefix, suffix) = waypoints.split_at(waypoints.len().min(UNSAMPLED_WAYPOINT_COUNT));
    let subsampled =
        suffix.rchunks(suffix.len().div_ceil(UNSAMPLED_WAYPOINT_COUNT).max(1)).rev().filter_map(<[_]>::last);
    let mut line = format!("[ROUTE] {step}");
    for position in prefix.iter().chain(subsampled) {
        let _ = write!(line, " {} {}", position.row, position.column);
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_route_is_subsampled_and_keeps_last_waypoint() {
        let waypoints: Vec<_> = (0..30_001).map(|row| Position { row, column: 7 }).collect();
        let line = format_route_line(5, &waypoints);
        assert!(line.starts_with("[ROUTE] 5 0 7 1 7 2 7 ") && line.ends_with(" 30000 7"));
        assert!(line.split(' ').count() <= 2 + 2 * 2 * UNSAMPLED_WAYPOINT_COUNT);
    }
}
