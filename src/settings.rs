//! The bot's user-facing configuration.

use anyhow::{Result, ensure};

use crate::{StrategyKind, Tuning};

/// The problem statement's time limit, in seconds.
const STATEMENT_TIME_LIMIT: f64 = 20.0;

/// The bot's configuration. The default is the contest setting.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// The strategy that selects the next coin.
    pub strategy: StrategyKind,
    /// Scales the optimization budget, which is measured in work units, not time. A short `time_limit` caps it.
    pub effort: f64,
    /// The time limit in seconds. With `None`, the moves depend only on the input.
    pub time_limit: Option<f64>,
    /// The empirically tuned constants.
    pub tuning: Tuning,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            strategy: StrategyKind::Route,
            effort: 1.0,
            time_limit: Some(STATEMENT_TIME_LIMIT),
            tuning: Tuning::default(),
        }
    }
}

impl Settings {
    pub(crate) fn validate(&self) -> Result<()> {
        let effort = self.effort;
        ensure!(effort.is_finite() && effort >= 0.0, "effort must be finite and >= 0, got {effort}");
        let limit = self.time_limit.unwrap_or(f64::INFINITY);
        ensure!(limit > 0.0, "time_limit must be > 0 seconds, got {limit}");
        Ok(())
    }
}
