//! Breadth-first search (BFS) over the open squares of a maze.

use crate::chaser::case::{Case, Direction, Square};

/// Reusable BFS state. A search takes time proportional to the number of squares that it visits.
pub struct Bfs<'a> {
    case: &'a Case,
    /// The squares visited by the last search, in BFS order. Also serves as the queue.
    visited: Vec<Square>,
    /// The distance from the last search's start, by square index; `None` if not visited.
    distances: Vec<Option<u32>>,
}

impl<'a> Bfs<'a> {
    pub fn new(case: &'a Case) -> Self {
        Self { case, visited: Vec::new(), distances: vec![None; case.rows.len() * case.width] }
    }

    /// Returns the squares at a distance of at most `max_distance` from `start`.
    pub fn find_reachable(&mut self, start: Square, max_distance: u32) -> Vec<Square> {
        self.find_nearest_within(start, max_distance, |_| false);
        self.visited.clone()
    }

    /// Returns the square nearest to `start` that satisfies `is_goal`.
    pub fn find_nearest(&mut self, start: Square, is_goal: impl Fn(Square) -> bool) -> Option<Square> {
        self.find_nearest_within(start, u32::MAX, is_goal)
    }

    /// Returns a shortest path from `from` to `to`, which must be connected.
    pub fn find_path(&mut self, mut from: Square, to: Square) -> Vec<Direction> {
        self.find_nearest(to, |square| square == from);
        let distance = |square| self.case.contains(square).then(|| self.distances[square.index(self.case.width)])?;
        let mut path = Vec::new();
        for remaining_steps in (0..distance(from).unwrap_or(0)).rev() {
            path.extend(Direction::ALL.into_iter().find(|&step| distance(from.step(step)) == Some(remaining_steps)));
            from = from.step(path[path.len() - 1]);
        }
        path
    }

    /// Returns the square nearest to `start` that satisfies `is_goal`, at a distance of at most `max_distance`.
    pub fn find_nearest_within(
        &mut self,
        start: Square,
        max_distance: u32,
        is_goal: impl Fn(Square) -> bool,
    ) -> Option<Square> {
        let width = self.case.width;
        self.visited.drain(..).for_each(|square| self.distances[square.index(width)] = None);
        self.visited.push(start);
        self.distances[start.index(width)] = Some(0);
        let mut current = 0;
        while let Some(&square) = self.visited.get(current) {
            if is_goal(square) {
                return Some(square);
            }
            let distance = self.distances[square.index(width)].map(|distance| distance + 1);
            for next in Direction::ALL.map(|step| square.step(step)) {
                if distance <= Some(max_distance)
                    && self.case.is_open(next)
                    && self.distances[next.index(width)].is_none()
                {
                    self.distances[next.index(width)] = distance;
                    self.visited.push(next);
                }
            }
            current += 1;
        }
        None
    }
}
