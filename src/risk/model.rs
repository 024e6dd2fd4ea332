//! A survival model: maps a route to its expected duration, its survival probability and its objective value.

use super::SegmentSummary;
use crate::tuning::RiskTuning;
use crate::world::{Leg, World};

/// Added to `collected_coins` so that the objective is nonzero before the first coin.
const COIN_EPSILON: f64 = 1e-3;

/// Exceeding the step budget by a fraction x multiplies the objective by `exp(-OVERRUN_PENALTY * x)`, which outweighs
/// the coins that the extra steps collect.
const OVERRUN_PENALTY: f64 = 4.0;

/// A collapse on an open cell of the route delays it by about `T^DELAY_DRILL_POWER * (D + 1)^DELAY_DEPTH_POWER` steps.
/// This is a regression on collapses simulated in generated mazes. Detours keep the exponents below 1.
const DELAY_DRILL_POWER: f64 = 0.8;
const DELAY_DEPTH_POWER: f64 = 0.6;

/// The pessimistic delay scales the mean, since an exit path has few detours, and adds standard deviations to that.
const PESSIMISTIC_DELAY_SCALE: f64 = 2.0;
const PESSIMISTIC_SIGMAS: f64 = 2.0;

/// The parameters that map a [`SegmentSummary`] to an expected coin count.
#[derive(Clone, Copy, Debug, Default)]
pub struct RiskModel {
    /// The probability of being crushed in one step on a cell of average hazard.
    pub hazard: f64,
    /// The growth of `hazard` as the open area shrinks and collapses concentrate on fewer cells.
    pub hazard_growth: f64,
    /// The expected delay per unit of `arrival_sum`.
    pub delay_rate: f64,
    /// The discount rate of a coin's value, per step of distance along the route.
    pub discount_rate: f64,
    /// The drill steps needed to cross a collapse of mean size.
    pub collapse_drill_steps: f64,
    /// The coins collected so far, plus `COIN_EPSILON`.
    pub collected_coins: f64,
    /// The reciprocal of the steps that the time limit allows a route, or 0 if it does not constrain the route.
    pub inverse_step_budget: f64,
}

/// The evaluation of a complete route, from the player to an exit.
#[derive(Clone, Copy, Debug, Default)]
pub struct Evaluation {
    risk: f64,
    /// The survival probability.
    pub survival: f64,
    /// The objective value: the expected final coin count.
    pub value: f64,
}

impl RiskModel {
    /// The model for the current estimates, with no step budget.
    pub fn new(world: &World, tuning: &RiskTuning) -> Self {
        let (cell_collapse_rate, collapse_size) = (world.cell_collapse_rate(), world.mean_collapse_size());
        let (drill_time, hazard) = (f64::from(world.maze.drill_time()), cell_collapse_rate * collapse_size);
        let collapse_delay =
            drill_time.powf(DELAY_DRILL_POWER) * f64::from(world.estimates.max_depth() + 1).powf(DELAY_DEPTH_POWER);
        let delay_rate = tuning.detour * cell_collapse_rate * collapse_delay;
        Self {
            hazard: tuning.caution * hazard,
            hazard_growth: tuning.worsening,
            delay_rate,
            discount_rate: tuning.impatience * hazard + tuning.delay_discount * delay_rate,
            collapse_drill_steps: collapse_size * drill_time,
            collected_coins: world.maze.collected_coins() as f64 + COIN_EPSILON,
            inverse_step_budget: 0.0,
        }
    }

    /// Summarizes a leg that ends on a coin.
    #[inline]
    pub fn summarize_leg_to_coin(&self, leg: Leg) -> SegmentSummary {
        let summary = SegmentSummary::from_leg(leg);
        // Approximates exp(-x) well for short legs, and is several times faster.
        let x = self.discount_rate * summary.steps;
        let discount = 1.0 / (1.0 + x * (1.0 + x / 2.0));
        SegmentSummary { discount, coins: discount, ..summary }
    }

    /// The expected steps that future collapses add to a segment.
    #[inline]
    fn delay(&self, summary: &SegmentSummary) -> f64 {
        self.delay_rate * summary.arrival_sum
    }

    /// The expected duration of a segment, in steps.
    #[inline]
    pub fn duration(&self, summary: &SegmentSummary) -> f64 {
        summary.steps + self.delay(summary)
    }

    /// The same, with each step weighted by its relative hazard. The delay has the mean hazard.
    #[inline]
    pub fn hazard_duration(&self, summary: &SegmentSummary) -> f64 {
        summary.hazard_steps + self.delay(summary)
    }

    /// An upper estimate of the duration. The delay is a Poisson count of collapses, each of `collapse_drill_steps`, so
    /// its variance is its mean times `collapse_drill_steps`.
    pub fn pessimistic_duration(&self, summary: &SegmentSummary) -> f64 {
        let delay = PESSIMISTIC_DELAY_SCALE * self.delay(summary);
        summary.steps + delay + PESSIMISTIC_SIGMAS * (delay * self.collapse_drill_steps).sqrt()
    }

    /// The cumulative hazard of a segment: the negative logarithm of its survival probability.
    #[inline]
    pub fn risk(&self, summary: &SegmentSummary) -> f64 {
        let risk = self.hazard * self.hazard_duration(summary);
        risk * (1.0 + self.hazard_growth * risk)
            + OVERRUN_PENALTY * (self.duration(summary) * self.inverse_step_budget - 1.0).max(0.0)
    }

    /// The probability of surviving a segment.
    #[inline]
    pub fn survival(&self, summary: &SegmentSummary) -> f64 {
        (-self.risk(summary)).exp()
    }

    /// The objective value of a complete route.
    #[inline]
    pub fn value(&self, summary: &SegmentSummary) -> f64 {
        self.evaluate(summary).value
    }

    /// The objective value of a complete route, with its intermediate terms.
    #[inline]
    pub fn evaluate(&self, summary: &SegmentSummary) -> Evaluation {
        let survival = self.survival(summary);
        Evaluation { risk: self.risk(summary), survival, value: (self.collected_coins + summary.coins) * survival }
    }

    /// Evaluates a route only if its value exceeds `threshold`. Rejection is fast if `reference` is of a similar route.
    #[inline]
    pub fn evaluate_above(
        &self,
        threshold: f64,
        summary: &SegmentSummary,
        reference: &Evaluation,
    ) -> Option<Evaluation> {
        // The bound exp(-x) <= 1 / (1 + x) rejects most routes without computing the exponential.
        let may_exceed = (self.collected_coins + summary.coins) * reference.survival
            >= threshold.max(0.0) * (1.0 + self.risk(summary) - reference.risk);
        may_exceed.then(|| self.evaluate(summary)).filter(|evaluation| evaluation.value > threshold)
    }

    /// Whether a segment's expected duration exceeds the step budget.
    pub fn exceeds_step_budget(&self, summary: &SegmentSummary) -> bool {
        self.duration(summary) * self.inverse_step_budget > 1.0
    }

    /// The objective lost by one extra step at the start of a complete route, divided by the survival probability.
    pub fn marginal_step_cost(&self, summary: &SegmentSummary) -> f64 {
        let hazard_at_end =
            self.hazard * (1.0 + 2.0 * self.hazard_growth * self.hazard * self.hazard_duration(summary));
        (self.collected_coins + summary.coins) * hazard_at_end * (1.0 + self.delay_rate * summary.open_cells)
            + self.discount_rate * summary.coins
    }
}
