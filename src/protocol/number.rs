//! Parsing of integer tokens, and quoting of tokens for error messages.

use std::num::IntErrorKind;

use anyhow::{Result, bail};

/// The maximum length of an integer token, and of a token quoted in an error message.
pub(super) const MAX_LENGTH: usize = 20;

/// Whether `token` has integer syntax, regardless of its magnitude.
pub(super) fn is_number(token: &[u8]) -> bool {
    matches!(token, [b'-' | b'+', _, ..] | [b'0'..=b'9', ..]) && token[1..].iter().all(u8::is_ascii_digit)
}

/// Parses an integer. Negative values are accepted, so that -1 is reported as out of range and not as a syntax error.
pub(super) fn parse(token: &[u8]) -> Result<i32> {
    match String::from_utf8_lossy(token).parse() {
        Ok(number) if token.len() <= MAX_LENGTH => Ok(number),
        Err(error) if !matches!(error.kind(), IntErrorKind::PosOverflow | IntErrorKind::NegOverflow) => {
            bail!("expected an integer, got {}", quote(token))
        }
        _ => bail!("integer {} is out of range", quote(token)),
    }
}

/// Quotes `token`, truncated to [`MAX_LENGTH`] bytes and with control characters escaped.
pub(super) fn quote(token: &[u8]) -> String {
    let prefix = String::from_utf8_lossy(&token[..token.len().min(MAX_LENGTH)]);
    format!("{prefix:?}{}", if token.len() > MAX_LENGTH { "..." } else { "" })
}
