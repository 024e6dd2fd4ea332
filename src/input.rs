//! Buffered byte and token input in bounded memory, shared by the protocol and Chaser parsers.

use std::io::{self, ErrorKind, Read};

/// The buffer size, equal to the capacity of a Linux pipe. Every token length limit must be smaller.
const CAPACITY: usize = 1 << 16;

/// Non-ASCII characters that count as whitespace: the no-break and zero-width spaces of text pasted from web pages, and
/// the byte-order mark, which starts some UTF-8 files and occurs in mid-stream when they are concatenated.
pub const UNICODE_SPACES: &[char] = &['\u{a0}', '\u{200b}', '\u{feff}'];

/// Whether `character` is ASCII whitespace or one of [`UNICODE_SPACES`].
pub fn is_space(character: char) -> bool {
    character.is_ascii_whitespace() || UNICODE_SPACES.contains(&character)
}

/// A buffered reader with lookahead and line counting. Its methods return the source's I/O errors unchanged.
///
/// The source is read only when the buffered bytes are insufficient, so any read may block. To flush output before such
/// reads, wrap the source in a [`Read`] adapter and access it through [`Input::source_mut`].
pub struct Input<R> {
    source: R,
    buffer: Box<[u8]>,
    /// The unread bytes are `buffer[start..end]`.
    start: usize,
    end: usize,
    /// The line number of `buffer[0]`. Newlines are counted on refill, outside the parsers' inner loops.
    first_line: usize,
    /// Latches end of file, because a terminal can be read again after Ctrl-D.
    is_at_eof: bool,
}

impl<R: Read> Input<R> {
    /// Wraps a source, without reading from it.
    pub fn new(source: R) -> Self {
        let buffer = vec![0; CAPACITY].into_boxed_slice();
        Self { source, buffer, start: 0, end: 0, first_line: 1, is_at_eof: false }
    }

    /// The source passed to [`Input::new`].
    pub fn source_mut(&mut self) -> &mut R {
        &mut self.source
    }

    /// The line number of the next byte, starting at 1. It scans the buffer, so call it only for error messages.
    pub fn line(&self) -> usize {
        self.first_line + count_newlines(&self.buffer[..self.start])
    }

    /// The buffered bytes that have not been consumed. Never reads from the source.
    #[inline]
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Consumes `count` bytes, which must already be buffered.
    #[inline]
    pub fn consume(&mut self, count: usize) {
        debug_assert!(count <= self.end - self.start);
        self.start += count;
    }

    /// Returns the next byte without consuming it, or `None` at the end of the input.
    #[inline]
    pub fn peek(&mut self) -> io::Result<Option<u8>> {
        self.skip_while(|_| false)
    }

    /// Consumes bytes while they satisfy `predicate`, and peeks at the next byte.
    #[inline]
    fn skip_while(&mut self, predicate: impl Fn(u8) -> bool) -> io::Result<Option<u8>> {
        loop {
            if let Some(count) = self.buffered().iter().position(|&byte| !predicate(byte)) {
                self.start += count;
                return Ok(Some(self.buffer[self.start]));
            }
            self.start = self.end;
            if !self.refill()? {
                return Ok(None);
            }
        }
    }

    /// Consumes whitespace, as defined by [`is_space`], and peeks at the next byte.
    #[inline]
    pub fn skip_spaces(&mut self) -> io::Result<Option<u8>> {
        match self.skip_while(|byte| byte.is_ascii_whitespace())? {
            Some(byte) if !byte.is_ascii() => self.skip_unicode_spaces(),
            next => Ok(next),
        }
    }

    /// The slow path of [`Input::skip_spaces`], separate so that the fast path is small enough to be inlined.
    #[cold]
    fn skip_unicode_spaces(&mut self) -> io::Result<Option<u8>> {
        while self.skip_any(UNICODE_SPACES)? {
            self.skip_while(|byte| byte.is_ascii_whitespace())?;
        }
        self.peek()
    }

    /// Returns the next character without consuming it. Invalid UTF-8 and the end of the input give U+FFFD.
    pub fn peek_char(&mut self) -> io::Result<char> {
        Ok(match self.peek()? {
            Some(byte) if byte.is_ascii() => byte.into(),
            _ => {
                let bytes = self.peek_while(size_of::<char>(), |byte| !byte.is_ascii())?;
                String::from_utf8_lossy(bytes).chars().next().unwrap_or(char::REPLACEMENT_CHARACTER)
            }
        })
    }

