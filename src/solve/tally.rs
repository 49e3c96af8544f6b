//! Weighs every solution, and skips none for being heavy.

use super::coset::solution;
use super::walk::next_step;
use super::{Coset, walsh};
use crate::algebra::Vector;
use crate::task::Meter;

const MOST_LISTED: usize = 100;

pub(super) struct Tally {
    /// How many solutions have each weight.
    pub by_weight: Vec<u32>,
    pub least: usize,
    /// The first of those that have the least.
    pub lightest: Vec<Vector>,
}

impl Tally {
    /// The coset must have under 2^32 solutions.
    pub async fn new(coset: &Coset, meter: &Meter) -> Self {
        let by_weight = vec![0; coset.start.len() * usize::from(coset.start.modulus() - 1) + 1];
        let mut tally = Self { by_weight, least: usize::MAX, lightest: Vec::new() };
        if coset.fits_word() {
            tally.transform(coset, meter).await;
        } else {
            tally.walk(coset, meter).await;
        }
        tally
    }

    /// Counts a solution, and returns whether to list it.
    #[inline(always)]
    fn count(&mut self, weight: usize) -> bool {
        self.by_weight[weight] += 1;
        if weight < self.least {
            self.least = weight;
            self.lightest.clear();
        }
        weight == self.least && self.lightest.len() < MOST_LISTED
    }

    /// An entry of the transform is the cells that a solution leaves alone, less those that it presses.
    async fn transform(&mut self, coset: &Coset, meter: &Meter) {
        let (spectrum, cells) = (walsh::spectrum(coset, meter).await, coset.start.len() as i32);
        for run in spectrum.runs() {
            let entries = spectrum.scan(run.clone(), -cells - 1).high_entries;
            // A small table is repeated.
            for &(index, entry) in &entries[..entries.len().min(coset.size() as usize)] {
                if self.count((cells - entry) as usize / 2) {
                    self.lightest.push(solution(&coset.start, &coset.basis, run.start + u64::from(index)));
                }
            }
            meter.spend(spectrum.cost(run.end - run.start) as usize + 4 * entries.len()).await;
        }
    }

    async fn walk(&mut self, coset: &Coset, meter: &Meter) {
        let (mut presses, mut counter) = (coset.start.clone(), vec![0; coset.orders.len()]);
        loop {
            if self.count(presses.weight() as usize) {
                self.lightest.push(presses.clone());
            }
            meter.spend(2 * presses.cost()).await;
            let Some(step) = next_step(&mut counter, &coset.orders) else { return };
            presses.add(&coset.basis[step]);
        }
    }
}
