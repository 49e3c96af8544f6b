//! Skips most stops of the table's walk, on a board of few cells.
//!
//! The cells are cut into runs, and the best count so far is shared out among them as quotas. A lighter solution is
//! under quota in some run. So each run gets a walk whose stops fix its presses, and only the stops under quota count.

use std::ops::Range;

use super::table::{Table, first_inner};
use super::{Inner, visit_stops};
use crate::algebra::{Echelon, Vector};
use crate::random::Random;
use crate::solve::{Coset, Findings};
use crate::task::Meter;

/// More cells make so many runs that their walks cost more than one full one.
const MOST_CELLS: usize = 100;
const SAMPLES: usize = 4096;
/// A stop that is skipped costs about this many times less than one that is not.
const SKIP_GAIN: usize = 24;

struct Run {
    cells: Range<usize>,
    /// The same solutions, with a basis whose vectors in the table press none of `cells`.
    coset: Coset,
    /// How many of the sampled solutions have each weight on `cells`.
    tally: Vec<usize>,
}

pub(crate) struct Quotas(Vec<Run>);

impl Quotas {
    pub async fn new(coset: &Coset, meter: &Meter) -> Option<Self> {
        let (count, mut runs, mut from) = (coset.start.len(), Vec::new(), 0);
        if count > MOST_CELLS || first_inner(coset) == 0 {
            return None;
        }
        while from < count {
            let pivots = Echelon::new(coset.basis.clone(), &mut (from..count).chain(0..from), meter).await.pivots;
            let mut rebased = Coset::new(coset.start.clone(), Vec::new(), Vec::new(), coset.cols);
            for pivot in &pivots {
                rebased.basis.push(pivot.row.clone());
                rebased.orders.push(pivot.order());
            }
            let next = pivots[first_inner(&rebased)].column;
            let cells = from..if next > from { next } else { count };
            let tally = sample(&rebased, &cells);
            meter.spend(SAMPLES * 30).await;
            from = cells.end;
            runs.push(Run { cells, coset: rebased, tally });
        }
        Some(Self(runs))
    }

    /// Whether these walks promise less than half the work of one through every stop.
    pub fn pay_off(&self, best: u32) -> bool {
        let work = |(run, quota): (&Run, u32)| if quota == 0 { 0 } else { run.share(quota) };
        self.0.iter().zip(share_out(best, &self.0)).map(work).sum::<usize>() < SAMPLES / 2
    }

    pub async fn search(&self, findings: &Findings, meter: &Meter) {
        let mut bound = 0;
        for (nth, run) in self.0.iter().enumerate() {
            // It stays fixed through a walk, so that what a job finds does not depend on when it is done.
            let quota = share_out(findings.count().saturating_sub(bound), &self.0[nth..])[0];
            if quota > 0 && !findings.is_proven() {
                let (Coset { start, basis, orders, .. }, first) = (&run.coset, first_inner(&run.coset));
                let table = Table::new(&run.coset, meter).await;
                // Stops under quota come in clusters, and a job that is all cluster must not take too long.
                let cost = table.cost() * run.share(quota).max(SAMPLES / 8) / SAMPLES + 1;
                let inner = UnderQuota { cells: run.cells.clone(), quota, table, cost };
                visit_stops(start, &basis[..first], &orders[..first], &inner, findings, meter).await;
                bound += quota;
                findings.bound_unseen(bound);
            }
        }
    }
}

impl Run {
    /// The work of its walk, where that of a walk through every stop is `SAMPLES`.
    fn share(&self, quota: u32) -> usize {
        SAMPLES / SKIP_GAIN + self.tally.iter().take(quota as usize).sum::<usize>()
    }
}

fn sample(coset: &Coset, cells: &Range<usize>) -> Vec<usize> {
    let (states, mut random, mut presses) = (usize::from(coset.start.modulus()), Random::new(0), coset.start.clone());
    let mut tally = vec![0; cells.len() * (states - 1) + 1];
    for _ in 0..SAMPLES {
        presses.add_times(&coset.basis[random.below(coset.basis.len())], random.below(states) as u8);
        tally[weight_on(&presses, cells) as usize] += 1;
    }
    tally
}

/// Gives each press of `total` to the run where it lets the fewest more stops through.
fn share_out(total: u32, runs: &[Run]) -> Vec<u32> {
    let mut quotas = vec![0; runs.len()];
    for _ in 0..total {
        let added = |&nth: &usize| (runs[nth].tally.get(quotas[nth] as usize).map_or(0, |&count| count), quotas[nth]);
        let cheapest = (0..runs.len()).min_by_key(added).unwrap_or(0);
        quotas[cheapest] += 1;
    }
    quotas
}

#[inline(always)]
fn weight_on(presses: &Vector, cells: &Range<usize>) -> u32 {
    let mut weight = 0;
    for &times in &presses.bytes()[cells.start..cells.end] {
        weight += u32::from(times);
    }
    weight
}

struct UnderQuota {
    cells: Range<usize>,
    quota: u32,
    table: Table,
    cost: usize,
}

impl Inner for UnderQuota {
    fn cost(&self) -> usize {
        self.cost
    }

    fn lightest(&self, stop: &Vector, limit: u32) -> Option<Vector> {
        if weight_on(stop, &self.cells) < self.quota { self.table.lightest(stop, limit) } else { None }
    }
}
