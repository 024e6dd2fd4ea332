//! A bot for `TopCoder`'s `CollapsingMaze`, and an exact solver for its Chaser, with the statements' own signatures.
//!
//! [`CollapsingMaze`] plays one game. Each turn, pass it the collapsed cells and the player's position:
//!
//! ```
//! use collapsing_maze::{CollapsingMaze, Direction};
//!
//! let mut player = CollapsingMaze::init(&["#####", "^.*..", "#####"], 10)?;
//! assert_eq!(player.make_move(&[], &[], 1, 0)?, Direction::East);
//! assert_eq!(player.make_move(&[1], &[3], 1, 1)? as i32, 1);
//! assert!(player.make_move(&[], &[], 9, 9).is_err());
//! # anyhow::Ok(())
//! ```
//!
//! [`Settings`] select the strategy, the effort, the time limit and the tuning parameters:
//!
//! ```
//! use collapsing_maze::{CollapsingMaze, Settings};
//!
//! let mut settings = Settings { time_limit: Some(2.0), ..Settings::default() };
//! settings.tuning.set("caution", 1.0)?;
//! let player = CollapsingMaze::with_settings(&["^*."], 10, &settings)?;
//! # anyhow::Ok(())
//! ```
//!
//! [`chase`] returns the number of moves that A needs to escape, or `None` if it cannot:
//!
//! ```
//! assert_eq!(collapsing_maze::chase(&["XXXXXXXXXX", "....A....B", "XXXXXXXXXX"], 2)?, Some(5));
//! # anyhow::Ok(())
//! ```
//!
//! [`play`] and [`chaser::run`] do the same on text streams, as the `collapsing-maze` binary does.

mod bot;
pub mod chaser;
mod game;
mod input;
mod maze;
mod protocol;
mod random;
mod risk;
mod route;
mod schedule;
mod search;
mod settings;
mod strategy;
#[cfg(test)]
mod testing;
mod tuning;
mod world;

pub use chaser::chase;
pub use game::CollapsingMaze;
pub use maze::Direction;
pub use protocol::{Framing, Layout, play};
pub use settings::Settings;
pub use strategy::StrategyKind;
pub use tuning::Tuning;
