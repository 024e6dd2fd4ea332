//! The representation of a local search move. Move generators build one; [`super::Route`] evaluates and applies it.

use crate::maze::CoinId;
use crate::world::Leg;
use smallvec::SmallVec;

/// A coin on a route, with the leg that leads to it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stop {
    pub coin: CoinId,
    pub leg: Leg,
}

/// The route's stops from index `first` to index `last`, reversed if `last < first`. `leg` leads to `first`.
#[derive(Clone, Copy, Debug)]
pub struct Segment {
    pub leg: Leg,
    pub first: usize,
    pub last: usize,
}

/// A new route: the current one up to index `prefix_end`, then the `inserted` stops, then `segments`.
#[derive(Clone, Debug, Default)]
pub struct RouteMove {
    pub prefix_end: usize,
    pub inserted: Vec<Stop>,
    pub segments: SmallVec<[Segment; 2]>,
}

impl RouteMove {
    /// Resets to the move that truncates the route at `prefix_end`.
    #[inline]
    pub fn reset(&mut self, prefix_end: usize) {
        self.prefix_end = prefix_end;
        self.inserted.clear();
        self.segments.clear();
    }

    /// Appends the segment from `first` to `last`, reached by `leg`.
    #[inline]
    pub fn push_segment(&mut self, leg: Leg, first: usize, last: usize) {
        self.segments.push(Segment { leg, first, last });
    }
}
