//! The Walsh–Hadamard transform, four entries to a vector instruction.

use std::ops::RangeInclusive;

use bytemuck::cast_slice;
use wide::i32x4;

use crate::task::Meter;

/// 32 KiB of vectors, which stay in the first-level cache.
const CACHED_VECTORS: usize = 1 << 11;

/// The transform of one term within a vector. Adding these spares the two stages that would need shuffles.
const LANES: [i32x4; 8] = [
    i32x4::from_array([1, 1, 1, 1]),
    i32x4::from_array([1, -1, 1, -1]),
    i32x4::from_array([1, 1, -1, -1]),
    i32x4::from_array([1, -1, -1, 1]),
    i32x4::from_array([-1, -1, -1, -1]),
    i32x4::from_array([-1, 1, -1, 1]),
    i32x4::from_array([-1, -1, 1, 1]),
    i32x4::from_array([-1, 1, 1, -1]),
];

/// After [`Self::transform`], entry `u` is the sum of ±(−1)^(mask·u) over the terms added.
pub(crate) struct Spectrum(Vec<i32x4>);

impl Spectrum {
    /// A table of 2^`bits` entries, and at least four.
    pub fn new(bits: usize) -> Self {
        Self(vec![i32x4::splat(0); 1 << bits.saturating_sub(2)])
    }

    pub fn clear(&mut self) {
        self.0.fill(i32x4::splat(0));
    }

    /// Adds a term, negated when `sign` is odd. Bits of `mask` past the table's size are ignored.
    #[inline]
    pub fn add_term(&mut self, mask: u32, sign: u32) {
        let index = (mask >> 2) as usize & (self.0.len() - 1);
        self.0[index] += LANES[((sign & 1) << 2 | mask & 3) as usize];
    }

    pub async fn transform(&mut self, meter: &Meter) {
        let block_len = self.0.len().min(CACHED_VECTORS);
        for block in self.0.chunks_exact_mut(block_len) {
            let mut stride = 1;
            while stride < block_len {
                stride = butterflies(block, stride);
            }
            meter.spend(3 * block_len).await;
        }
        let mut stride = block_len;
        while stride < self.0.len() {
            stride = butterflies(&mut self.0, stride);
            meter.spend(self.0.len()).await;
        }
    }

    pub fn entries(&self) -> &[i32] {
        cast_slice(&self.0)
    }

    pub fn highest(&self) -> i32 {
        highest_lane(self.0.iter().fold(i32x4::splat(i32::MIN), |top, &entries| top.max(entries)))
    }

    pub fn highest_below(&self, limit: i32) -> Option<i32> {
        let (limit, none) = (i32x4::splat(limit), i32x4::splat(i32::MIN));
        let top = self.0.iter().fold(none, |top, &entries| top.max(entries.simd_lt(limit).select(entries, none)));
        Some(highest_lane(top)).filter(|&top| top != i32::MIN)
    }

    /// Calls `visit` with the index and value of each entry in `range`. Quick when there are few.
    pub fn for_each_in(&self, range: RangeInclusive<i32>, mut visit: impl FnMut(usize, i32)) {
        let below = i32x4::splat(range.start() - 1);
        for (index, entries) in self.0.iter().enumerate() {
            if entries.simd_gt(below).any() {
                for (lane, entry) in entries.to_array().into_iter().enumerate() {
                    if range.contains(&entry) {
                        visit(4 * index + lane, entry);
                    }
                }
            }
        }
    }
}

fn highest_lane(entries: i32x4) -> i32 {
    let [a, b, c, d] = entries.to_array();
    a.max(b).max(c).max(d)
}

/// Does the stage at `stride`, and the next in the same pass if there is one. Returns the stride after those.
fn butterflies(table: &mut [i32x4], stride: usize) -> usize {
    if 2 * stride == table.len() {
        let (low, high) = table.split_at_mut(stride);
        for (a, b) in low.iter_mut().zip(high) {
            (*a, *b) = (*a + *b, *a - *b);
        }
        return 2 * stride;
    }
    if stride == 1 {
        for [a, b, c, d] in table.as_chunks_mut().0 {
            two_stages(a, b, c, d);
        }
        return 4;
    }
    for group in table.chunks_exact_mut(4 * stride) {
        let (low, high) = group.split_at_mut(2 * stride);
        let ((a, b), (c, d)) = (low.split_at_mut(stride), high.split_at_mut(stride));
        for index in 0..stride {
            two_stages(&mut a[index], &mut b[index], &mut c[index], &mut d[index]);
        }
    }
    4 * stride
}

#[inline(always)]
fn two_stages(a: &mut i32x4, b: &mut i32x4, c: &mut i32x4, d: &mut i32x4) {
    let (low_sum, low_gap, high_sum, high_gap) = (*a + *b, *a - *b, *c + *d, *c - *d);
    (*a, *b, *c, *d) = (low_sum + high_sum, low_gap + high_gap, low_sum - high_sum, low_gap - high_gap);
}
