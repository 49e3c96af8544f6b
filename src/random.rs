//! Seeded randomness that is the same on 32-bit and 64-bit machines.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::algebra::gcd;

pub(crate) struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.0.next_u32()) * limit as u64) >> 32) as usize
    }

    /// Each of `0..len` once, scattered by a random stride. Unlike a shuffle, it needs no memory.
    pub fn scattered(&mut self, len: usize) -> impl Iterator<Item = usize> + use<> {
        let (mut at, mut stride) = (self.below(len), self.below(len));
        while gcd(stride, len) != 1 {
            stride += 1;
        }
        (0..len).map(move |_| {
            at = (at + stride) % len;
            at
        })
    }
}
