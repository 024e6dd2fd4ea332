//! Exact solver: retrograde analysis with iterative deepening, on bitboards. `docs/chaser.md` describes the method.
//!
//! For each square of A, the solver maintains the *blocking set*: the squares from which B prevents an escape within
//! A's remaining moves. An exit's blocking set is the exit itself. Any other square's is the intersection of its
//! neighbors' blocking sets, each dilated by B's speed.

// SIMD instructions are generated only for code that is inlined into the `#[target_feature]` function.
#![allow(clippy::inline_always)]

#[cfg(target_arch = "x86_64")]
mod avx2;
mod bitboard;
mod graph;
mod retrograde;
mod tile;

use super::case::{Case, MAX_SIDE, Square};
use graph::Graph;
use retrograde::RetrogradeAnalysis;
use tile::{Portable, TILE_SIDE, Tile};

/// Which squares an analysis covers.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// Only the squares that the answer depends on, which is faster.
    Reduced,
    /// Also the exits that are dominated by another exit.
    AllExits,
}

/// A reusable analysis, specialized for one bitboard size and one instruction set.
pub trait Analysis {
    /// Returns the number of moves in which A escapes, if it is at most `horizon`. A must not be on the border.
    fn run(&mut self, case: &Case, horizon: u32, scope: Scope) -> Option<u32>;

    /// A's move graph from the last run.
    fn graph(&self) -> &Graph;

    /// Whether `b` is in the blocking set of `node`: A has reached `node` by a shortest path, is to move, and cannot
    /// escape within the rest of the last run's move limit. That limit is the run's result or, if it was `None`, its
    /// `horizon`.
    fn is_blocking(&self, node: usize, b: Square) -> bool;
}

/// The largest bitboard size, in tiles per side, and the number of smaller sizes that have their own instantiation.
const MAX_TILES: usize = MAX_SIDE / TILE_SIDE;
const SMALL_SIZE_COUNT: usize = 4;

/// Solves cases of any size, with the fastest instruction set that the CPU supports.
pub struct Solver {
    analyses_by_size: [Box<dyn Analysis>; SMALL_SIZE_COUNT + 1],
}

impl Solver {
    pub fn new() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(solver) = avx2::create_solver() {
            return solver;
        }
        Self::with_tile::<Portable>()
    }

    fn with_tile<T: Tile>() -> Self {
        Self {
            analyses_by_size: [
                Box::new(RetrogradeAnalysis::<T, 1>::new()),
                Box::new(RetrogradeAnalysis::<T, 2>::new()),
                Box::new(RetrogradeAnalysis::<T, 3>::new()),
                Box::new(RetrogradeAnalysis::<T, SMALL_SIZE_COUNT>::new()),
                Box::new(RetrogradeAnalysis::<T, MAX_TILES>::new()),
            ],
        }
    }

    /// Returns the number of moves in which A escapes under optimal play, or `None` if it cannot.
    pub fn solve(&mut self, case: &Case) -> Option<u32> {
        if case.is_on_border(case.a) { Some(1) } else { self.select_analysis(case).run(case, u32::MAX, Scope::Reduced) }
    }

    /// Returns the analysis with the smallest bitboard that fits `case`.
    pub fn select_analysis(&mut self, case: &Case) -> &mut dyn Analysis {
        let tiles_per_side = case.rows.len().max(case.width).div_ceil(TILE_SIDE);
        &mut *self.analyses_by_size[(tiles_per_side - 1).min(SMALL_SIZE_COUNT)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chaser::parse::Parser;

    /// The other tests use the fastest tile, so on a CPU with AVX2 only this test covers `Portable`.
    #[test]
    fn portable_tile_matches_stored_answers() {
        let cases = concat!(
            include_str!("../../../tests/data/chaser/small.in"),
            include_str!("../../../tests/data/chaser/large.in")
        );
        let answers = concat!(
            include_str!("../../../tests/data/chaser/small.out"),
            include_str!("../../../tests/data/chaser/large.out")
        );
        let (mut parser, mut case) = (Parser::new(cases.as_bytes()), Case::default());
        let mut solver = Solver::with_tile::<Portable>();
        for answer in answers.lines() {
            assert!(parser.read_case(&mut case).unwrap());
            assert_eq!(solver.solve(&case), answer.parse().ok());
        }
    }
}
