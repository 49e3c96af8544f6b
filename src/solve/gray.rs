//! Visits every solution, each one vector addition from the last.

use super::{Coset, Findings};
use crate::task::Meter;

pub(super) fn cost(coset: &Coset) -> u64 {
    coset.size().saturating_mul(coset.start.cost() as u64)
}

pub(super) async fn search(coset: &Coset, findings: &Findings, meter: &Meter) {
    let mut presses = coset.start.clone();
    let mut counter = vec![0; coset.basis.len()];
    findings.offer(&presses);
    // The last vector turns fastest. In Howell form the vectors after any one make a subgroup, so running through
    // them from wherever the walk stands covers one whole coset of it, and nothing need be subtracted.
    while let Some(digit) = (0..counter.len()).rev().find(|&digit| counter[digit] + 1 < coset.orders[digit]) {
        counter[digit] += 1;
        counter[digit + 1..].fill(0);
        presses.add(&coset.basis[digit]);
        findings.offer(&presses);
        if findings.is_proven() {
            return;
        }
        meter.spend(presses.cost()).await;
    }
    findings.prove();
}
