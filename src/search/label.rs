//! Path labels: data that a search accumulates besides the cost. Each use has a type, and all share one array.

/// A label that packs into 32 bits. A source's label is 0.
pub trait Label: Copy {
    fn pack(self) -> u32;
    fn unpack(bits: u32) -> Self;
}

impl Label for () {
    fn pack(self) -> u32 {
        0
    }

    fn unpack(_: u32) -> Self {}
}

/// The previous cell on the path.
#[derive(Clone, Copy, Debug)]
pub struct Predecessor(pub u32);

impl Label for Predecessor {
    fn pack(self) -> u32 {
        self.0
    }

    fn unpack(bits: u32) -> Self {
        Self(bits)
    }
}

/// The numbers of open cells and of rock cells on a path, packed so that one addition concatenates two paths.
///
/// The counts hold 2^20 and 2^12 cells: a tunnel across the largest map has 4,000 cells and takes 10^6 steps.
#[derive(Clone, Copy, Debug)]
pub struct CellCounts(u32);

impl CellCounts {
    pub const EMPTY: Self = Self(0);

    const OPEN_BITS: u32 = 20;

    /// The counts of a path of one cell.
    pub fn for_cell(is_open: bool) -> Self {
        Self(if is_open { 1 } else { 1 << Self::OPEN_BITS })
    }

    pub fn plus(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }

    pub fn open(self) -> u32 {
        self.0 & ((1 << Self::OPEN_BITS) - 1)
    }

    pub fn rock(self) -> u32 {
        self.0 >> Self::OPEN_BITS
    }
}

impl Label for CellCounts {
    fn pack(self) -> u32 {
        self.0
    }

    fn unpack(bits: u32) -> Self {
        Self(bits)
    }
}
