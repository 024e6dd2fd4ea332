//! Validation of the tester's input, shared by the wire protocol and the library API.

use anyhow::{Context, Result, bail, ensure};

use super::{Position, Setup, Tile};

/// The maximum row count and column count of a map.
pub const MAX_SIDE: usize = 2000;

/// The maximum drilling time T. It keeps the cost of entering any cell within a `u8`.
pub const MAX_DRILL_TIME: u8 = 250;

/// The dimensions of a map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub height: usize,
    pub width: usize,
}

/// The role of a coordinate in a turn, which determines its bound and its name in error messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coordinate {
    CollapsedRow,
    CollapsedColumn,
    PlayerRow,
    PlayerColumn,
}

impl Coordinate {
    pub fn name(self) -> &'static str {
        match self {
            Self::CollapsedRow => "the row of a collapsed cell",
            Self::CollapsedColumn => "the column of a collapsed cell",
            Self::PlayerRow => "the player's row",
            Self::PlayerColumn => "the player's column",
        }
    }

    /// Returns `number` if it is within the bounds of a map of `size`.
    #[inline]
    pub fn validate(self, number: i32, size: Size) -> Result<u16> {
        let bound = if matches!(self, Self::CollapsedRow | Self::PlayerRow) { size.height } else { size.width };
        let is_in_bounds = (0..bound as i32).contains(&number);
        ensure!(is_in_bounds, "{} is {number}, which is out of range (0 to {})", self.name(), bound - 1);
        Ok(number as u16)
    }
}

/// Returns `count` if it is between 0 and the map's cell count.
#[inline]
pub fn validate_collapsed_count(count: i64, size: Size) -> Result<usize> {
    let cell_count = size.height * size.width;
    ensure!(count >= 0, "the count of collapsed cells is negative: {count}");
    ensure!(
        count as usize <= cell_count,
        "the count of collapsed cells is too large: {count} exceeds the map's {cell_count} cells"
    );
    Ok(count as usize)
}

/// Checks that a collapse lists as many columns as rows.
#[inline]
pub fn validate_column_count(row_count: usize, column_count: i64) -> Result<()> {
    ensure!(column_count == row_count as i64, "a collapse lists {row_count} rows but {column_count} columns");
    Ok(())
}

/// Returns `time` if it is between 1 and [`MAX_DRILL_TIME`].
pub fn validate_drill_time(time: i32) -> Result<u8> {
    ensure!(time != 0, "the drilling time T is missing or zero: it must be 1 to {MAX_DRILL_TIME}");
    ensure!(time > 0, "the drilling time T is {time}: it must be 1 to {MAX_DRILL_TIME}");
    ensure!(time <= MAX_DRILL_TIME.into(), "the drilling time T is too large: {time} exceeds {MAX_DRILL_TIME}");
    Ok(time as u8)
}

/// A map builder that validates each row as it is added.
#[derive(Default)]
pub struct MapRows {
    size: Size,
    tiles: Vec<Tile>,
    start: Option<Position>,
}

impl MapRows {
    /// The dimensions of the rows added so far.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Validates and appends a row.
    pub fn push(&mut self, text: &[u8]) -> Result<()> {
        let (Size { height: row, width }, length) = (self.size, text.len());
        ensure!(row < MAX_SIDE, "the map has too many rows: the limit is {MAX_SIDE}");
        for (column, &byte) in text.iter().enumerate().take(MAX_SIDE) {
            self.tiles.push(match byte {
                b'#' => Tile::Rock,
                b'.' => Tile::Open,
                b'*' => Tile::Coin,
                b'^' => {
                    let previous_start = self.start.replace(Position { row: row as u16, column: column as u16 });
                    ensure!(previous_start.is_none(), "a second start '^' in map row {row}, column {column}");
                    Tile::Open
                }
                _ => bail!(
                    "unknown character {:?} in map row {row}, column {column}: expected one of # . * ^",
                    String::from_utf8_lossy(&text[column..]).chars().next().unwrap_or_default(),
                ),
            });
        }
        ensure!(length <= MAX_SIDE, "map row {row} is too long: the limit is {MAX_SIDE} cells");
        ensure!(row == 0 || length == width, "ragged map: row {row} has {length} cells, row 0 has {width}");
        self.size = Size { height: row + 1, width: length };
        Ok(())
    }

    /// Builds the setup. The map must have a start, an exit and at least two cells.
    pub fn finish(self, drill_time: u8) -> Result<Setup> {
        let Self { size: Size { height, width }, tiles, start } = self;
        let start = start.context("the map has no start '^'")?;
        ensure!(tiles.len() > 1, "the map has only one cell, so no move is possible");
        let border_columns = tiles.chunks(width).flat_map(|row| [&row[0], &row[width - 1]]);
        let border_rows = tiles[..width].iter().chain(&tiles[tiles.len() - width..]);
        let has_exit = border_columns.chain(border_rows).any(|&tile| tile != Tile::Rock);
        ensure!(has_exit, "the map has no exit: no cell on its border is open");
        Ok(Setup { height, width, tiles, start, drill_time })
    }
}

impl Setup {
    pub fn size(&self) -> Size {
        Size { height: self.height, width: self.width }
    }
}
