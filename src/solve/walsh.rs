//! Weighs every solution of a two-state puzzle by the Walsh–Hadamard transform.
//!
//! With a term for each cell, entry `u` of the transform is the cells that solution `u` leaves alone less those it
//! presses, so the highest entry is the lightest solution.

use std::ops::Range;

use super::coset::solution;
use super::{Coset, Findings};
use crate::algebra::{NEGATED, Spectrum};
use crate::task::Meter;
use crate::threads::in_order;

pub(super) fn cost(coset: &Coset) -> u64 {
    if !coset.fits_word() || coset.basis.len() == 64 {
        return u64::MAX;
    }
    let cells = coset.start.len() as u64;
    let scanning = coset.size() / if cells < i16::MAX as u64 { 3 } else { 1 };
    scanning + cells * (coset.basis.len() as u64 + 2) + 1500
}

pub(super) async fn spectrum(coset: &Coset, meter: &Meter) -> Spectrum {
    let mut terms = coset.terms(meter).await;
    coset.start.for_each_nonzero(|cell, _| terms[cell] |= NEGATED);
    Spectrum::new(terms, coset.basis.len(), 0)
}

pub(super) async fn search(coset: &Coset, findings: &Findings, meter: &Meter) {
    let (spectrum, cells) = (spectrum(coset, meter).await, coset.start.len() as i32);
    let highest_above = |(run, limit): (Range<u64>, i32)| {
        let mut floor = Some(limit);
        // Few long runs have anything better, so it pays to look at their peaks first.
        if run.end - run.start > 1024 {
            let top = i32::from(spectrum.scan(run.clone(), i32::MAX).peaks.into_iter().fold(i16::MIN, i16::max));
            floor = (top << spectrum.peak_shift() > limit).then(|| limit.max((top - 1) << spectrum.peak_shift()));
        }
        let entries = floor.map_or(Vec::new(), |floor| spectrum.scan(run.clone(), floor).high_entries);
        let highest = entries.into_iter().reduce(|high, entry| if entry.1 > high.1 { entry } else { high });
        (highest.map(|(index, _)| run.start + u64::from(index)), spectrum.cost(run.end - run.start))
    };
    let jobs = spectrum.runs().map(|run| (run, cells - 2 * findings.count().min(cells as u32 + 1) as i32));
    for (choice, work) in in_order(jobs, highest_above) {
        if let Some(choice) = choice {
            findings.offer(&solution(&coset.start, &coset.basis, choice));
        }
        if findings.is_proven() {
            return;
        }
        meter.spend(work as usize).await;
    }
    findings.prove();
}
