//! Weighs every solution of a two-state puzzle by Walsh–Hadamard transforms, a cache-sized block at a time.
//!
//! Add ±1 for each cell at its term. Entry `u` of the transform is then the cells that solution `u` leaves alone
//! less those it presses, so the highest entry is the lightest solution.

use super::coset::PRESSED;
use super::{Coset, Findings};
use crate::algebra::Spectrum;
use crate::task::Meter;

/// Large enough that filling a block costs less than transforming it.
fn block_bits(coset: &Coset) -> usize {
    (coset.start.len().ilog2() as usize + 3).clamp(13, 22).min(coset.basis.len())
}

pub(super) fn cost(coset: &Coset) -> u64 {
    if !coset.fits_word() {
        return u64::MAX;
    }
    let (cells, bits) = (coset.start.len() as u64, block_bits(coset));
    let blocks = (coset.size() >> bits).saturating_mul((1 << bits) + 2 * cells);
    blocks.saturating_add(cells * coset.basis.len() as u64)
}

pub(super) async fn search(coset: &Coset, findings: &Findings, meter: &Meter) {
    let terms = coset.terms(meter).await;
    let bits = block_bits(coset);
    let mut spectrum = Spectrum::new(bits);
    for block in 0..coset.size() >> bits {
        fill(&mut spectrum, &terms, block << bits);
        meter.spend(2 * terms.len()).await;
        spectrum.transform(meter).await;
        let score = spectrum.highest();
        if ((terms.len() as i32 - score) / 2).cast_unsigned() < findings.count() {
            let within_block = spectrum.entries().iter().position(|&entry| entry == score).unwrap_or(0);
            findings.offer(&coset.solution(block << bits | within_block as u64));
        }
        if findings.is_proven() {
            return;
        }
    }
    findings.prove();
}

fn fill(spectrum: &mut Spectrum, terms: &[u64], high_bits: u64) {
    spectrum.clear();
    for &term in terms {
        spectrum.add_term(term as u32, (term & (high_bits | PRESSED)).count_ones());
    }
}
