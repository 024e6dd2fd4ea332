//! A 16x16 bit matrix: the only CPU-specific part of the solver.

use std::ops::{BitAnd, BitOr};

use crate::chaser::case::Direction;

/// The row count and column count of a tile.
pub const TILE_SIDE: usize = 16;

/// The bitwise operations that the solver needs.
pub trait Tile: Copy + BitAnd<Output = Self> + BitOr<Output = Self> + 'static {
    /// Calls `operation`. Code that is inlined into it is compiled with this tile's target features.
    fn with_target_features<R>(operation: impl FnOnce() -> R) -> R {
        operation()
    }

    fn from_rows(rows: [u16; TILE_SIDE]) -> Self;

    fn rows(&self) -> &[u16; TILE_SIDE];

    fn and_not(self, other: Self) -> Self;

    fn is_empty(self) -> bool;

    /// Sets each bit to the value of its neighbor in `direction`, or to zero if there is none.
    fn shift_from(self, direction: Direction) -> Self;
}

/// A tile that needs no target features.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Portable([u16; TILE_SIDE]);

impl Portable {
    #[inline(always)]
    fn zip_with(self, other: Self, combine: impl Fn(u16, u16) -> u16) -> Self {
        Self(std::array::from_fn(|row| combine(self.0[row], other.0[row])))
    }
}

impl BitAnd for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip_with(other, u16::bitand)
    }
}

impl BitOr for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip_with(other, u16::bitor)
    }
}

impl Tile for Portable {
    #[inline(always)]
    fn from_rows(rows: [u16; TILE_SIDE]) -> Self {
        Self(rows)
    }

    #[inline(always)]
    fn rows(&self) -> &[u16; TILE_SIDE] {
        &self.0
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        self.zip_with(other, |left, right| left & !right)
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0 == [0; TILE_SIDE]
    }

    #[inline(always)]
    fn shift_from(self, direction: Direction) -> Self {
        let mut rows = [0; TILE_SIDE];
        match direction {
            Direction::North => rows[1..].copy_from_slice(&self.0[..TILE_SIDE - 1]),
            Direction::South => rows[..TILE_SIDE - 1].copy_from_slice(&self.0[1..]),
            Direction::East => rows = self.0.map(|row| row >> 1),
            Direction::West => rows = self.0.map(|row| row << 1),
        }
        Self(rows)
    }
}
