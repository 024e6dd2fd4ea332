//! The `greedy` strategy: nearest neighbor by path cost, until one more leg would lower the objective.

use super::{PlanningContext, ReplanLevel, Strategy, Target};
use crate::maze::PLAYER;
use crate::risk::{RiskModel, SegmentSummary};
use crate::world::{ExitCosts, Leg};

/// Between updates of the exit costs, the elapsed steps grow by this factor plus `MIN_UPDATE_INTERVAL`.
const UPDATE_GROWTH: f64 = 1.15;
const MIN_UPDATE_INTERVAL: f64 = 200.0;

#[derive(Clone, Debug)]
pub struct GreedyStrategy {
    exit_costs: ExitCosts,
    next_exit_update: f64,
    mean_leg: Leg,
    leg_count: f32,
    is_exiting: bool,
}

pub fn create_strategy(context: &PlanningContext) -> GreedyStrategy {
    let exit_costs = ExitCosts::new(&context.world);
    GreedyStrategy { exit_costs, next_exit_update: 0.0, mean_leg: Leg::default(), leg_count: 0.0, is_exiting: false }
}

impl Strategy for GreedyStrategy {
    fn select_target(&mut self, context: &mut PlanningContext) -> Option<Target> {
        if self.is_exiting {
            return None;
        }
        let replan_level = self.update_exit_costs_if_due(context);
        let (coin, leg) = context.world.search_coins_from(PLAYER, &mut context.search).flatten().next()?;
        let (collected, tuning) = (context.world.maze.collected_coins(), &context.tuning.greedy);

        // The stopping rule uses a moving average of the legs, since one long leg may lead to many more coins.
        self.leg_count += 1.0;
        let window = (tuning.min_leg_window as f32).max(tuning.leg_window_fraction as f32 * collected as f32);
        let weight = 1.0 / self.leg_count.min(window);
        self.mean_leg.steps += weight * (leg.steps - self.mean_leg.steps);
        self.mean_leg.hazard_steps += weight * (leg.hazard_steps - self.mean_leg.hazard_steps);
        self.mean_leg.open_cells += weight * (leg.open_cells - self.mean_leg.open_cells);

        let exit_leg = self.exit_costs.leg_from(coin);
        let mut model = RiskModel { discount_rate: 0.0, ..context.risk_model() };
        model.collected_coins += tuning.exit_coin_rate * f64::from(exit_leg.steps / self.mean_leg.steps);
        let value_of = |prefix: &SegmentSummary| model.value(&prefix.with_leg(exit_leg));
        self.is_exiting =
            collected > 0 && value_of(&model.summarize_leg_to_coin(self.mean_leg)) < value_of(&SegmentSummary::EMPTY);
        let escape = SegmentSummary::from_leg(leg).with_leg(exit_leg);
        (!self.is_exiting).then_some(Target { coin, escape, plan: escape, replan_level })
    }
}

impl GreedyStrategy {
    /// Updates the exit costs, at geometrically growing intervals.
    fn update_exit_costs_if_due(&mut self, context: &mut PlanningContext) -> ReplanLevel {
        let step = f64::from(context.world.estimates.step_count());
        if step < self.next_exit_update {
            return ReplanLevel::Incremental;
        }
        self.exit_costs.update_legs(&context.world, &mut context.search);
        self.next_exit_update = step * UPDATE_GROWTH + MIN_UPDATE_INTERVAL;
        ReplanLevel::Full
    }
}
