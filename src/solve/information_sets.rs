//! Search by information sets: sets of cells whose presses decide the whole solution.
//!
//! A light solution presses few cells of most such sets, so trying every way to press a few of them finds it.

use super::{Coset, Findings};
use crate::algebra::{Echelon, Vector};
use crate::random::Random;
use crate::task::Meter;

/// Searches disjoint sets to ever higher weights. Once `t` sets are done to weight `w`, any solution not yet seen
/// has more than `w` presses in each of them, so it weighs at least `t·(w + 1)`.
pub(super) async fn prove(coset: &Coset, findings: &Findings, meter: &Meter) {
    let cells = coset.start.len();
    let mut set_count = 0;
    for weight in 0.. {
        // The same seed gives the same sets each round; keeping them instead could take gigabytes.
        let mut random = Random::new(0);
        let mut used = Vector::zero(2, cells);
        let mut done = 0;
        while weight == 0 || done < set_count {
            let mut unused = random.scattered(cells).filter(|&cell| used.get(cell) == 0);
            let Some(set) = information_set(coset, &mut unused, meter).await else { break };
            visit(&set, 0, coset.start.clone(), weight, findings, meter).await;
            set.pivots.iter().for_each(|pivot| used.set(pivot.column, 1));
            done += 1;
            findings.bound_unseen(set_count * weight + done);
            if findings.is_proven() {
                return;
            }
        }
        set_count = done;
    }
}

/// Tries random sets with up to two presses each. It improves the best solution but proves nothing.
pub(super) async fn sample(coset: &Coset, findings: &Findings, meter: &Meter) {
    let mut random = Random::new(1);
    while !findings.is_proven() {
        if let Some(set) = information_set(coset, &mut random.scattered(coset.start.len()), meter).await {
            visit(&set, 0, coset.start.clone(), 2, findings, meter).await;
        }
    }
}

/// The first information set among `cells`, if they hold one.
async fn information_set(coset: &Coset, cells: &mut dyn Iterator<Item = usize>, meter: &Meter) -> Option<Echelon> {
    meter.spend(coset.basis.len() * coset.start.cost() + 100).await;
    let mut set = Echelon::new(coset.basis.clone(), cells, meter).await;
    set.clear_upwards(meter).await;
    set.rest.is_empty().then_some(set)
}

/// Offers each solution that agrees with `presses` before pivot `from` and has at most `budget` presses on the rest.
async fn visit(set: &Echelon, from: usize, mut presses: Vector, budget: u32, findings: &Findings, meter: &Meter) {
    meter.spend(2 * presses.cost() + 2 * (set.pivots.len() - from) + 40).await;
    for (index, pivot) in set.pivots.iter().enumerate().skip(from) {
        let least = pivot.reduce(&mut presses);
        for times in u8::from(least == 0)..pivot.order() {
            let Some(left) = budget.checked_sub((least + times * pivot.value).into()) else { break };
            let mut branch = presses.clone();
            branch.add_times(&pivot.row, times);
            Box::pin(visit(set, index + 1, branch, left, findings, meter)).await;
        }
        // With a composite number of states, the earlier choices can force presses on this cell.
        if least > 0 {
            return;
        }
    }
    findings.offer(&presses);
}
