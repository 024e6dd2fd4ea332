//! The `route` strategy: rolling-horizon optimization of one complete route.
//!
//! An incremental replan repairs the route's prefix and anneals it. A full replan also recomputes the coin graph,
//! and compares the incumbent route with a candidate from beam search. [`Schedule`] decides which is due.

use super::{PlanningContext, ReplanLevel, Strategy, Target};
use crate::maze::CoinId;
use crate::risk::SegmentSummary;
use crate::route::{
    Annealer, CoinGraph, Route, VALUE_EPSILON, beam_search, extend_route, repair_route, truncate_route,
};
use crate::schedule::{AnnealingStage, Schedule, TimePressure};

#[derive(Clone, Debug)]
pub struct RouteStrategy {
    graph: CoinGraph,
    route: Route,
    annealer: Annealer,
    schedule: Schedule,
}

pub fn create_strategy(context: &PlanningContext) -> RouteStrategy {
    let PlanningContext { world, time_manager, effort, tuning, .. } = context;
    let schedule = Schedule::new(*effort, world, time_manager, tuning);
    let graph = CoinGraph::new(world, schedule.list_limits());
    let route = Route::new(&[], context.risk_model(), &graph);
    RouteStrategy { graph, route, annealer: Annealer::new(world, &tuning.annealer), schedule }
}

impl Strategy for RouteStrategy {
    fn observe_turn(&mut self, PlanningContext { world, search, .. }: &mut PlanningContext) {
        if !world.changed_cells().is_empty() {
            self.graph.mark_stale_near_changes(world, search);
        }
    }

    fn select_target(&mut self, context: &mut PlanningContext) -> Option<Target> {
        self.schedule.begin_replan(&self.route, &context.world, &mut context.time_manager);
        self.graph.set_list_limits(self.schedule.list_limits());
        let replan_level = if self.schedule.is_full_replan_due(&context.time_manager) {
            self.replan_fully(context)
        } else {
            self.repair_prefix(self.schedule.repair_stop_count(), context);
            ReplanLevel::Incremental
        };
        self.run_annealing(self.schedule.incremental_stage(&self.route), context);
        self.revalidate_first_stop(context);
        self.schedule.end_replan(replan_level != ReplanLevel::Incremental, &mut context.time_manager);

        let coin = self.route.coins().next()?;
        let escape = SegmentSummary::from_leg(self.route.stop(1).leg).with_leg(self.graph.exit_costs.leg_from(coin));
        Some(Target { coin, escape, plan: *self.route.total(), replan_level })
    }

    fn planned_coins(&self) -> Vec<CoinId> {
        self.route.coins().skip(1).collect()
    }
}

impl RouteStrategy {
    /// Recomputes the coin graph, reoptimizes the incumbent, and tries a candidate route.
    fn replan_fully(&mut self, context: &mut PlanningContext) -> ReplanLevel {
        self.graph.recompute_all_lists(&context.world, &mut context.search);
        self.graph.exit_costs.update_legs(&context.world, &mut context.search);
        self.repair_prefix(usize::MAX, context);
        extend_route(&mut self.route, &self.graph, &context.world, &mut context.search);

        let cooling = self.schedule.cooling_schedule(&self.route);
        for stage in cooling {
            self.run_annealing(stage, context);
        }
        let mut replan_level = ReplanLevel::Full;
        if !self.schedule.can_continue(&self.route, &context.time_manager) {
            context.time_manager.raise_pressure(TimePressure::ReducedEffort);
        } else if self.try_candidate(&cooling, context) {
            replan_level = ReplanLevel::NewRoute;
        }
        self.schedule.record_full_replan(&self.route, &context.world);
        replan_level
    }

    /// Builds a candidate by beam search under the incumbent's model, and anneals it through `stages`. It replaces the
    /// incumbent if its value is higher. Returns whether it did.
    fn try_candidate(&mut self, stages: &[AnnealingStage], context: &mut PlanningContext) -> bool {
        let tuning = context.tuning.beam;
        let width = self.schedule.beam_width(&self.route, tuning);
        let mut candidate = beam_search(width, tuning, *self.route.model(), &self.graph, &context.world);
        extend_route(&mut candidate, &self.graph, &context.world, &mut context.search);
        let incumbent = std::mem::replace(&mut self.route, candidate);
        for &stage in stages {
            self.run_annealing(stage, context);
        }
        let is_accepted = self.route.value() > incumbent.value() * (1.0 + VALUE_EPSILON);
        if !is_accepted {
            self.route = incumbent;
        }
        is_accepted
    }

    /// Ensures that the first coin is available, and that an empty route is not the result of stale exit costs.
    fn revalidate_first_stop(&mut self, context: &mut PlanningContext) {
        // Annealing may have moved a destroyed coin from the unrepaired suffix to the front.
        if self.route.coins().next().is_some_and(|coin| !context.world.coins.is_available(coin)) {
            self.repair_prefix(1, context);
        }
        if self.route.last_index() == 0 && context.world.coins.remaining_count() > 0 {
            self.graph.exit_costs.update_legs(&context.world, &mut context.search);
            self.repair_prefix(1, context);
            extend_route(&mut self.route, &self.graph, &context.world, &mut context.search);
        }
    }

    /// Repairs the first `stop_count` stops under the current model, and truncates the route to the step budget.
    fn repair_prefix(&mut self, stop_count: usize, context: &mut PlanningContext) {
        let model = context.risk_model();
        repair_route(&mut self.route, stop_count, model, &mut self.graph, &context.world, &mut context.search);
        if model.exceeds_step_budget(self.route.total()) {
            truncate_route(&mut self.route, &self.graph);
        }
    }

    /// Repeats `stage` until a round brings no improvement, or the time manager stops it.
    fn run_annealing(&mut self, stage: AnnealingStage, context: &mut PlanningContext) {
        let PlanningContext { world, time_manager, .. } = context;
        if world.coins.remaining_count() == 0 {
            return;
        }
        for _ in 0..stage.max_rounds {
            let previous_value = self.route.value();
            for work in stage.work_slices() {
                if !self.schedule.can_continue(&self.route, time_manager) {
                    time_manager.raise_pressure(TimePressure::ReducedEffort);
                    return;
                }
                let AnnealingStage { temperature_scale, distribution, .. } = stage;
                self.annealer.anneal(&mut self.route, &self.graph, world, work, temperature_scale, distribution);
            }
            let has_improved = self.route.value() > previous_value * (1.0 + VALUE_EPSILON);
            if !has_improved {
                return;
            }
        }
    }
}
