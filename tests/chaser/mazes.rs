//! Seeded maze generation (randomized depth-first search plus random openings) for the tests and the benchmark.

use std::collections::VecDeque;
use std::fmt;

/// The distance to a square that cannot be reached.
pub const UNREACHABLE: usize = usize::MAX;

/// The `SplitMix64` pseudorandom number generator.
pub struct SplitMix64(pub u64);

impl SplitMix64 {
    pub fn next_below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        (bits ^ bits >> 31) as usize % bound
    }

    pub fn choose<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        (!choices.is_empty()).then(|| choices[self.next_below(choices.len())])
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Style {
    /// Corridors with few cycles.
    Corridors,
    /// Corridors with many cycles.
    Loops,
    /// Independent random walls, which can disconnect the maze.
    Rubble,
    /// A single room with few walls.
    Hall,
}

pub const STYLES: [Style; 4] = [Style::Corridors, Style::Loops, Style::Rubble, Style::Hall];

/// A maze whose squares are indexed in row-major order.
#[derive(Clone)]
pub struct Maze {
    pub width: usize,
    pub open: Vec<bool>,
}

impl Maze {
    /// Generates a maze with up to `exit_count` open border squares. `height` and `width` must be at least 3.
    pub fn generate(style: Style, height: usize, width: usize, exit_count: usize, rng: &mut SplitMix64) -> Self {
        let mut maze = Self { width, open: vec![false; height * width] };
        let (border, interior): (Vec<_>, Vec<_>) = (0..height * width).partition(|&square| maze.is_on_border(square));
        let (has_corridors, percent_opened) = match style {
            Style::Corridors => (true, 2),
            Style::Loops => (true, 15),
            Style::Rubble => (false, 70),
            Style::Hall => (false, 95),
        };
        let mut stack = Vec::from_iter(rng.choose(&interior).filter(|_| has_corridors));
        while let Some(&square) = stack.last() {
            maze.open[square] = true;
            let can_carve =
                |&next: &usize| !maze.open[next] && !maze.is_on_border(next) && maze.open_neighbors(next).count() == 1;
            match rng.choose(&maze.neighbors(square).filter(can_carve).collect::<Vec<_>>()) {
                Some(next) => stack.push(next),
                None => drop(stack.pop()),
            }
        }
        for square in interior {
            maze.open[square] |= rng.next_below(100) < percent_opened;
        }
        for _ in 0..exit_count {
            maze.open[border[rng.next_below(border.len())]] = true;
        }
        maze
    }

    fn neighbors(&self, square: usize) -> impl Iterator<Item = usize> {
        let column = square % self.width;
        let north = square.checked_sub(self.width);
        let south = Some(square + self.width).filter(|&south| south < self.open.len());
        let (west, east) = ((column > 0).then(|| square - 1), (column + 1 < self.width).then_some(square + 1));
        [north, east, south, west].into_iter().flatten()
    }

    /// The adjacent squares that are not walls.
    pub fn open_neighbors(&self, square: usize) -> impl Iterator<Item = usize> {
        self.neighbors(square).filter(|&next| self.open[next])
    }

    pub fn is_on_border(&self, square: usize) -> bool {
        self.neighbors(square).count() < 4
    }

    pub fn open_squares(&self) -> Vec<usize> {
        (0..self.open.len()).filter(|&square| self.open[square]).collect()
    }

    pub fn compute_distances(&self, start: usize) -> Vec<usize> {
        let mut distances = vec![UNREACHABLE; self.open.len()];
        distances[start] = 0;
        let mut queue = VecDeque::from([start]);
        while let Some(square) = queue.pop_front() {
            for next in self.open_neighbors(square) {
                if distances[next] == UNREACHABLE {
                    distances[next] = distances[square] + 1;
                    queue.push_back(next);
                }
            }
        }
        distances
    }

    /// Returns a distance table for each open border square.
    pub fn compute_exit_distances(&self) -> Vec<Vec<usize>> {
        self.open_squares()
            .into_iter()
            .filter(|&exit| self.is_on_border(exit))
            .map(|exit| self.compute_distances(exit))
            .collect()
    }
}

#[derive(Clone)]
pub struct Case {
    pub maze: Maze,
    pub a: usize,
    pub b: usize,
    pub speed: usize,
}

/// Returns the number of moves in which A escapes by a shortest path to an exit that B cannot reach in time. This is an
/// upper bound: optimal play can be faster, and can win when this returns `None`.
pub fn solve_as_race(exit_distances: &[Vec<usize>], a: usize, b: usize, speed: usize) -> Option<usize> {
    let winning_exits =
        exit_distances.iter().filter(|distances| distances[a] != UNREACHABLE && distances[b] > distances[a] * speed);
    winning_exits.map(|distances| distances[a] + 1).min()
}

/// The plain input format, with a row count.
impl fmt::Display for Case {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut symbols: Vec<_> = self.maze.open.iter().map(|&open| if open { '.' } else { 'X' }).collect();
        (symbols[self.a], symbols[self.b]) = ('A', 'B');
        let rows: Vec<_> = symbols.chunks(self.maze.width).map(String::from_iter).collect();
        writeln!(formatter, "{}\n{}\n{}", rows.len(), rows.join("\n"), self.speed)
    }
}
