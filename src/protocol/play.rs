//! The turn loop: reads a turn, computes the bot's move and writes it.

use std::io::{self, Read, Write};

use anyhow::Result;

use super::verbose_log::VerboseLog;
use super::{GameReader, Layout};
use crate::{CollapsingMaze, Settings};

/// How a tester frames its messages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Framing {
    /// The layout, or `None` to detect it.
    pub layout: Option<Layout>,
    /// Whether the tester waits for a reply to the setup.
    pub init_reply: bool,
}

/// Plays one game against a tester, until `input` ends. If `log` is given, it receives the `--verbose` output.
///
/// ```
/// use collapsing_maze::{Framing, Settings, play};
///
/// let (game, mut replies) = ("3\n####\n^*..\n####\n10\n0\n0\n1 0\n", Vec::new());
/// play(game.as_bytes(), &mut replies, &Settings::default(), Framing::default(), None)?;
/// assert_eq!(replies, b"1\n");
/// # anyhow::Ok(())
/// ```
///
/// # Errors
/// Invalid `settings`; invalid input, with its line number and cause; or an [`io::Error`] from either stream.
pub fn play(
    input: impl Read,
    mut output: impl Write,
    settings: &Settings,
    framing: Framing,
    log: Option<&mut dyn Write>,
) -> Result<()> {
    if framing.init_reply {
        write_digit(&mut output, 0)?;
    }
    let Some((mut reader, setup)) = GameReader::open(input, framing.layout)? else { return Ok(()) };
    let mut verbose_log = log.map(|log| VerboseLog::start(&setup, log));
    let mut bot = CollapsingMaze::start(&setup, settings)?.bot;
    while let Some(turn) = reader.read_turn()? {
        let reply = bot.play_turn(turn);
        // Log before replying, because a tester may kill the process as soon as it has the last reply.
        if let Some(verbose_log) = &mut verbose_log {
            verbose_log.log_turn(&mut bot, reader.layouts());
        }
        write_digit(&mut output, reply as u8)?;
        reader.record_reply(reply);
    }
    Ok(())
}

fn write_digit(output: &mut impl Write, digit: u8) -> io::Result<()> {
    output.write_all(&[b'0' + digit, b'\n'])?;
    output.flush()
}
