//! The hazard map: a weight per cell for each step spent there, from its exposure to collapses, computed by BFS.

use crate::maze::{Cell, Maze};
use crate::search::Bfs;
use crate::tuning::MapTuning;

/// The fixed-point cost of one step on a cell of average hazard.
pub const COST_SCALE: u32 = 8;

/// The lower bound on a cell's weight.
const MIN_WEIGHT: u32 = 2;

/// The approximate limit on the cells that all BFS runs for one map visit. Only a very large open area reaches it.
const MAX_VISITED_CELLS: usize = 60_000_000;

/// The weight of every cell, for the prior estimate of D. Weights are relative to the mean, and vary little with D.
#[derive(Clone, Debug)]
pub struct HazardMap {
    weights: Vec<u8>,
    rock_weight: u8,
    depth: u32,
    /// The mean exposure in the initial maze. It corresponds to a weight of [`COST_SCALE`].
    mean_exposure: f64,
    local_hazard: f64,
}

impl HazardMap {
    /// Computes the weight of every cell for maximum collapse depth `depth`.
    pub fn new(maze: &Maze, depth: u32, tuning: &MapTuning, bfs: &mut Bfs) -> Self {
        let cells: Vec<Cell> = maze.open_cells().collect();
        let exposures: Vec<f64> = cells.iter().map(|&cell| compute_exposure(cell, depth, maze, bfs)).collect();
        let mut hazard_map = Self {
            weights: Vec::new(),
            rock_weight: 0,
            depth,
            mean_exposure: exposures.iter().sum::<f64>() / cells.len() as f64,
            local_hazard: tuning.local_hazard,
        };
        // A drilled rock cell is the dead end of a tunnel, which collapses reach from one side only.
        hazard_map.rock_weight = hazard_map.weight_for(1.0 + f64::from(depth) / 2.0);
        hazard_map.weights = vec![hazard_map.rock_weight; maze.cell_count()];
        for (&cell, &exposure) in cells.iter().zip(&exposures) {
            hazard_map.weights[cell as usize] = hazard_map.weight_for(exposure);
        }
        hazard_map
    }

    /// The weight of a cell that only a collapse centered on it can cover, which is the minimum.
    pub fn min_weight(&self) -> u32 {
        self.weight_for(1.0).into()
    }

    /// The mean collapse size in the initial maze, scaled linearly to maximum depth `depth`.
    pub fn mean_collapse_size(&self, depth: u32) -> f64 {
        self.mean_exposure * f64::from(depth + 1) / f64::from(self.depth + 1)
    }

    /// The hazard-weighted steps of a path, from its `steps` and its `cost`, which is a weighted mean of the two.
    #[inline]
    pub fn hazard_steps(&self, steps: f32, cost: u32) -> f32 {
        if self.local_hazard == 0.0 {
            return steps;
        }
        // `steps` ignores drilling progress and `cost` does not, so the result could be negative.
        (steps + (cost as f32 / COST_SCALE as f32 - steps) / self.local_hazard as f32).max(0.0)
    }

    /// The cost of moving between adjacent cells. All drill steps are spent in `from`, so its weight applies.
    #[inline]
    pub fn step_cost(&self, from: Cell, to: Cell, maze: &Maze) -> u32 {
        u32::from(self.weights[from as usize]) * u32::from(maze.entry_cost(to))
    }

    /// Recomputes the weights within `depth` steps of cells that collapsed or were drilled open.
    pub fn update(&mut self, changed_cells: &[Cell], maze: &Maze, bfs: &mut Bfs) {
        let affected = bfs.search_within(maze, changed_cells, self.depth).to_vec();
        for cell in affected {
            if maze.is_open(cell) {
                self.weights[cell as usize] = self.weight_for(compute_exposure(cell, self.depth, maze, bfs));
            } else {
                self.weights[cell as usize] = self.rock_weight;
            }
        }
    }

    fn weight_for(&self, exposure: f64) -> u8 {
        let relative = 1.0 + self.local_hazard * (exposure / self.mean_exposure - 1.0);
        ((relative * f64::from(COST_SCALE)).round() as u32).clamp(MIN_WEIGHT, u8::MAX.into()) as u8
    }
}

/// The number of centers whose collapse covers `cell`, each weighted by the probability of a sufficient depth.
///
/// Distance is symmetric, so this equals the mean size of a collapse centered on `cell`.
fn compute_exposure(cell: Cell, depth: u32, maze: &Maze, bfs: &mut Bfs) -> f64 {
    let max_size = MAX_VISITED_CELLS / maze.open_count();
    let (mut remaining_depths, mut size_sum) = (depth as usize + 1, 0);
    bfs.search(
        maze,
        &[cell],
        |cell| maze.is_open(cell),
        |size| {
            let depths = if size < max_size { 1 } else { remaining_depths };
            size_sum += depths * size;
            remaining_depths -= depths;
            remaining_depths > 0
        },
    );
    size_sum as f64 / f64::from(depth + 1)
}
