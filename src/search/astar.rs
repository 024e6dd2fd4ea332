//! A* on the grid, as Dijkstra's algorithm on reduced costs.

use super::{Dijkstra, SettledNode};
use crate::maze::{BORDER_COST, Cell, Maze};

impl Dijkstra {
    /// Finds the shortest path from the player to `goal` with no intermediate cell that `is_forbidden`.
    ///
    /// `step_cost(from, to)` must be at least `min_step_cost`, which scales the Manhattan distance into a consistent
    /// heuristic.
    #[inline]
    pub fn astar(
        &mut self,
        maze: &Maze,
        goal: Cell,
        min_step_cost: u32,
        step_cost: impl Fn(Cell, Cell) -> u32,
        is_forbidden: impl Fn(Cell) -> bool,
    ) -> Option<SettledNode> {
        let goal_position = maze.position_of(goal);
        self.restart([maze.player()]);
        while let Some(settled) = self.settle_next() {
            if settled.node == goal {
                return Some(settled);
            }
            let position = maze.position_of(settled.node);
            let (row_order, column_order) =
                (goal_position.row.cmp(&position.row), goal_position.column.cmp(&position.column));
            let approaches_goal = [row_order.is_lt(), column_order.is_gt(), row_order.is_gt(), column_order.is_lt()];
            for (next, approaches_goal) in maze.neighbors(settled.node).into_iter().zip(approaches_goal) {
                if maze.entry_cost(next) != BORDER_COST && (!is_forbidden(next) || next == goal) {
                    let cost = step_cost(settled.node, next);
                    let reduced_cost = if approaches_goal { cost - min_step_cost } else { cost + min_step_cost };
                    self.relax(&settled, next, reduced_cost, ());
                }
            }
        }
        None
    }
}
