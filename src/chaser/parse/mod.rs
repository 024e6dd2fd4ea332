//! Streaming parser for Chaser cases, in the plain format and in the format of the statement's examples.

mod comment;
mod lexer;
mod maze_builder;

use std::io::{self, Read};

use anyhow::{Result, anyhow, bail, ensure};

use super::case::{Case, MAX_SIDE};
use crate::input::{Input, is_space};
use comment::Comment;
pub use lexer::ExpectedAnswer;
use lexer::{Lexer, QUOTES, format_integer_error, is_closing_bracket, is_opening_bracket};
use maze_builder::{MazeBuilder, VALID_CHARACTERS_HINT};

/// The maximum size of the text before the first case. The full statement fits, and an unbounded stream without a case
/// is rejected.
const MAX_PREAMBLE_BYTES: usize = 1 << 13;

/// The maximum number of bytes of a line that are classified at a time.
const MAX_COMMENT_BYTES: usize = 1 << 12;

/// Overwrites `case` with the maze in `rows` and with `speed`.
pub fn parse_rows(rows: &[impl AsRef<str>], speed: u32, case: &mut Case) -> Result<()> {
    let mut builder = MazeBuilder::new(case);
    for row in rows {
        builder.push_row(row.as_ref().trim_matches(is_space))?;
    }
    builder.finish()?;
    ensure!(speed > 0, "{}", format_integer_error("speed", "0"));
    case.speed = speed;
    Ok(())
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    /// Whitespace-separated tokens.
    Plain,
    /// A list in brackets, as in the statement.
    Example,
}

/// Reads a sequence of cases.
pub struct Parser<R> {
    lexer: Lexer<R>,
    case_count: u64,
    /// The previous case's format, which determines whether other text is a comment or an error.
    previous_format: Option<Format>,
    /// Whether plain cases start with a row count. Set by the first plain case.
    uses_row_counts: Option<bool>,
    expected: Option<ExpectedAnswer>,
}

impl<R: Read> Parser<R> {
    pub fn new(source: R) -> Self {
        Self {
            lexer: Lexer { input: Input::new(source) },
            case_count: 0,
            previous_format: None,
            uses_row_counts: None,
            expected: None,
        }
    }

    pub fn source_mut(&mut self) -> &mut R {
        self.lexer.input.source_mut()
    }

    /// The `Returns:` value that the last [`Parser::read_case`] call read before its case. It belongs to the preceding
    /// case.
    pub fn previous_expected_answer(&self) -> Option<ExpectedAnswer> {
        self.expected
    }

    /// Overwrites `case` with the next case. Returns false at the end of the input.
    pub fn read_case(&mut self, case: &mut Case) -> Result<bool> {
        let has_case = self.read_any_format(case).map_err(|error| {
            // I/O errors keep their type, so that callers can distinguish a broken pipe from invalid input.
            if error.is::<io::Error>() { error } else { anyhow!("case {}: {error}", self.case_count + 1) }
        })?;
        self.case_count += 1;
        Ok(has_case)
    }

    fn read_any_format(&mut self, case: &mut Case) -> Result<bool> {
        let Some(format) = self.skip_to_case()? else { return Ok(false) };
        let mut builder = MazeBuilder::new(case);
        let rows = if format == Format::Example { self.read_list(&mut builder) } else { self.read_plain(&mut builder) };
        let speed = rows.and_then(|()| builder.finish()).and_then(|()| self.lexer.read_positive_integer("speed"));
        case.speed = speed.map_err(|error| self.add_line_number(error))?;
        self.previous_format = Some(format);
        Ok(true)
    }

    fn add_line_number(&self, error: anyhow::Error) -> anyhow::Error {
        if error.is::<io::Error>() { error } else { anyhow!("{error} (line {})", self.lexer.input.line()) }
    }

