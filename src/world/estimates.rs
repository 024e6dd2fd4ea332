//! Bayesian estimates of the two hidden parameters: the collapse rate p and the maximum collapse depth D.

use crate::maze::{Cell, Maze};
use crate::search::Bfs;

/// The statement samples D uniformly from `0..=MAX_DEPTH`.
const MAX_DEPTH: u32 = 19;

/// D is estimated from this many collapses, which almost surely include one of maximum depth.
const DEPTH_SAMPLE_SIZE: u32 = 100;

/// The sufficient statistics of the observed collapses.
#[derive(Clone, Debug)]
pub struct Estimates {
    prior_rate: f64,
    step_count: u32,
    collapse_count: u32,
    max_observed_depth: u32,
}

impl Estimates {
    /// The estimates before the first step.
    pub fn new(prior_rate: f64) -> Self {
        Self { prior_rate, step_count: 0, collapse_count: 0, max_observed_depth: 0 }
    }

    /// Records one step. `collapsed` must be sorted.
    pub fn record_step(&mut self, collapsed: &[Cell], maze: &Maze, bfs: &mut Bfs) {
        self.step_count += 1;
        if collapsed.is_empty() {
            return;
        }
        self.collapse_count += 1;
        if self.collapse_count <= DEPTH_SAMPLE_SIZE {
            self.max_observed_depth =
                self.max_observed_depth.max(depth_lower_bound(collapsed, maze, bfs)).min(MAX_DEPTH);
        }
    }

    /// The number of steps recorded.
    pub fn step_count(&self) -> u32 {
        self.step_count
    }

    /// The estimate of p, the probability of a collapse per step. The prior counts as one observed collapse.
    pub fn collapse_rate(&self) -> f64 {
        f64::from(self.collapse_count + 1) / (f64::from(self.step_count) + 1.0 / self.prior_rate)
    }

    /// The posterior mean of D under a uniform prior, given the maximum observed depth.
    pub fn max_depth(&self) -> u32 {
        let observed = self.collapse_count.min(DEPTH_SAMPLE_SIZE) as i32;
        let likelihood = |depth: u32| (f64::from(self.max_observed_depth + 1) / f64::from(depth + 1)).powi(observed);
        let total: f64 = (self.max_observed_depth..=MAX_DEPTH).map(likelihood).sum();
        let weighted: f64 =
            (self.max_observed_depth..=MAX_DEPTH).map(|depth| f64::from(depth) * likelihood(depth)).sum();
        (weighted / total).round() as u32
    }
}

/// A lower bound on the depth of a collapse: half the diameter of its cells, estimated by double-sweep BFS.
fn depth_lower_bound(collapsed: &[Cell], maze: &Maze, bfs: &mut Bfs) -> u32 {
    let is_collapsed = |cell| collapsed.binary_search(&cell).is_ok();
    let (cells, _) = bfs.search_component(maze, collapsed[0], is_collapsed);
    let farthest = cells[cells.len() - 1];
    bfs.search_component(maze, farthest, is_collapsed).1.div_ceil(2)
}
