//! Segment concatenation: a summary of a route segment that supports merging and suffix removal in constant time.

use crate::world::Leg;

/// The sums over a route segment from which the risk model evaluates it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SegmentSummary {
    /// The sums of its legs' fields.
    pub steps: f64,
    pub hazard_steps: f64,
    pub open_cells: f64,
    /// The sum over its open cells of the steps until the cell is reached, during which a collapse can block it.
    pub arrival_sum: f64,
    /// The discount factor at the end of the segment.
    pub discount: f64,
    /// The discounted coin count.
    pub coins: f64,
}

impl SegmentSummary {
    /// The identity of [`Self::merge`].
    pub const EMPTY: Self =
        Self { steps: 0.0, hazard_steps: 0.0, open_cells: 0.0, arrival_sum: 0.0, discount: 1.0, coins: 0.0 };

    /// Summarizes a leg without a coin. Its cells are reached after half of its steps on average.
    #[inline]
    pub fn from_leg(leg: Leg) -> Self {
        let (steps, hazard_steps, open_cells) = (leg.steps.into(), leg.hazard_steps.into(), leg.open_cells.into());
        Self { steps, hazard_steps, open_cells, arrival_sum: steps * open_cells / 2.0, ..Self::EMPTY }
    }

    /// The concatenation of `self` and `next`.
    #[inline]
    #[must_use]
    pub fn merge(&self, next: &Self) -> Self {
        Self {
            steps: self.steps + next.steps,
            hazard_steps: self.hazard_steps + next.hazard_steps,
            open_cells: self.open_cells + next.open_cells,
            arrival_sum: self.arrival_sum + next.arrival_sum + self.steps * next.open_cells,
            discount: self.discount * next.discount,
            coins: self.coins + self.discount * next.coins,
        }
    }

    /// The inverse of [`Self::merge`]: removes `suffix` from the end.
    #[inline]
    #[must_use]
    pub fn without_suffix(&self, suffix: &Self) -> Self {
        let (steps, discount) = (self.steps - suffix.steps, self.discount / suffix.discount);
        Self {
            steps,
            hazard_steps: self.hazard_steps - suffix.hazard_steps,
            open_cells: self.open_cells - suffix.open_cells,
            arrival_sum: self.arrival_sum - suffix.arrival_sum - steps * suffix.open_cells,
            discount,
            coins: self.coins - discount * suffix.coins,
        }
    }

    /// Appends a leg that does not end on a coin, such as the exit leg.
    #[inline]
    #[must_use]
    pub fn with_leg(&self, leg: Leg) -> Self {
        self.merge(&Self::from_leg(leg))
    }
}