    /// Consumes the next character if it is in `characters`. Returns whether it was.
    pub fn skip_any(&mut self, characters: &[char]) -> io::Result<bool> {
        let next = self.peek_char()?;
        let is_match = characters.contains(&next);
        self.consume(if is_match { next.len_utf8() } else { 0 });
        Ok(is_match)
    }

    /// Returns the longest prefix whose bytes satisfy `predicate`, without consuming it. A prefix longer than `limit`
    /// is truncated to `limit + 1` bytes without further reads, so that the caller can reject it immediately. `limit`
    /// must be less than [`CAPACITY`].
    #[inline]
    pub fn peek_while(&mut self, limit: usize, predicate: impl Fn(u8) -> bool) -> io::Result<&[u8]> {
        debug_assert!(limit < CAPACITY);
        let mut length = 0;
        loop {
            let scan_length = (self.end - self.start).min(limit + 1);
            if let Some(count) = self.buffered()[length..scan_length].iter().position(|&byte| !predicate(byte)) {
                length += count;
                break;
            }
            length = scan_length;
            if length > limit || !self.refill()? {
                break;
            }
        }
        Ok(&self.buffered()[..length])
    }

    /// Skips whitespace, then consumes and returns the bytes up to the next ASCII whitespace, truncated as by
    /// [`Input::peek_while`]. The result is empty at the end of the input.
    #[inline]
    pub fn read_token(&mut self, limit: usize) -> io::Result<&[u8]> {
        self.skip_spaces()?;
        let length = self.peek_while(limit, |byte| !byte.is_ascii_whitespace())?.len();
        self.start += length;
        Ok(&self.buffer[self.start - length..self.start])
    }

    /// Moves the unread bytes to the start of the buffer and appends more. Returns whether any were read.
    #[inline(never)]
    fn refill(&mut self) -> io::Result<bool> {
        self.first_line = self.line();
        self.buffer.copy_within(self.start..self.end, 0);
        let unread_count = self.end - self.start;
        (self.start, self.end) = (0, unread_count);
        while !self.is_at_eof && self.end == unread_count {
            match self.source.read(&mut self.buffer[self.end..]) {
                Ok(0) => self.is_at_eof = true,
                Ok(count) => self.end += count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(self.end > unread_count)
    }
}

/// Sums in `u8` over chunks too short to overflow, which the compiler auto-vectorizes at full width.
fn count_newlines(bytes: &[u8]) -> usize {
    bytes.chunks(128).map(|chunk| usize::from(chunk.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>())).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    /// A reader that returns at most `chunk_size` bytes per call.
    struct ChunkedReader<'a> {
        bytes: &'a [u8],
        chunk_size: usize,
    }

    impl Read for ChunkedReader<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let count = self.chunk_size.min(buffer.len());
            self.bytes.read(&mut buffer[..count])
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn tokens_and_line_numbers_are_independent_of_chunk_size(
            text in "[a1#\u{fefe} \t\r\n]{0,60}", has_byte_order_mark: bool, chunk_size in 1..9usize,
        ) {
            let bytes = format!("{}{text}", if has_byte_order_mark { "\u{feff}" } else { "" }).into_bytes();
            let mut input = Input::new(ChunkedReader { bytes: &bytes, chunk_size });
            for (index, line) in text.split('\n').enumerate() {
                for expected_token in line.split_ascii_whitespace() {
                    prop_assert_eq!(input.read_token(200)?, expected_token.as_bytes());
                    prop_assert_eq!(input.line(), index + 1);
                }
            }
            prop_assert_eq!(input.read_token(200)?, b"");
        }
    }

    #[test]
    fn token_may_span_buffer_boundary() {
        let text = "abcdef\n".repeat(CAPACITY);
        let mut input = Input::new(text.as_bytes());
        for _ in 0..CAPACITY {
            assert_eq!(input.read_token(6).unwrap(), b"abcdef");
        }
        assert_eq!(input.line(), CAPACITY);
    }

    #[test]
    fn unbounded_token_is_truncated() {
        assert_eq!(Input::new(io::repeat(b'7')).read_token(3).unwrap(), b"7777");
    }

    #[test]
    fn does_not_read_past_token_delimiter() {
        let mut input = Input::new(ChunkedReader { bytes: b"1\n2\n", chunk_size: 1 });
        assert_eq!(input.read_token(9).unwrap(), b"1");
        assert_eq!(input.source_mut().bytes, b"2\n");
    }
}
