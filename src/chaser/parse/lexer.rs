//! The lexer for Chaser's input: whitespace, quotes, integers and labels.

use std::io::{self, Read};

use anyhow::{Result, ensure};

use crate::input::{Input, UNICODE_SPACES};

/// ASCII quotes, and the typographic quotes that word processors and chat programs substitute for them.
pub const QUOTES: &[char] = &['"', '\'', '\u{201c}', '\u{201d}', '\u{2018}', '\u{2019}'];

/// The maximum length of an integer token.
const MAX_DIGITS: usize = 10_000;

/// The label before an example's expected answer.
pub const RETURNS_LABEL: &[u8] = b"Returns:";

/// The hyphen, and the minus sign and en dash that word processors substitute for it.
const MINUS_SIGNS: &[char] = &['-', '\u{2212}', '\u{2013}'];

/// The maximum length of a token quoted in an error message.
const MAX_QUOTED_BYTES: usize = 20;

pub fn is_opening_bracket(byte: u8) -> bool {
    byte == b'{' || byte == b'['
}

pub fn is_closing_bracket(byte: u8) -> bool {
    byte == b'}' || byte == b']'
}

fn is_token_byte(byte: u8) -> bool {
    !byte.is_ascii_whitespace()
}

/// The value after a `Returns:` label.
#[derive(Clone, Copy)]
pub enum ExpectedAnswer {
    Integer(i64),
    Invalid,
}

/// Splits the input into tokens. It reads past the end of a line only when it needs the next token, so interactive
/// input does not block.
pub struct Lexer<R> {
    pub input: Input<R>,
}

impl<R: Read> Lexer<R> {
    pub fn skip_comma(&mut self) -> io::Result<()> {
        self.skip_optional_byte(b',')
    }

    /// Consumes whitespace, and then `byte` if it is next.
    #[inline]
    fn skip_optional_byte(&mut self, byte: u8) -> io::Result<()> {
        let found = self.input.skip_spaces()? == Some(byte);
        self.input.consume(found.into());
        Ok(())
    }

    /// Whether the next character is a non-ASCII space or, if `in_list`, list punctuation.
    pub fn is_at_row_end(&mut self, in_list: bool) -> io::Result<bool> {
        let next = self.input.peek_char()?;
        Ok(in_list && (QUOTES.contains(&next) || matches!(next, ',' | '}' | ']')) || UNICODE_SPACES.contains(&next))
    }

    /// Consumes whitespace, and returns whether the next character is a quote.
    pub fn skip_spaces_to_quote(&mut self) -> io::Result<bool> {
        self.input.skip_spaces()?;
        Ok(QUOTES.contains(&self.input.peek_char()?))
    }

    /// Returns the next token, quoted for an error message, without consuming it.
    pub fn describe_next_token(&mut self) -> io::Result<String> {
        let token = self.input.peek_while(MAX_QUOTED_BYTES, is_token_byte)?;
        let ellipsis = if token.len() > MAX_QUOTED_BYTES { "..." } else { "" };
        Ok(if token.is_empty() {
            "the end of the input".into()
        } else {
            format!("{:?}{ellipsis}", String::from_utf8_lossy(token))
        })
    }

    /// Reads an integer >= 1, saturating at `u32::MAX`. `name` identifies it in error messages.
    pub fn read_positive_integer(&mut self, name: &str) -> Result<u32> {
        self.skip_optional_byte(b'+')?;
        let token = self.input.peek_while(MAX_DIGITS, |byte| is_token_byte(byte) && !is_opening_bracket(byte))?;
        let (length, value) = parse_leading_digits(token);
        ensure!(length <= MAX_DIGITS, "the {name} has more than {MAX_DIGITS} digits");
        // Pasted text may follow without a space, but a letter is rejected so that 1O is not read as 1. The exception
        // is the R of "Returns:".
        let has_letter = token.get(length).is_some_and(|next| next.is_ascii_alphabetic() && !b"Rr".contains(next));
        let is_integer = !has_letter && !continues_number(&token[length..]);
        ensure!(value > 0 && is_integer, "{}", format_integer_error(name, &self.describe_next_token()?));
        self.input.consume(length);
        Ok(value)
    }

    /// Consumes an example label such as `0)`. Returns whether there was one.
    pub fn skip_example_label(&mut self) -> io::Result<bool> {
        let digit_count = self.input.peek_while(MAX_DIGITS, |byte| byte.is_ascii_digit())?.len();
        let is_label = (1..=MAX_DIGITS).contains(&digit_count) && self.input.buffered().get(digit_count) == Some(&b')');
        self.input.consume(if is_label { digit_count + 1 } else { 0 });
        Ok(is_label)
    }

    /// Consumes `Returns:` and its value, which may be on a separate line.
    pub fn read_expected_answer(&mut self) -> io::Result<Option<ExpectedAnswer>> {
        if !self.input.peek_while(RETURNS_LABEL.len() - 1, is_token_byte)?.eq_ignore_ascii_case(RETURNS_LABEL) {
            return Ok(None);
        }
        self.input.consume(RETURNS_LABEL.len());
        self.input.skip_spaces()?;
        let sign = if self.input.skip_any(MINUS_SIGNS)? { -1 } else { 1 };
        let token = self.input.peek_while(MAX_DIGITS, |byte| is_token_byte(byte) && !is_opening_bracket(byte))?;
        let (length, value) = parse_leading_digits(token);
        let is_integer = length > 0 && !continues_number(&token[length..]);
        // In the statement, text follows the value without a space. Trailing punctuation is consumed.
        let has_punctuation = matches!(token[length..], [b'.' | b',' | b';']);
        self.input.consume(length + usize::from(has_punctuation));
        Ok(Some(if is_integer { ExpectedAnswer::Integer(sign * i64::from(value)) } else { ExpectedAnswer::Invalid }))
    }
}

/// Formats the error message for a token that is not an integer >= 1.
pub fn format_integer_error(name: &str, found: &str) -> String {
    format!("the {name} must be an integer >= 1, got {found}")
}

/// Returns the number of leading digits of `token` and their value, saturating at `u32::MAX`.
#[inline]
fn parse_leading_digits(token: &[u8]) -> (usize, u32) {
    let digits = token.iter().take_while(|byte| byte.is_ascii_digit());
    digits.fold((0, 0_u32), |(count, sum), digit| {
        (count + 1, sum.saturating_mul(10).saturating_add((digit - b'0').into()))
    })
}

/// Whether `rest`, the bytes after a run of digits, continues a number such as 1.5, 1,000 or 1e9.
fn continues_number(rest: &[u8]) -> bool {
    matches!(rest, [_, b'0'..=b'9', ..])
}
