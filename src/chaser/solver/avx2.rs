//! A [`Tile`] stored in one AVX2 register.
//!
//! Safety invariant of every AVX2 intrinsic call: [`Avx2`] is private, and only [`create_solver`] instantiates it,
//! after run-time CPU feature detection.

use std::arch::x86_64::{
    __m256i, _mm256_alignr_epi8, _mm256_and_si256, _mm256_andnot_si256, _mm256_or_si256, _mm256_permute2x128_si256,
    _mm256_slli_epi16, _mm256_srli_epi16, _mm256_testz_si256,
};
use std::ops::{BitAnd, BitOr};

use super::Solver;
use super::tile::{TILE_SIDE, Tile};
use crate::chaser::case::Direction;

/// Returns a solver that uses AVX2, if the CPU supports it.
pub fn create_solver() -> Option<Solver> {
    is_x86_feature_detected!("avx2").then(Solver::with_tile::<Avx2>)
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

impl BitAnd for Avx2 {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(unsafe { _mm256_and_si256(self.0, other.0) })
    }
}

impl BitOr for Avx2 {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(unsafe { _mm256_or_si256(self.0, other.0) })
    }
}

impl Tile for Avx2 {
    fn with_target_features<R>(operation: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2")]
        fn with_avx2<R>(operation: impl FnOnce() -> R) -> R {
            operation()
        }
        unsafe { with_avx2(operation) }
    }

    #[inline(always)]
    fn from_rows(rows: [u16; TILE_SIDE]) -> Self {
        // SAFETY: both types are 32 bytes of plain data.
        Self(unsafe { std::mem::transmute::<[u16; TILE_SIDE], __m256i>(rows) })
    }

    #[inline(always)]
    fn rows(&self) -> &[u16; TILE_SIDE] {
        // SAFETY: both types are 32 bytes of plain data, and the vector has the stricter alignment.
        unsafe { &*(&raw const self.0).cast() }
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        unsafe { _mm256_testz_si256(self.0, self.0) == 1 }
    }

    #[inline(always)]
    fn shift_from(self, direction: Direction) -> Self {
        // Byte shifts do not cross 128-bit lanes, so the lane that supplies the carried row is permuted first.
        const LOW_LANE_TO_HIGH: i32 = 0x08;
        const HIGH_LANE_TO_LOW: i32 = 0x81;
        let bits = self.0;
        Self(unsafe {
            match direction {
                Direction::North => {
                    _mm256_alignr_epi8::<14>(bits, _mm256_permute2x128_si256::<LOW_LANE_TO_HIGH>(bits, bits))
                }
                Direction::South => {
                    _mm256_alignr_epi8::<2>(_mm256_permute2x128_si256::<HIGH_LANE_TO_LOW>(bits, bits), bits)
                }
                Direction::East => _mm256_srli_epi16::<1>(bits),
                Direction::West => _mm256_slli_epi16::<1>(bits),
            }
        })
    }
}
