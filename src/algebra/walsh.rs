//! The Walsh–Hadamard transform, a cache-sized block at a time, in the widest vectors that the machine has.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

/// The bit of a term that negates it.
pub const NEGATED: u64 = 1 << 63;
/// The widest vector has 2^5 lanes.
const LANE_BITS: usize = 5;
/// A block is filled and begun in parts of 2^this entries, while each is in the first-level cache.
const PART_BITS: usize = 13;
/// One scan covers at least 2^this entries, if there are so many.
const SCAN_BITS: usize = 20;

/// A table too large to keep. Entry `u` is the sum over the terms of −1 to the number of ones in `term & (u | NEGATED)`.
///
/// What can be kept are its *peaks*: the highest of the entries that share a block and some low bits.
pub struct Spectrum {
    /// The terms of each part of a block.
    parts: Vec<Vec<u64>>,
    term_count: usize,
    bits: usize,
    block_bits: usize,
    /// The low bits that tell peaks apart.
    low_bits: usize,
    pub level: Level,
}

pub struct Scan {
    /// Divided by 2^[`Spectrum::peak_shift`], and rounded up.
    pub peaks: Vec<i16>,
    /// In order, each with its index from the scan's first entry.
    pub high_entries: Vec<(u32, i32)>,
}

impl Spectrum {
    /// A table of 2^`bits` entries, with about 2^`peak_bits` peaks.
    pub fn new(terms: Vec<u64>, bits: usize, peak_bits: usize) -> Self {
        // Large enough that filling a block costs less than transforming it.
        let term_bits = terms.len().max(1).ilog2() as usize;
        let block_bits = (term_bits + 6).max(14).min((term_bits + 4).clamp(17, SCAN_BITS));
        Self::with_blocks(terms, bits, peak_bits, block_bits)
    }

    /// A table under 2^8 entries is repeated up to that size.
    pub fn with_blocks(terms: Vec<u64>, bits: usize, peak_bits: usize, block_bits: usize) -> Self {
        let bits = bits.max(LANE_BITS + 3);
        let block_bits = block_bits.clamp(LANE_BITS + 3, bits);
        let low_bits = (peak_bits + block_bits).saturating_sub(bits).clamp(LANE_BITS, block_bits);
        let (term_count, mut parts) = (terms.len(), vec![terms]);
        if block_bits > PART_BITS {
            let terms = std::mem::replace(&mut parts, vec![Vec::new(); 1 << (block_bits - PART_BITS)]).remove(0);
            terms.into_iter().for_each(|term| parts[((term % (1 << block_bits)) >> PART_BITS) as usize].push(term));
        }
        Self { parts, term_count, bits, block_bits, low_bits, level: Level::new() }
    }

    pub fn peak_bits(&self) -> usize {
        self.bits - self.block_bits + self.low_bits
    }

    /// The peak that covers an entry. The map is linear.
    pub fn peak_of(&self, index: u64) -> u64 {
        index >> self.block_bits << self.low_bits | index & ((1 << self.low_bits) - 1)
    }

    pub fn peak_shift(&self) -> u32 {
        (self.term_count / i16::MAX as usize).checked_ilog2().map_or(0, |bits| bits + 1)
    }

    /// The table's entries, in runs that make a step's work.
    pub fn runs(&self) -> impl Iterator<Item = Range<u64>> + use<> {
        let bits = (self.block_bits + 6).min(SCAN_BITS).min(self.bits);
        (0..1 << (self.bits - bits)).map(move |run: u64| run << bits..(run + 1) << bits)
    }

    /// The work of scanning so many entries.
    pub fn cost(&self, entries: u64) -> u64 {
        let per_block = (1 << self.block_bits >> if self.peak_shift() == 0 { 2 } else { 1 }) + self.term_count as u64;
        (entries >> self.block_bits).max(1).saturating_mul(per_block)
    }

