//! The library API: the statement's class, which validates its arguments and delegates to the bot.

use std::time::Instant;

use anyhow::Result;

use crate::bot::Bot;
use crate::input::is_space;
use crate::maze::checks::Coordinate::{CollapsedColumn, CollapsedRow, PlayerColumn, PlayerRow};
use crate::maze::checks::{MapRows, Size, validate_collapsed_count, validate_column_count, validate_drill_time};
use crate::maze::{Direction, Position, Setup, Turn};
use crate::schedule::Clock;
use crate::settings::Settings;

/// A player for one game, with the methods of the statement's class.
///
/// It measures its own time: the time spent in its methods, plus short intervals between calls, which count as I/O
/// latency. Longer intervals, as when the caller pauses or renders, are not counted.
#[derive(Debug)]
pub struct CollapsingMaze {
    pub(crate) bot: Bot,
    size: Size,
    /// Reused between calls to avoid allocation.
    turn: Turn,
}

impl CollapsingMaze {
    /// Starts a game with the default settings. The rows of `maze` consist of `#`, `.`, `*` and one `^`. `t` is the
    /// number of steps needed to drill a cell.
    ///
    /// # Errors
    /// If `maze` is ragged, contains another character, has no start or no exit, or has more than 2,000 rows or
    /// columns; or if `t` is not between 1 and 250.
    pub fn init(maze: &[impl AsRef<str>], t: i32) -> Result<Self> {
        Self::with_settings(maze, t, &Settings::default())
    }

    /// Like [`CollapsingMaze::init`], with the given `settings`.
    ///
    /// # Errors
    /// The errors of `init`; or if `settings.effort` is negative or `settings.time_limit` is not positive.
    pub fn with_settings(maze: &[impl AsRef<str>], t: i32, settings: &Settings) -> Result<Self> {
        let mut map = MapRows::default();
        for row in maze {
            map.push(row.as_ref().trim_matches(is_space).as_bytes())?;
        }
        Self::start(&map.finish(validate_drill_time(t)?)?, settings)
    }

    pub(crate) fn start(setup: &Setup, settings: &Settings) -> Result<Self> {
        settings.validate()?;
        let bot = Bot::new(setup, settings, Clock::start(Instant::now));
        Ok(Self { bot, size: setup.size(), turn: Turn::default() })
    }

    /// The statement's `move`. `rows` and `columns` list the cells that collapsed in the last step, and `row` and
    /// `column` are the player's position, all zero-based. Returns the direction in which to move or drill.
    ///
    /// # Errors
    /// If `rows` and `columns` differ in length, or a coordinate is out of range. The game state is then unchanged.
    pub fn make_move(&mut self, rows: &[i32], columns: &[i32], row: i32, column: i32) -> Result<Direction> {
        let count = validate_collapsed_count(rows.len() as i64, self.size)?;
        validate_column_count(count, columns.len() as i64)?;
        self.turn.collapsed.clear();
        for (&row, &column) in rows.iter().zip(columns) {
            let (row, column) = (CollapsedRow.validate(row, self.size)?, CollapsedColumn.validate(column, self.size)?);
            self.turn.collapsed.push(Position { row, column });
        }
        let (row, column) = (PlayerRow.validate(row, self.size)?, PlayerColumn.validate(column, self.size)?);
        self.turn.position = Position { row, column };
        Ok(self.bot.play_turn(&self.turn))
    }
}
