//! Tests of the objective function and of exit selection.

use super::{RiskModel, SegmentSummary, find_best_exit};
use crate::Tuning;
use crate::maze::PLAYER;
use crate::random::Random;
use crate::testing::parse_setup;
use crate::world::{Leg, World};

#[test]
fn survival_includes_expected_drilling_delay() {
    let model = RiskModel { hazard: 1e-4, delay_rate: 5e-4, collected_coins: 10.0, ..RiskModel::default() };
    let tunnel = model.summarize_leg_to_coin(Leg { steps: 100.0, hazard_steps: 50.0, open_cells: 0.0 });
    let route = tunnel.with_leg(Leg { steps: 400.0, hazard_steps: 400.0, open_cells: 400.0 });
    // The exit leg's cells are reached after 100 + 400 / 2 steps on average, so the delay is 5e-4 * 300 * 400 = 60.
    assert!((model.duration(&route) - 560.0).abs() < 1e-9);
    // With 120 drill steps per collapse, twice that delay has a standard deviation of 120.
    assert!((RiskModel { collapse_drill_steps: 120.0, ..model }.pessimistic_duration(&route) - 860.0).abs() < 1e-9);
    assert!((model.value(&route) - 11.0 * (-0.051_f64).exp()).abs() < 1e-9);
    assert!((model.value(&SegmentSummary::EMPTY) - 10.0).abs() < 1e-9);
}

#[test]
fn evaluate_above_returns_exactly_the_values_above_threshold() {
    let model = RiskModel { hazard: 1e-3, hazard_growth: 0.5, collected_coins: 10.0, ..RiskModel::default() };
    let mut random = Random::default();
    for _ in 0..10_000 {
        let mut summary = || SegmentSummary {
            hazard_steps: 3000.0 * random.next_f64(),
            coins: 100.0 * random.next_f64(),
            ..SegmentSummary::EMPTY
        };
        let (summary, reference) = (summary(), model.evaluate(&summary()));
        let (value, threshold) = (model.value(&summary), model.value(&summary) * (2.5 * random.next_f64() - 0.5));
        let actual = model.evaluate_above(threshold, &summary, &reference).map(|evaluation| evaluation.value);
        assert_eq!(actual, (value > threshold).then_some(value));
    }
}

#[test]
fn marginal_step_cost_is_derivative_of_value() {
    let model = RiskModel {
        hazard: 1e-4,
        hazard_growth: 0.5,
        delay_rate: 4e-5,
        discount_rate: 2e-4,
        collected_coins: 10.0,
        ..RiskModel::default()
    };
    let leg = Leg { steps: 4000.0, hazard_steps: 3500.0, open_cells: 3000.0 };
    let route = SegmentSummary { discount: 0.4, coins: 50.0, ..SegmentSummary::from_leg(leg) };
    let one_step = model.summarize_leg_to_coin(Leg { steps: 1.0, hazard_steps: 1.0, open_cells: 0.0 });
    let one_step = SegmentSummary { coins: 0.0, ..one_step };
    let loss = model.value(&route) - model.value(&one_step.merge(&route));
    assert!((model.marginal_step_cost(&route) * model.survival(&route) / loss - 1.0).abs() < 1e-3);
}

#[test]
fn overrun_penalty_outweighs_extra_coins() {
    let model = RiskModel { inverse_step_budget: 1e-3, ..RiskModel::default() };
    // One coin per step.
    let value = |steps| model.value(&SegmentSummary { steps, coins: steps, ..SegmentSummary::EMPTY });
    assert!((value(1000.0) - 1000.0).abs() < 1e-9 && value(1010.0) < 990.0);
}

#[test]
fn detours_to_exit_coin_only_when_few_coins_are_collected() {
    let (world, mut search) =
        World::new(&parse_setup(&["#########", "..^.....*", "#########"], 50), &Tuning::default());
    // Four extra steps lose 4% of the collected coins, or 20% with `hazard_growth` = 50.
    let mut exit = |collected_coins, hazard_growth| {
        let model = RiskModel { hazard: 0.01, collected_coins, hazard_growth, ..RiskModel::default() };
        world.maze.position_of(find_best_exit(PLAYER, &model, &world, &mut search).exit).column
    };
    assert_eq!((exit(10.0, 0.0), exit(100.0, 0.0), exit(10.0, 50.0)), (8, 0, 0));
}
