//! The `wyrand` pseudorandom generator, with a fixed seed so that the same input always gives the same moves.

/// The generator's state. The default is the fixed seed.
#[derive(Clone, Debug, Default)]
pub struct Random {
    state: u64,
}

impl Random {
    /// The next 64 bits.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0xA076_1D64_78BD_642F);
        let product = u128::from(self.state) * u128::from(self.state ^ 0xE703_7ED1_A0B4_28DB);
        (product >> 64) as u64 ^ product as u64
    }

    /// A uniform integer in `0..end`.
    #[inline]
    pub fn next_below(&mut self, end: usize) -> usize {
        (((self.next_u64() >> 32) * end as u64) >> 32) as usize
    }

    /// An integer in `0..end`, skewed towards 0: the product of two uniform samples.
    #[inline]
    pub fn next_below_skewed(&mut self, end: usize) -> usize {
        let bits = self.next_u64();
        (((((bits >> 32) * (bits & 0xFFFF_FFFF)) >> 32) * end as u64) >> 32) as usize
    }

    /// A uniform sample from the open interval (0, 1).
    #[inline]
    pub fn next_f64(&mut self) -> f64 {
        (f64::from((self.next_u64() >> 32) as u32) + 0.5) / 4_294_967_296.0
    }

    /// True with probability 1 / `period`.
    #[inline]
    pub fn one_in(&mut self, period: usize) -> bool {
        self.next_below(period) == 0
    }
}