    /// The peaks of a run, and its entries that are above `limit`.
    pub fn scan(&self, run: Range<u64>, limit: i32) -> Scan {
        #[inline(always)]
        fn in_fewest_bits<S: Simd>(simd: S, spectrum: &Spectrum, run: Range<u64>, limit: i32) -> Scan {
            if spectrum.peak_shift() == 0 {
                spectrum.scan_in::<S, S::i16s>(simd, run, limit)
            } else {
                spectrum.scan_in::<S, S::i32s>(simd, run, limit)
            }
        }
        dispatch!(self.level, simd => in_fewest_bits(simd, self, run, limit))
    }

    // All that handles vectors is inlined, or it would be compiled without the wide instructions.
    #[inline(always)]
    fn scan_in<S: Simd, V: SimdInt<S, Element: Entry>>(&self, simd: S, run: Range<u64>, limit: i32) -> Scan {
        let splat = |value: i32| V::splat(simd, Entry::nearest(value));
        let (zero, limit, shift) = (splat(0), splat(limit), self.peak_shift());
        // Each term's transform within one vector, and its negative. Adding these spares the stages that would need shuffles.
        let mut waves = [zero; 2 << LANE_BITS];
        (waves[0], waves[1]) = (splat(1), splat(-1));
        for bit in 0..V::LEN.ilog2() {
            let mut signs = zero;
            for lane in 0..V::LEN {
                signs[lane] = Entry::nearest(if lane >> bit & 1 == 0 { 1 } else { -1 });
            }
            for lower in 0..2 << bit {
                waves[(2 << bit) + lower] = waves[lower] * signs;
            }
        }
        let mut table = vec![zero; (1 << self.block_bits) / V::LEN];
        let (part_len, peak_rows) = (table.len() / self.parts.len(), (1 << self.low_bits) / V::LEN);
        let mut scan = Scan {
            peaks: vec![0; ((run.end - run.start) >> self.block_bits << self.low_bits) as usize],
            high_entries: Vec::with_capacity(128),
        };
        for first in (0..run.end - run.start).step_by(1 << self.block_bits) {
            for (part, terms) in table.chunks_exact_mut(part_len).zip(&self.parts) {
                fill(part, &waves, terms, (run.start + first) | NEGATED);
                three_stages::<S, V, 1>(part);
                three_stages::<S, V, 8>(part);
            }
            // A pass that is longer than the table does nothing.
            three_stages::<S, V, 64>(&mut table);
            three_stages::<S, V, 512>(&mut table);
            let stride = 1 << (table.len().ilog2() / 3 * 3).min(12);
            later_stages(&mut table, stride);
            list_and_fold(&mut table, peak_rows, limit, first as u32, &mut scan.high_entries);
            let block_peaks = &mut scan.peaks[(first >> self.block_bits << self.low_bits) as usize..];
            for (row, peaks) in table[..peak_rows].iter().enumerate() {
                Entry::narrow(peaks.as_slice(), &mut block_peaks[row * V::LEN..(row + 1) * V::LEN], shift);
            }
        }
        scan
    }
}

/// Entries take 16 bits unless there are too many terms.
trait Entry: Copy + Into<i32> {
    fn nearest(value: i32) -> Self;
    fn narrow(entries: &[Self], peaks: &mut [i16], shift: u32);
}

impl Entry for i16 {
    #[inline(always)]
    fn nearest(value: i32) -> Self {
        value.clamp(Self::MIN.into(), Self::MAX.into()) as Self
    }

    #[inline(always)]
    fn narrow(entries: &[Self], peaks: &mut [i16], _: u32) {
        peaks.copy_from_slice(entries);
    }
}

impl Entry for i32 {
    #[inline(always)]
    fn nearest(value: i32) -> Self {
        value
    }

    fn narrow(entries: &[Self], peaks: &mut [i16], shift: u32) {
        peaks.iter_mut().zip(entries).for_each(|(peak, entry)| *peak = -(-entry >> shift) as i16);
    }
}

