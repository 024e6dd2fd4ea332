//! The messages between the tester and the bot, independent of the wire format.

/// Zero-based map coordinates, with the origin at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// The row, from 0.
    pub row: u16,
    /// The column, from 0.
    pub column: u16,
}

/// The direction of a move or of drilling. `direction as i32` is the statement's code for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards row 0.
    North,
    /// Away from column 0.
    East,
    /// Away from row 0.
    South,
    /// Towards column 0.
    West,
}

impl Direction {
    /// Every direction, in the order of its code.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];
}

/// The initial content of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// Rock, which can be drilled.
    Rock,
    /// An open cell without a coin, including the start.
    Open,
    /// An open cell with a coin.
    Coin,
}

/// The initial state of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The number of rows.
    pub height: usize,
    /// The number of columns.
    pub width: usize,
    /// The map, in row-major order.
    pub tiles: Vec<Tile>,
    /// The player's initial position.
    pub start: Position,
    /// T, the number of drilling steps that open a rock cell.
    pub drill_time: u8,
}

/// The tester's message before each move. Every position in it is within the map's bounds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    /// The cells that have collapsed since the last move.
    pub collapsed: Vec<Position>,
    /// The player's current position.
    pub position: Position,
}
