//! One Chaser test case: the maze, both players' squares and B's speed.

/// The maximum row count and column count of a maze.
pub const MAX_SIDE: usize = 128;

/// Zero-based coordinates, with the origin at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Square {
    pub row: u8,
    pub column: u8,
}

impl Square {
    pub fn new(row: usize, column: usize) -> Self {
        Self { row: row as u8, column: column as u8 }
    }

    /// The adjacent square in `direction`. A coordinate below 0 wraps to 255, which is out of bounds in every maze.
    pub fn step(self, direction: Direction) -> Self {
        let Self { row, column } = self;
        match direction {
            Direction::North => Self { row: row.wrapping_sub(1), column },
            Direction::East => Self { row, column: column + 1 },
            Direction::South => Self { row: row + 1, column },
            Direction::West => Self { row, column: column.wrapping_sub(1) },
        }
    }

    /// The direction from this square to `other`, if they are adjacent.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&step| self.step(step) == other)
    }

    /// The row-major index in an array with `width` columns.
    pub fn index(self, width: usize) -> usize {
        usize::from(self.row) * width + usize::from(self.column)
    }
}

/// The direction of a step. North is towards row 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

/// The squares of both players.
#[derive(Clone, Copy)]
pub struct Players {
    pub a: Square,
    pub b: Square,
}

/// A position with A to move.
#[derive(Clone, Debug, Default)]
pub struct Case {
    /// One bitmask per row of the squares that are not walls. Column 0 is the least significant bit.
    pub rows: Vec<u128>,
    pub width: usize,
    pub a: Square,
    pub b: Square,
    /// At least 1. Parsing saturates at `u32::MAX`, which exceeds every distance in a maze.
    pub speed: u32,
}

impl Case {
    pub fn players(&self) -> Players {
        Players { a: self.a, b: self.b }
    }

    pub fn contains(&self, square: Square) -> bool {
        usize::from(square.row) < self.rows.len() && usize::from(square.column) < self.width
    }

    pub fn is_open(&self, square: Square) -> bool {
        self.contains(square) && self.rows[usize::from(square.row)] >> square.column & 1 == 1
    }

    /// Whether `square` is in the first or last row or column, so that one step leaves the maze.
    pub fn is_on_border(&self, square: Square) -> bool {
        let (row, column) = (usize::from(square.row), usize::from(square.column));
        row == 0 || column == 0 || row + 1 == self.rows.len() || column + 1 == self.width
    }
}
