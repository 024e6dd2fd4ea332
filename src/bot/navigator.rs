//! Plans a grid path to the goal with A*, follows it, and detects when it becomes invalid.

use super::ReplanReason;
use crate::maze::{Cell, Direction};
use crate::search::Dijkstra;
use crate::world::World;

/// Whether the current path can still be followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathStatus {
    Continue(Direction),
    Replan(ReplanReason),
}

/// The path to the current goal.
#[derive(Clone, Debug)]
pub struct Navigator {
    /// The remaining cells in reverse order, so that the next one is last.
    path: Vec<Cell>,
    /// Indexed by cell: whether it is on `path` and has not collapsed since the path was planned.
    is_intact: Vec<bool>,
}

impl Navigator {
    pub fn new(world: &World) -> Self {
        Self { path: Vec::new(), is_intact: vec![false; world.maze.cell_count()] }
    }

    /// The remaining cells, in order.
    pub fn path(&self) -> impl Iterator<Item = Cell> {
        self.path.iter().rev().copied()
    }

    /// Advances the path to the player's cell, and returns the next move or the reason to replan.
    ///
    /// A long path is blocked often and is slow to plan, so while `is_exiting` it is kept until its next cell is
    /// blocked.
    pub fn advance_path(&mut self, world: &World, is_exiting: bool) -> PathStatus {
        if self.path.last() == Some(&world.maze.player()) {
            self.is_intact[world.maze.player() as usize] = false;
            self.path.pop();
        }
        let mut is_blocked = false;
        for &cell in world.changed_cells().iter().filter(|&&cell| !world.maze.is_open(cell)) {
            is_blocked |= std::mem::take(&mut self.is_intact[cell as usize]);
        }
        if (is_blocked && !is_exiting) || self.path.last().is_some_and(|&next| !self.is_intact[next as usize]) {
            return PathStatus::Replan(ReplanReason::PathBlocked);
        }
        match self.next_direction(world) {
            Some(direction) => PathStatus::Continue(direction),
            None if self.path.is_empty() => PathStatus::Replan(ReplanReason::GoalReached),
            None => PathStatus::Replan(ReplanReason::UnexpectedPosition),
        }
    }

    /// Plans the path to a goal, and returns its first move.
    pub fn plan_path(&mut self, goal: Cell, world: &World, search: &mut Dijkstra) -> Direction {
        let (maze, hazard_map) = (&world.maze, &world.hazard_map);
        let step_cost = |from, to| hazard_map.step_cost(from, to, maze);
        for cell in self.path.drain(..) {
            self.is_intact[cell as usize] = false;
        }
        if let Some(end) =
            search.astar(maze, goal, hazard_map.min_weight(), step_cost, |cell| world.coins.is_exit(cell))
        {
            self.path.extend(search.trace_path_back(&end));
            self.path.pop();
        }
        if self.path.is_empty() {
            // The player is on the exit, and must leave it and reenter to end the game.
            self.path.extend(maze.neighbors(maze.player()).into_iter().min_by_key(|&cell| maze.entry_cost(cell)));
        }
        for &cell in &self.path {
            self.is_intact[cell as usize] = true;
        }
        self.next_direction(world).unwrap_or(Direction::East)
    }

    fn next_direction(&self, world: &World) -> Option<Direction> {
        let next = *self.path.last()?;
        let index = world.maze.neighbors(world.maze.player()).iter().position(|&cell| cell == next)?;
        Some(Direction::ALL[index])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Tuning;
    use crate::testing::{parse_setup, turn_without_collapse};

    #[test]
    fn collapse_on_path_replans_immediately_or_on_arrival_when_exiting() {
        for (is_exiting, steps_before_blocked) in [(false, 1), (true, 5)] {
            let (mut world, mut search) =
                World::new(&parse_setup(&["#########", "^........", "#########"], 9), &Tuning::default());
            let start = world.maze.player();
            let mut navigator = Navigator::new(&world);
            let mut status = PathStatus::Continue(navigator.plan_path(start + 8, &world, &mut search));
            let mut collapsed = vec![world.maze.position_of(start + 6)];
            while let PathStatus::Continue(direction) = status {
                world.apply_move(direction);
                let mut turn = turn_without_collapse(&world.maze);
                turn.collapsed.append(&mut collapsed);
                world.apply_turn(&turn, &mut search);
                status = navigator.advance_path(&world, is_exiting);
            }
            assert_eq!(
                (status, world.estimates.step_count()),
                (PathStatus::Replan(ReplanReason::PathBlocked), steps_before_blocked)
            );
        }
    }
}
