//! Bitboards of `N` by `N` interleaved tiles, with morphological dilation and removal of dominated squares.

use super::tile::{TILE_SIDE, Tile};
use crate::chaser::case::Direction::{self, East, North, South, West};
use crate::chaser::case::Square;

/// A set of squares in a maze of up to `16 * N` rows and columns.
///
/// Square (r, c) is bit (r / N, c / N) of tile (r % N, c % N). The neighbors of a tile's squares are thus the same bits
/// of the adjacent tiles, and only the outer tiles need a shift.
#[derive(Clone, Copy)]
pub struct Bitboard<T, const N: usize>([[T; N]; N]);

impl<T: Tile, const N: usize> Bitboard<T, N> {
    #[inline(always)]
    pub fn empty() -> Self {
        Self([[T::from_rows([0; TILE_SIDE]); N]; N])
    }

    /// Builds the set from one bitmask per row.
    #[inline(always)]
    pub fn from_rows(rows: &[u128]) -> Self {
        let mut tiles = [[[0; TILE_SIDE]; N]; N];
        for (row, &bits) in rows.iter().enumerate() {
            for (j, tile) in tiles[row % N].iter_mut().enumerate() {
                tile[row / N] = pack_every_nth_bit::<N>(bits >> j);
            }
        }
        let mut bitboard = Self::empty();
        for (tile, rows) in bitboard.0.as_flattened_mut().iter_mut().zip(tiles.as_flattened()) {
            *tile = T::from_rows(*rows);
        }
        bitboard
    }

    #[inline(always)]
    pub fn from_square(square: Square) -> Self {
        let (row, column) = (usize::from(square.row), usize::from(square.column));
        let mut rows = [0; TILE_SIDE];
        for (index, bits) in rows.iter_mut().enumerate() {
            *bits = if index as u16 == (row / N) as u16 { 1 << (column / N) } else { 0 };
        }
        let mut bitboard = Self::empty();
        bitboard.0[row % N][column % N] = T::from_rows(rows);
        bitboard
    }

    #[inline(always)]
    pub fn contains(&self, square: Square) -> bool {
        let (row, column) = (usize::from(square.row), usize::from(square.column));
        self.0[row % N][column % N].rows()[row / N] >> (column / N) & 1 == 1
    }

    #[inline(always)]
    pub fn is_subset_of(&self, other: &Self) -> bool {
        let mut difference = T::from_rows([0; TILE_SIDE]);
        for i in 0..N {
            for j in 0..N {
                difference = difference | self.0[i][j].and_not(other.0[i][j]);
            }
        }
        difference.is_empty()
    }

    /// Intersects this set with `other` in place. Returns whether it changed.
    #[inline(always)]
    pub fn intersect_with(&mut self, other: &Self) -> bool {
        let mut removed = T::from_rows([0; TILE_SIDE]);
        for i in 0..N {
            for j in 0..N {
                removed = removed | self.0[i][j].and_not(other.0[i][j]);
                self.0[i][j] = self.0[i][j] & other.0[i][j];
            }
        }
        !removed.is_empty()
    }

    /// Returns the squares within `steps` steps of this set, moving through `open`, which must be a superset of it.
    #[inline(always)]
    pub fn dilate(&self, steps: u32, open: &Self) -> Self {
        let mut reachable = self.dilate_once(open);
        for _ in 1..steps {
            let next = reachable.dilate_once(open);
            if next.is_subset_of(&reachable) {
                break;
            }
            reachable = next;
        }
        reachable
    }

    #[inline(always)]
    fn dilate_once(&self, open: &Self) -> Self {
        let mut next = Self::empty();
        for i in 0..N {
            for j in 0..N {
                let horizontal = self.0[i][j] | self.shift_from(i, j, East) | self.shift_from(i, j, West);
                next.0[i][j] =
                    (horizontal | self.shift_from(i, j, North) | self.shift_from(i, j, South)) & open.0[i][j];
            }
        }
        next
    }

    /// Returns this set of open squares without its dominated squares, except those in `pinned`.
    ///
    /// A square is dominated if it is the end of a dead end, or a corner whose two neighbors are both adjacent to the
    /// open, diagonally opposite square: either player does at least as well on that other square. Iterating to a fixed
    /// point reduces rooms to corridors.
    #[inline(always)]
    pub fn remove_dominated(mut self, pinned: &Self) -> Self {
        loop {
            let next = self.remove_dominated_towards(North, pinned).remove_dominated_towards(South, pinned);
            if self.is_subset_of(&next) {
                return self;
            }
            self = next;
        }
    }

    /// Removes only corners whose dominating square lies towards `forward`, because two opposite corners of a 2x2 block
    /// dominate each other and one must remain.
    #[inline(always)]
    fn remove_dominated_towards(&self, forward: Direction, pinned: &Self) -> Self {
        let mut facing_wall = Self::empty();
        for i in 0..N {
            for j in 0..N {
                facing_wall.0[i][j] = self.0[i][j].and_not(self.shift_from(i, j, forward));
            }
        }
        let mut next = Self::empty();
        for i in 0..N {
            for j in 0..N {
                let (ahead, behind) = (self.shift_from(i, j, forward), self.shift_from(i, j, forward.opposite()));
                let (east, west) = (self.shift_from(i, j, East), self.shift_from(i, j, West));
                let passage = behind & (ahead | east | west) | east & west;
                let corner_around_wall =
                    ahead & (facing_wall.shift_from(i, j, East) | facing_wall.shift_from(i, j, West));
                next.0[i][j] = self.0[i][j] & (pinned.0[i][j] | passage | corner_around_wall);
            }
        }
        next
    }

    /// Returns the squares of tile (`i`, `j`) whose neighbor in `direction` is in this set.
    #[inline(always)]
    fn shift_from(&self, i: usize, j: usize, direction: Direction) -> T {
        match direction {
            North if i > 0 => self.0[i - 1][j],
            North => self.0[N - 1][j].shift_from(North),
            South if i + 1 < N => self.0[i + 1][j],
            South => self.0[0][j].shift_from(South),
            West if j > 0 => self.0[i][j - 1],
            West => self.0[i][N - 1].shift_from(West),
            East if j + 1 < N => self.0[i][j + 1],
            East => self.0[i][0].shift_from(East),
        }
    }
}

/// Packs bits 0, N, 2N, ... of `bits` into consecutive bits.
#[inline(always)]
fn pack_every_nth_bit<const N: usize>(bits: u128) -> u16 {
    if N == 1 {
        return bits as u16;
    }
    (0..TILE_SIDE).fold(0, |packed, index| packed | ((bits >> (index * N)) as u16 & 1) << index)
}
