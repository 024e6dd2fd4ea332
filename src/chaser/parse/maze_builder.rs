//! Parses maze rows into bitmasks, eight bytes at a time with SWAR (SIMD within a register).

// A `Row` stays in registers only if the helpers shared by `read_row` and `push_row` are inlined into both.
#![allow(clippy::inline_always)]

use std::io::Read;

use anyhow::{Error, Result, anyhow, bail, ensure};

use super::lexer::Lexer;
use crate::chaser::case::{Case, MAX_SIDE, Square};

/// The suffix of an "unknown character" error.
pub const VALID_CHARACTERS_HINT: &str = "expected one of X . A B";

/// Whether `character` is valid in a maze row.
pub fn is_maze_char(character: char) -> bool {
    matches!(character, 'X' | 'x' | '.' | 'A' | 'a' | 'B' | 'b')
}

/// Builds the maze of a [`Case`] row by row, and validates it.
pub struct MazeBuilder<'a> {
    case: &'a mut Case,
    /// The squares of A and B, once parsed.
    players: [Option<Square>; 2],
}

impl<'a> MazeBuilder<'a> {
    pub fn new(case: &'a mut Case) -> Self {
        case.rows.clear();
        Self { case, players: [None; 2] }
    }

    pub fn height(&self) -> usize {
        self.case.rows.len()
    }

    /// Reads one row from `lexer`. It ends at whitespace or, if `in_list`, at a quote, comma or closing bracket.
    pub fn read_row(&mut self, lexer: &mut Lexer<impl Read>, in_list: bool) -> Result<()> {
        let mut row = self.start_row()?;
        loop {
            let length = self.extend_row(&mut row, lexer.input.buffered())?;
            lexer.input.consume(length);
            match lexer.input.peek()? {
                None => break,
                Some(next) if next.is_ascii_whitespace() => break,
                // `peek` refilled the buffer, and the row continues.
                Some(next) if is_maze_char(next.into()) => {}
                Some(_) if lexer.is_at_row_end(in_list)? => break,
                Some(_) => return Err(self.unknown_character_error(lexer.input.peek_char()?, &row)),
            }
        }
        self.end_row(&row)
    }

    /// Appends `text` as one row.
    pub fn push_row(&mut self, text: &str) -> Result<()> {
        let mut row = self.start_row()?;
        let length = self.extend_row(&mut row, text.as_bytes())?;
        match text[length..].chars().next() {
            Some(character) => Err(self.unknown_character_error(character, &row)),
            None => self.end_row(&row),
        }
    }

    #[inline(always)]
    fn start_row(&self) -> Result<Row> {
        ensure!(self.height() < MAX_SIDE, "the maze has more rows than the limit of {MAX_SIDE}");
        Ok(Row { open: 0, width: 0 })
    }

    /// Appends the longest prefix of `bytes` that consists of maze characters to `row`, and returns its length.
    #[inline(always)]
    fn extend_row(&mut self, row: &mut Row, mut bytes: &[u8]) -> Result<usize> {
        let (index, start) = (self.height(), row.width);
        loop {
            let chunk = match bytes.first() {
                Some(b'.' | b'X' | b'x') => Chunk::parse_prefix(bytes),
                Some(player @ (b'A' | b'a' | b'B' | b'b')) => {
                    let name = player.to_ascii_uppercase();
                    let previous = self.players[usize::from(name - b'A')].replace(Square::new(index, row.width));
                    ensure!(previous.is_none(), "the maze has a second {}, in row {}", char::from(name), index + 1);
                    Chunk { length: 1, floor: 1 }
                }
                _ => return Ok(row.width - start),
            };
            ensure!(row.width + chunk.length <= MAX_SIDE, "row {} is longer than the limit of {MAX_SIDE}", index + 1);
            row.open |= u128::from(chunk.floor) << row.width;
            row.width += chunk.length;
            bytes = &bytes[chunk.length..];
        }
    }

    #[inline(always)]
    fn unknown_character_error(&self, character: char, row: &Row) -> Error {
        anyhow!(
            "unknown character {character:?} in row {}, column {}; {VALID_CHARACTERS_HINT}",
            self.height() + 1,
            row.width + 1
        )
    }

    #[inline(always)]
    fn end_row(&mut self, &Row { open, width }: &Row) -> Result<()> {
        let row_number = self.height() + 1;
        ensure!(width > 0, "row {row_number} is empty");
        let expected_width = if row_number == 1 { width } else { self.case.width };
        ensure!(
            width == expected_width,
            "ragged rows: row {row_number} has length {width}, but row 1 has length {expected_width}"
        );
        self.case.width = width;
        self.case.rows.push(open);
        Ok(())
    }

    /// Checks that the maze has rows and both players, and stores the players' squares in the case.
    pub fn finish(self) -> Result<()> {
        ensure!(self.height() > 0, "the maze has no rows");
        match self.players {
            [Some(a), Some(b)] => (self.case.a, self.case.b) = (a, b),
            [None, _] => bail!("the maze has no A"),
            [_, None] => bail!("the maze has no B"),
        }
        Ok(())
    }
}

/// A partially parsed row.
struct Row {
    /// The bitmask of squares that are not walls.
    open: u128,
    width: usize,
}

/// Up to eight consecutive wall or floor squares, parsed together in one `u64`.
struct Chunk {
    length: usize,
    /// The bitmask of floor squares.
    floor: u8,
}

impl Chunk {
    /// The least significant bit of every byte.
    const ONES: u64 = u64::MAX / 0xff;

    /// Parses the longest chunk at the start of `bytes`, which must not be empty.
    fn parse_prefix(bytes: &[u8]) -> Self {
        const LOWER_CASE: u64 = Chunk::ONES * 0x20;
        /// Multiplying by this packs the least significant bits of all bytes into the top byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let word = bytes.first_chunk().map_or(bytes[0].into(), |&chunk| u64::from_le_bytes(chunk));
        // Bit 1 is set in '.' and clear in 'X' and 'x'. It selects the character that each byte is compared with.
        let floor = word >> 1 & Self::ONES;
        let floor_bytes = floor * 0xff;
        let mismatches = (word ^ (Self::ONES * u64::from(b'.'))) & floor_bytes
            | ((word | LOWER_CASE) ^ (Self::ONES * u64::from(b'x'))) & !floor_bytes;
        let length = mismatches.trailing_zeros() as usize / 8;
        Self { length, floor: (floor.wrapping_mul(GATHER) >> 56 & ((1 << length) - 1)) as u8 }
    }
}
