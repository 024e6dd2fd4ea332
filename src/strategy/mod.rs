//! Strategies that select the next coin. To add one, write a module and add a line to the list at the end of this file.

mod greedy;
mod route;

use std::fmt::{self, Debug, Display};
use std::str::FromStr;

use anyhow::{Context, Error, Result};

use crate::maze::CoinId;
use crate::risk::{RiskModel, SegmentSummary};
use crate::schedule::TimeManager;
use crate::search::Dijkstra;
use crate::tuning::Tuning;
use crate::world::World;

/// Selects coins. The bot handles navigation, exit selection and the time limit.
pub trait Strategy: Debug + Send {
    /// Called on every turn, after the world is updated.
    fn observe_turn(&mut self, _context: &mut PlanningContext) {}

    /// Selects the next coin, or returns `None` to exit. Called at every coin, and when a collapse blocks the path.
    fn select_target(&mut self, context: &mut PlanningContext) -> Option<Target>;

    /// The coins planned after the current target, for `--verbose`.
    fn planned_coins(&self) -> Vec<CoinId> {
        Vec::new()
    }
}

/// The state and configuration available to a strategy.
#[derive(Clone, Debug)]
pub struct PlanningContext {
    pub world: World,
    pub search: Dijkstra,
    pub time_manager: TimeManager,
    pub effort: f64,
    pub tuning: Tuning,
}

impl PlanningContext {
    /// The risk model for the current estimates and step budget.
    pub fn risk_model(&self) -> RiskModel {
        RiskModel {
            inverse_step_budget: self.time_manager.inverse_step_budget(),
            ..RiskModel::new(&self.world, &self.tuning.risk)
        }
    }
}

/// A strategy's choice of the next coin.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub coin: CoinId,
    /// The path to `coin`, followed by its exit leg.
    pub escape: SegmentSummary,
    /// The complete planned route, including the exit leg.
    pub plan: SegmentSummary,
    pub replan_level: ReplanLevel,
}

/// The extent of a replan, in increasing order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum ReplanLevel {
    /// The route was repaired and locally optimized.
    #[default]
    Incremental,
    /// The risk estimates were recomputed for the entire maze.
    Full,
    /// A full replan replaced the incumbent route with a new candidate.
    NewRoute,
}

macro_rules! strategies {
    ($(#[doc = $about:literal] $name:ident => $kind:ident,)*) => {
        /// The strategy that selects the next coin. It parses from and displays as the name that `--strategy` takes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum StrategyKind {
            $(#[doc = $about] $kind,)*
        }

        impl StrategyKind {
            /// Every strategy.
            pub const ALL: &[Self] = &[$(Self::$kind,)*];

            /// A one-line description.
            pub fn about(self) -> &'static str {
                match self { $(Self::$kind => $about.trim(),)* }
            }

            pub(crate) fn instantiate(self, context: &PlanningContext) -> Box<dyn Strategy> {
                match self { $(Self::$kind => Box::new($name::create_strategy(context)),)* }
            }
        }

        impl Display for StrategyKind {
            fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.pad(match self { $(Self::$kind => stringify!($name),)* })
            }
        }
    };
}

impl FromStr for StrategyKind {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::ALL.iter().copied().find(|kind| kind.to_string() == name).with_context(|| {
            let names: Vec<_> = Self::ALL.iter().map(Self::to_string).collect();
            format!("strategy must be {}, got {name:?}", names.join(" or "))
        })
    }
}

strategies! {
    /// One complete route to an exit, reoptimized at every coin.
    route => Route,
    /// The nearest coin, until the risk outweighs the gain.
    greedy => Greedy,
}
