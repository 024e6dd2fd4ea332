//! Depth-limited breadth-first search (BFS) on the grid, which matches how a collapse spreads.

use crate::maze::{Cell, Maze};

/// A reusable BFS. It runs once per open cell, so its inner loop is branchless.
#[derive(Clone, Debug)]
pub struct Bfs {
    visited: Vec<bool>,
    cells: Vec<Cell>,
}

impl Bfs {
    /// Allocates a search for the size of `maze`.
    pub fn new(maze: &Maze) -> Self {
        Self { visited: vec![false; maze.cell_count()], cells: Vec::new() }
    }

    /// Searches from distinct `sources` through cells that satisfy `is_passable`, and returns the visited cells.
    ///
    /// `should_expand` receives the visited count before each layer, and ends the search by returning false.
    #[inline]
    pub fn search(
        &mut self,
        maze: &Maze,
        sources: &[Cell],
        is_passable: impl Fn(Cell) -> bool,
        mut should_expand: impl FnMut(usize) -> bool,
    ) -> &[Cell] {
        let (mut start, mut count) = (0, sources.len());
        self.ensure_capacity(count);
        self.cells[..count].copy_from_slice(sources);
        for &cell in sources {
            self.visited[cell as usize] = true;
        }
        while should_expand(count) {
            let layer = start..count;
            start = count;
            self.ensure_capacity(count + 4 * layer.len());
            for index in layer {
                for next in maze.neighbors(self.cells[index]) {
                    #[expect(clippy::needless_bitwise_bool, reason = "a branch here would be mispredicted")]
                    let is_new = is_passable(next) & !self.visited[next as usize];
                    self.visited[next as usize] |= is_new;
                    self.cells[count] = next;
                    count += usize::from(is_new);
                }
            }
        }
        for &cell in &self.cells[..count] {
            self.visited[cell as usize] = false;
        }
        &self.cells[..count]
    }

    /// Returns `sources` and the open cells within `depth` steps of them.
    #[inline]
    pub fn search_within(&mut self, maze: &Maze, sources: &[Cell], depth: u32) -> &[Cell] {
        let mut layers = 0..depth;
        self.search(maze, sources, |cell| maze.is_open(cell), |_| layers.next().is_some())
    }

    /// Returns the connected component of `source`, nearest first, and the distance of its farthest cell.
    #[inline]
    pub fn search_component(
        &mut self,
        maze: &Maze,
        source: Cell,
        is_passable: impl Fn(Cell) -> bool,
    ) -> (&[Cell], u32) {
        let (mut previous_count, mut callback_count) = (0, 0);
        let cells = self.search(maze, &[source], is_passable, |count| {
            callback_count += 1;
            std::mem::replace(&mut previous_count, count) < count
        });
        // One callback preceded the first layer, and one followed the empty last layer.
        (cells, callback_count - 2)
    }

    #[inline]
    fn ensure_capacity(&mut self, count: usize) {
        if self.cells.len() < count {
            self.cells.resize(count, 0);
        }
    }
}