#[inline(always)]
fn fill<S: Simd, V: SimdInt<S>>(table: &mut [V], waves: &[V; 2 << LANE_BITS], terms: &[u64], high_bits: u64) {
    let (last_row, zero) = (table.len() - 1, waves[0] + waves[1]);
    for [a, b, c, d] in table.as_chunks_mut().0 {
        (*a, *b, *c, *d) = (zero, zero, zero, zero);
    }
    for &term in terms {
        let wave = 2 * (term as usize % V::LEN) + (term & high_bits).count_ones() as usize % 2;
        table[(term as usize / V::LEN) & last_row] += waves[wave];
    }
}

/// Butterflies on the rows at one place of some slices, given pair by pair.
macro_rules! butterflies {
    ($len:expr; $($rows:ident)*; $($a:ident $b:ident),*) => {{
        let mut at = 0;
        while at < $len {
            [$($rows[at]),*] = {
                $(let mut $rows = $rows[at];)*
                $(($a, $b) = ($a + $b, $a - $b);)*
                [$($rows),*]
            };
            at += 1;
        }
    }};
}

/// The three stages from `STRIDE` on, in one pass. A constant stride leaves no index to check or to keep in a register.
#[inline(always)]
fn three_stages<S: Simd, V: SimdInt<S>, const STRIDE: usize>(table: &mut [V]) {
    let mut groups = table.as_chunks_mut::<STRIDE>().0;
    while let [a, b, c, d, e, f, g, h, later @ ..] = groups {
        butterflies!(STRIDE; a b c d e f g h; a b, c d, e f, g h, a c, b d, e g, f h, a e, b f, c g, d h);
        groups = later;
    }
}

/// Every stage from `stride` on, two to a pass where there are so many.
#[inline(always)]
fn later_stages<S: Simd, V: SimdInt<S>>(table: &mut [V], mut stride: usize) {
    while 4 * stride <= table.len() {
        for group in table.chunks_exact_mut(4 * stride) {
            let (low, high) = group.split_at_mut(2 * stride);
            let ((a, b), (c, d)) = (low.split_at_mut(stride), high.split_at_mut(stride));
            butterflies!(stride; a b c d; a b, c d, a c, b d);
        }
        stride *= 4;
    }
    if stride < table.len() {
        let (a, b) = table.split_at_mut(stride);
        butterflies!(stride; a b; a b);
    }
}

/// Lists the entries above `limit`, and then raises the first rows to the peaks.
#[inline(always)]
fn list_and_fold<S: Simd, V: SimdInt<S, Element: Entry>>(
    table: &mut [V],
    peak_rows: usize,
    limit: V,
    first: u32,
    high_entries: &mut Vec<(u32, i32)>,
) {
    let (mut row, mut fours) = (0, table.as_chunks::<4>().0);
    while let [four, later @ ..] = fours {
        if four[0].max(four[1]).max(four[2].max(four[3])).simd_gt(limit).any_true() {
            let mut nth = 0;
            while nth < 4 {
                let (low, high) = (four[nth].simd_gt(limit), four[nth + 1].simd_gt(limit));
                let mut bits = low.to_bitmask() | high.to_bitmask() << V::LEN;
                while bits != 0 {
                    let at = nth * V::LEN + bits.trailing_zeros() as usize;
                    high_entries.push((first + (row * V::LEN + at) as u32, four[at / V::LEN][at % V::LEN].into()));
                    bits &= bits - 1;
                }
                nth += 2;
            }
        }
        (row, fours) = (row + 4, later);
    }
    let mut len = table.len();
    while len > peak_rows {
        // With one halving left, the quarters are two halves taken twice.
        let (step, far) = if len == 2 * peak_rows { (len / 2, 0) } else { (len / 4, len / 2) };
        let mut row = 0;
        while row < step {
            table[row] = table[row].max(table[row + step]).max(table[row + far].max(table[row + far + step]));
            row += 1;
        }
        len = step;
    }
}
