//! Chooses among the methods by their estimated cost.

use super::parity_split::Split;
use super::{Coset, Findings, gray, information_sets, walsh};
use crate::task::{Meter, race};

/// Below this much work, weighing up another method costs more than it saves.
const TRIVIAL: u64 = 50_000;
/// The most work spent at the start on the chance that the board is only a few presses from solved.
const NEAR_SOLVED_CHECK: u64 = 30_000_000;
/// A full search up to this gets the whole machine: it ends within the default time limit.
const AFFORDABLE: u64 = 6_000_000_000;
/// A full search past this would take hours.
const HOPELESS: u64 = 1 << 43;

pub(crate) async fn minimise(coset: &Coset, findings: &Findings, meter: &Meter) {
    findings.offer(&coset.start);
    if findings.is_proven() {
        return;
    }
    let full_cost = gray::cost(coset).min(walsh::cost(coset));
    let split = if full_cost > TRIVIAL { Split::new(coset, meter).await } else { None };
    let split = split.filter(|split| split.cost() < full_cost / 2);

    let check = split.as_ref().map_or(full_cost, Split::cost) / 16;
    if check > 4 * TRIVIAL {
        meter.within(check.min(NEAR_SOLVED_CHECK), information_sets::prove(coset, findings, meter)).await;
    }
    if let Some(split) = split.filter(|_| !findings.is_proven()) {
        // The split's cost depends on the board, so it gives way in time to a full search that is sure to end.
        let budget = if full_cost <= AFFORDABLE { full_cost / 2 } else { u64::MAX };
        meter.within(budget, split.search(findings, meter)).await;
    }
    if findings.is_proven() {
        return;
    }
    let full_search = async {
        if gray::cost(coset) <= walsh::cost(coset) {
            gray::search(coset, findings, meter).await;
        } else {
            walsh::search(coset, findings, meter).await;
        }
    };
    let sets = race(information_sets::prove(coset, findings, meter), information_sets::sample(coset, findings, meter));
    match full_cost {
        ..=AFFORDABLE => full_search.await,
        cost if cost <= HOPELESS => race(full_search, sets).await,
        _ => sets.await,
    }
}
