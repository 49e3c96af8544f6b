//! The baseline: every solution in Gray-code order, on fixed-size words, with the processor's popcount.

use std::hint::black_box;
use std::time::Instant;

use crate::support::plain::quiet_patterns;

const MOST_STEPS: u64 = 1 << 26;

pub struct Baseline {
    pub seconds: f64,
    /// With AVX-512's vector popcount, which neither wasm nor a portable native build can use.
    pub avx512_seconds: Option<f64>,
    pub is_extrapolated: bool,
    /// The minimum, if every solution was visited.
    pub minimum: Option<u32>,
}

#[inline(always)]
fn enumerate<const WORDS: usize>(mut presses: [u64; WORDS], basis: &[[u64; WORDS]], steps: u64) -> u32 {
    let mut best = presses.iter().map(|word| word.count_ones()).sum();
    for step in 1..steps {
        let mut weight = 0;
        for (word, flip) in presses.iter_mut().zip(&basis[step.trailing_zeros() as usize]) {
            *word ^= flip;
            weight += u64::from(word.count_ones());
        }
        best = (weight as u32).min(best);
    }
    best
}

type Enumerate<const WORDS: usize> = fn([u64; WORDS], &[[u64; WORDS]], u64) -> u32;

/// The loop built for this processor's popcount, and for its vector popcount if it has one.
#[cfg(target_arch = "x86_64")]
fn builds<const WORDS: usize, const PADDED: usize>() -> (Enumerate<WORDS>, Option<Enumerate<PADDED>>) {
    #[target_feature(enable = "popcnt")]
    fn scalar<const WORDS: usize>(presses: [u64; WORDS], basis: &[[u64; WORDS]], steps: u64) -> u32 {
        enumerate(presses, basis, steps)
    }
    #[target_feature(enable = "avx512f,avx512vpopcntdq")]
    fn vector<const WORDS: usize>(presses: [u64; WORDS], basis: &[[u64; WORDS]], steps: u64) -> u32 {
        enumerate(presses, basis, steps)
    }
    assert!(is_x86_feature_detected!("popcnt"), "the baseline needs hardware popcount");
    // SAFETY: each is called only where its feature was detected.
    let vector: Enumerate<PADDED> = |presses, basis, steps| unsafe { vector(presses, basis, steps) };
    (
        |presses, basis, steps| unsafe { scalar(presses, basis, steps) },
        is_x86_feature_detected!("avx512vpopcntdq").then_some(vector),
    )
}

#[cfg(not(target_arch = "x86_64"))]
fn builds<const WORDS: usize, const PADDED: usize>() -> (Enumerate<WORDS>, Option<Enumerate<PADDED>>) {
    (enumerate, None)
}

fn time<const WORDS: usize>(run: Enumerate<WORDS>, start: &[u8], basis: &[Vec<u8>]) -> (f64, u32) {
    let pack = |cells: &[u8]| {
        let mut words = [0; WORDS];
        cells.iter().enumerate().for_each(|(at, &cell)| words[at / 64] |= u64::from(cell) << (at % 64));
        words
    };
    let (start, basis): (_, Vec<_>) = (pack(start), basis.iter().map(|pattern| pack(pattern)).collect());
    let steps = MOST_STEPS.min(1 << basis.len());
    let runs = (0..3).map(|_| {
        let started = Instant::now();
        let best = black_box(run(black_box(start), &basis, steps));
        (started.elapsed().as_secs_f64() * ((1u64 << basis.len()) / steps) as f64, best)
    });
    runs.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
}

/// Times the enumeration alone, at its best of three: it is handed a solution and the null space for nothing.
pub fn baseline<const WORDS: usize, const PADDED: usize>(side: usize, solution: &[u8]) -> Baseline {
    let basis = quiet_patterns(side, side);
    let (scalar, vector) = builds::<WORDS, PADDED>();
    let (seconds, best) = time(scalar, solution, &basis);
    let is_extrapolated = 1 << basis.len() > MOST_STEPS;
    let avx512_seconds = vector.map(|vector| time(vector, solution, &basis).0);
    Baseline { seconds, avx512_seconds, is_extrapolated, minimum: (!is_extrapolated).then_some(best) }
}
