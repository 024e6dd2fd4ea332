//! The wire protocol: parses [`Setup`] and [`Turn`] messages in any [`Layout`], and writes the replies.
//!
//! The layout is detected by candidate elimination: every layout that matches the setup parses the turns in lockstep. A
//! candidate is eliminated by a parse error, or by an inconsistency with the game state while another candidate has
//! none. `docs/layouts.md` lists the rules and the ambiguous inputs.

mod candidate;
mod detector;
mod layout;
mod number;
mod play;
mod setup;
#[cfg(test)]
mod tests;
mod turn;
mod verbose_log;

use std::io::Read;

use anyhow::{Context, Result};

pub use layout::Layout;
pub use play::{Framing, play};

use crate::input::Input;
use crate::maze::{Direction, Setup, Turn};
use detector::LayoutDetector;
use setup::RawSetup;

/// Reads a game from a tester. It never blocks on input after a complete, consistent turn.
struct GameReader<R> {
    input: Input<R>,
    detector: LayoutDetector,
}

impl<R: Read> GameReader<R> {
    /// Reads the setup in `forced_layout` or, if that is `None`, in any layout. Returns `None` if the input is empty.
    /// The returned map has an exit and at least two cells.
    ///
    /// # Errors
    /// Invalid input, with its line number and cause, or an I/O error.
    fn open(source: R, forced_layout: Option<Layout>) -> Result<Option<(Self, Setup)>> {
        let mut input = Input::new(source);
        let layouts = forced_layout.map_or_else(Layout::all, |layout| vec![layout]);
        let format_location = |input: &Input<R>| format!("line {}, setup", input.line());
        let Some(raw_setup) = RawSetup::read(&mut input).with_context(|| format_location(&input))? else {
            return Ok(None);
        };
        let trailing_number = raw_setup.trailing_number;
        let layouts = raw_setup.match_layouts(&layouts).with_context(|| format_location(&input))?;
        let mut setup = raw_setup.map.finish(layouts[0].drill_time).with_context(|| format_location(&input))?;
        let mut detector = LayoutDetector::new(&setup, &layouts, trailing_number, input.line());
        // Only the first turn distinguishes `H W rows T` from `H T rows`.
        if layouts.iter().any(|matched| matched.drill_time != setup.drill_time) && detector.read_turn(&mut input)? {
            setup.drill_time = detector.selected().drill_time;
        }
        Ok(Some((Self { input, detector }, setup)))
    }

    /// Reads the current turn. Repeated calls return the same turn until [`GameReader::record_reply`]. Returns `None`
    /// if the input ends between turns.
    ///
    /// # Errors
    /// Invalid input, with its line number and cause, or an I/O error.
    fn read_turn(&mut self) -> Result<Option<&Turn>> {
        Ok(self.detector.read_turn(&mut self.input)?.then(|| &self.detector.selected().parser.turn))
    }

    /// Advances to the next turn. `reply` determines the player's expected position in it.
    fn record_reply(&mut self, reply: Direction) {
        self.detector.advance(reply);
    }

    /// The remaining candidate layouts, ordered by their number of differences from the default.
    fn layouts(&self) -> impl Iterator<Item = Layout> {
        self.detector.layouts()
    }
}
