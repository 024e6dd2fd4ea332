//! The objective function, shared by route optimization, path planning and exit selection.

mod exit;
mod model;
mod segment_summary;
#[cfg(test)]
mod tests;

pub use exit::{find_best_exit, find_nearest_exit};
pub use model::{Evaluation, RiskModel};
pub use segment_summary::SegmentSummary;