    /// Skips comments and the opening bracket, if any, up to the next case, and returns its format.
    fn skip_to_case(&mut self) -> Result<Option<Format>> {
        self.expected = None;
        if self.previous_format == Some(Format::Example) {
            self.lexer.skip_comma()?;
        }
        let mut remaining_bytes = if self.previous_format.is_none() { MAX_PREAMBLE_BYTES } else { usize::MAX };
        // The first character and line number of the last comment, if it may be a mistyped first row.
        let mut suspect_char = None;
        while let Some(first_byte) = self.lexer.input.skip_spaces()? {
            if self.lexer.skip_example_label()? || first_byte.eq_ignore_ascii_case(&b'R') && self.read_returns()? {
                suspect_char = None;
                continue;
            }
            let in_brackets = is_opening_bracket(first_byte);
            self.lexer.input.consume(in_brackets.into());
            let is_case =
                self.previous_format == Some(Format::Plain) || in_brackets && self.lexer.skip_spaces_to_quote()?;
            let Some(comment) = (if is_case { None } else { self.peek_comment(in_brackets)? }) else {
                if in_brackets {
                    return Ok(Some(Format::Example));
                }
                if let Some((character, line)) = suspect_char.filter(|_| !is_number_start(first_byte)) {
                    bail!("unknown character {character:?}; {VALID_CHARACTERS_HINT} (line {line})");
                }
                return Ok(Some(Format::Plain));
            };
            suspect_char = comment.suspect_char.map(|character| (character, self.lexer.input.line()));
            self.lexer.input.consume(comment.length);
            remaining_bytes = remaining_bytes.saturating_sub(comment.length + 1);
            ensure!(remaining_bytes > 0, "no case found in the first {MAX_PREAMBLE_BYTES} bytes");
        }
        ensure!(
            self.previous_format.is_some() || remaining_bytes == MAX_PREAMBLE_BYTES,
            "the input contains text, but no case"
        );
        Ok(None)
    }

    fn peek_comment(&mut self, in_brackets: bool) -> io::Result<Option<Comment>> {
        let is_in_line = |byte| byte != b'\n' && byte != b'\r' && !is_opening_bracket(byte);
        let line = self.lexer.input.peek_while(MAX_COMMENT_BYTES, is_in_line)?;
        Ok(if line.is_empty() { None } else { Comment::parse_prefix(line, in_brackets) })
    }

    /// Consumes and records a `Returns:` value. Returns whether there was one.
    fn read_returns(&mut self) -> Result<bool> {
        let Some(expected) = self.lexer.read_expected_answer()? else { return Ok(false) };
        match (self.expected, expected) {
            // The statement's method definition also contains "Returns:".
            _ if self.previous_format.is_none() => {}
            (None, _) => self.expected = Some(expected),
            (Some(_), ExpectedAnswer::Integer(_)) => {
                return Err(self.add_line_number(anyhow!("a Returns: value has no case before it")));
            }
            (Some(_), ExpectedAnswer::Invalid) => {}
        }
        Ok(true)
    }

    /// Reads `3 XXX .AB XXX`, with or without the row count.
    fn read_plain(&mut self, builder: &mut MazeBuilder) -> Result<()> {
        let has_row_count = self.lexer.input.peek()?.is_some_and(is_number_start);
        match (*self.uses_row_counts.get_or_insert(has_row_count), has_row_count) {
            (true, false) => {
                bail!("expected the row count, as in the first case, got {}", self.lexer.describe_next_token()?)
            }
            (false, true) => {
                bail!("expected a row, as the first case has no row count, got {}", self.lexer.describe_next_token()?)
            }
            _ => {}
        }
        let row_count =
            if has_row_count { Some(self.lexer.read_positive_integer("row count")? as usize) } else { None };
        ensure!(row_count.is_none_or(|count| count <= MAX_SIDE), "the row count exceeds the limit of {MAX_SIDE}");
        while self.lexer.input.skip_spaces()?.is_some_and(|byte| !is_number_start(byte)) {
            if row_count == Some(builder.height()) {
                bail!(
                    "the row count is {}, but {} follows the last row",
                    builder.height(),
                    self.lexer.describe_next_token()?
                );
            }
            builder.read_row(&mut self.lexer, false)?;
        }
        match row_count {
            Some(row_count) if row_count != builder.height() => {
                bail!("the row count is {row_count}, but the maze has {}", builder.height())
            }
            _ => Ok(()),
        }
    }

    /// Reads `"XXX", ".AB", "XXX" },` after the opening bracket.
    fn read_list(&mut self, builder: &mut MazeBuilder) -> Result<()> {
        loop {
            self.lexer.input.skip_spaces()?;
            let is_quoted = self.lexer.input.skip_any(QUOTES)?;
            match self.lexer.input.peek()? {
                None => bail!("the input ends before the closing bracket"),
                Some(byte) if !is_quoted && is_closing_bracket(byte) => break,
                Some(byte) if !is_quoted && is_number_start(byte) => bail!("the closing bracket is missing"),
                _ => builder.read_row(&mut self.lexer, true)?,
            }
            ensure!(!is_quoted || self.lexer.input.skip_any(QUOTES)?, "row {} has no closing quote", builder.height());
            self.lexer.skip_comma()?;
        }
        self.lexer.input.consume(1);
        Ok(self.lexer.skip_comma()?)
    }
}

/// Includes signs, so that a negative speed is reported as an invalid speed and not as an invalid row.
fn is_number_start(byte: u8) -> bool {
    byte.is_ascii_digit() || byte == b'-' || byte == b'+'
}
