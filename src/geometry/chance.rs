//! Numbers that look random and depend only on a seed, so that every machine grows the same tree.

use super::V3;

/// A number from 0 up to 1 that depends only on the seed.
pub fn random(seed: u64) -> f64 {
    (mixed(seed) >> 11) as f64 / (1_u64 << 53) as f64
}

fn mixed(seed: u64) -> u64 {
    // SplitMix64, without its last shift.
    let mut bits = seed.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb)
}

/// A series of such numbers.
#[derive(Clone, Debug)]
pub struct Dice(u64);

impl Dice {
    /// The same seed gives the same series.
    pub fn new(seed: u64) -> Self {
        Self(mixed(seed))
    }

    /// Another series, which does not use up any of this one.
    pub fn branch(&self, number: u64) -> Self {
        Self::new(self.0 ^ mixed(number))
    }

    /// From 0 up to 1.
    pub fn share(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(1);
        random(self.0)
    }

    /// Up to this far from zero, either way.
    pub fn within(&mut self, reach: f64) -> f64 {
        (2.0 * self.share() - 1.0) * reach
    }

    /// A whole number from 0 up to `count`.
    pub fn below(&mut self, count: usize) -> usize {
        (self.share() * count as f64) as usize
    }

    /// A step of up to `reach` along each axis.
    pub fn jolt(&mut self, reach: f64) -> V3 {
        V3::new(self.within(reach), self.within(reach), self.within(reach))
    }
}
