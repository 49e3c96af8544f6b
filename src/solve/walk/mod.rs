//! Visits every solution. A Gray code walks through most of the basis, each stop one vector addition from the last, and
//! an *inner* method weighs at once all that the rest of the basis leads to from there.

mod bundles;
pub(super) mod quotas;
mod table;
mod untied;

pub(super) use bundles::Bundles;
pub(super) use table::Table;

use super::coset::count_of;
use super::{Coset, Findings};
use crate::algebra::Vector;
use crate::task::{Meter, WORK_PER_STEP};
use crate::threads::in_order;

pub(super) trait Inner: Sync {
    /// The work at one stop.
    fn cost(&self) -> usize;
    /// The first of the lightest solutions from this stop, if it weighs less than `limit`.
    fn lightest(&self, stop: &Vector, limit: u32) -> Option<Vector>;
}

/// The walk takes the whole basis.
struct Alone(usize);

impl Inner for Alone {
    fn cost(&self) -> usize {
        self.0
    }

    fn lightest(&self, stop: &Vector, limit: u32) -> Option<Vector> {
        (stop.weight() < limit).then(|| stop.clone())
    }
}

pub(super) fn cost(coset: &Coset) -> u64 {
    coset.size().saturating_mul(2 * coset.start.cost() as u64)
}

pub(super) async fn search(coset: &Coset, findings: &Findings, meter: &Meter) {
    walk(&coset.start, &coset.basis, &coset.orders, &Alone(2 * coset.start.cost()), findings, meter).await;
}

/// Every sum of multiples of `steps`. They are vectors of the same kind as `like`.
fn combinations(like: &Vector, steps: &[Vector], orders: &[u8]) -> Vec<Vector> {
    let mut sums = vec![Vector::zero(like.modulus(), like.len())];
    for (step, &order) in steps.iter().zip(orders) {
        for earlier in 0..sums.len() * usize::from(order - 1) {
            let mut sum = sums[earlier].clone();
            sum.add(step);
            sums.push(sum);
        }
    }
    sums
}

/// The step to add next, until the walk is over. `counter` starts with a 0 for each.
///
/// The last step turns fastest. The steps after any one make a subgroup, so running through them from wherever the walk
/// stands covers one whole coset of it, and nothing need be subtracted.
#[inline(always)]
pub(super) fn next_step(counter: &mut [u8], orders: &[u8]) -> Option<usize> {
    let mut step = counter.len().checked_sub(1)?;
    while counter[step] + 1 == orders[step] {
        counter[step] = 0;
        step = step.checked_sub(1)?;
    }
    counter[step] += 1;
    Some(step)
}

async fn walk(start: &Vector, steps: &[Vector], orders: &[u8], inner: &dyn Inner, findings: &Findings, meter: &Meter) {
    // The first steps choose a job, and the job walks through the others.
    let work_from = |first: usize| count_of(&orders[first..]).saturating_mul(inner.cost() as u64);
    let first = (0..steps.len()).find(|&first| work_from(first) <= WORK_PER_STEP).unwrap_or(steps.len());
    let do_job = |(mut job, mut limit): (u64, u32)| {
        let (mut stop, mut lightest) = (start.clone(), None);
        for (step, &order) in steps.iter().zip(&orders[..first]) {
            stop.add_times(step, (job % u64::from(order)) as u8);
            job /= u64::from(order);
        }
        let mut counter = vec![0; steps.len() - first];
        loop {
            if let Some(found) = inner.lightest(&stop, limit) {
                (limit, lightest) = (found.weight(), Some(found));
            }
            let Some(step) = next_step(&mut counter, &orders[first..]) else { return lightest };
            stop.add(&steps[first + step]);
        }
    };
    for lightest in in_order((0..count_of(&orders[..first])).map(|job| (job, findings.count())), do_job) {
        if let Some(presses) = lightest {
            findings.offer(&presses);
        }
        if findings.is_proven() {
            return;
        }
        meter.spend(work_from(first) as usize).await;
    }
    findings.prove();
}
