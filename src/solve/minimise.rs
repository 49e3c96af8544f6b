//! Chooses among the methods by their estimated cost.

use super::few_lights::FewLights;
use super::parity_split::{Limits, Split};
use super::walk::{self, Bundles, Quotas, Table};
use super::{Coset, Findings, information_sets, parts, walsh};
use crate::task::{Meter, race};

/// Below this much work, weighing up another method costs more than it saves.
const TRIVIAL: u64 = 50_000;
/// The same for the methods that take longest to weigh up.
const BRIEF: u64 = 3_000_000;
/// The most work spent at the start on the chance that the board is only a few presses from solved.
const NEAR_SOLVED_CHECK: u64 = 30_000_000;
/// A full search up to this gets the whole machine: it ends within the default time limit.
pub(super) const AFFORDABLE: u64 = 6_000_000_000;
/// A full search past this would take hours.
const HOPELESS: u64 = 1 << 43;

pub(crate) async fn minimise(coset: &Coset, findings: &Findings, meter: &Meter) {
    findings.offer(&coset.start);
    if findings.is_proven() {
        return;
    }
    let is_one_piece = coset.circuit.is_none() && !coset.has_turn;
    if is_one_piece || Full::cheapest(coset).1 <= 4 * TRIVIAL {
        Plan::new(coset, meter).await.run(findings, meter).await;
    } else {
        parts::search(coset, findings, meter).await;
    }
}

/// A search through every solution, whose cost is known beforehand.
enum Full {
    Gray,
    Walsh,
    Table,
    Bundles(Box<Bundles>),
}

impl Full {
    fn cheapest(coset: &Coset) -> (Self, u64) {
        let others = [(Self::Walsh, walsh::cost(coset)), (Self::Table, Table::cost(coset))];
        others
            .into_iter()
            .fold((Self::Gray, walk::cost(coset)), |best, other| if other.1 < best.1 { other } else { best })
    }
}

/// The methods that suit one piece of a board.
pub(super) struct Plan<'a> {
    coset: &'a Coset,
    full: Full,
    full_cost: u64,
    split: Option<Split<'a>>,
    few_lights: Option<FewLights>,
}

impl<'a> Plan<'a> {
    pub async fn new(coset: &'a Coset, meter: &Meter) -> Self {
        let (mut full, mut full_cost) = Full::cheapest(coset);
        let is_long_variant = full_cost > BRIEF && coset.circuit.is_some();
        let few_lights = if is_long_variant { FewLights::new(coset, meter).await } else { None };
        if is_long_variant
            && !few_lights.as_ref().is_some_and(|few_lights| few_lights.is_quick)
            && let Some(bundles) = Bundles::new(coset, meter).await.filter(|found| found.total_cost() < full_cost)
        {
            (full_cost, full) = (bundles.total_cost(), Full::Bundles(bundles.into()));
        }
        let split_may_pay = full_cost > TRIVIAL + (coset.start.len() * (coset.basis.len() + 4)) as u64;
        let split = if split_may_pay { Split::new(coset, Limits::default(), meter).await } else { None };
        Self { coset, full, full_cost, split: split.filter(|split| split.cost() < full_cost / 2), few_lights }
    }

    pub fn cost(&self) -> u64 {
        self.split.as_ref().map_or(self.full_cost, Split::cost)
    }

    pub async fn run(self, findings: &Findings, meter: &Meter) {
        let (cost, Self { coset, full, full_cost, split, few_lights }) = (self.cost(), self);
        let prove_by_sets = || information_sets::prove(coset, findings, meter);
        // What these cost depends on the board, so they give way in time to a full search that is sure to end.
        let budget = if full_cost <= AFFORDABLE { full_cost / 2 } else { u64::MAX };
        if let Some(few_lights) = few_lights {
            meter.within(budget.min(cost), few_lights.search(coset, findings, meter)).await;
        }
        // It runs on one thread, so its share of a long search is smaller.
        let check = (cost / 16).min(BRIEF + cost / 128);
        if check > 4 * TRIVIAL && !findings.is_proven() {
            meter.within(check.min(NEAR_SOLVED_CHECK), prove_by_sets()).await;
        }
        if let Some(split) = split.filter(|_| !findings.is_proven()) {
            let sets_are_close = findings.range().is_some_and(|(bound, count)| count <= 2 * bound);
            let sets = async {
                if sets_are_close && check > NEAR_SOLVED_CHECK {
                    prove_by_sets().await
                } else {
                    std::future::pending().await
                }
            };
            meter.within(budget, race(split.search(findings, meter), sets)).await;
        }
        if findings.is_proven() {
            return;
        }
        let full_search = async {
            match full {
                Full::Gray => walk::search(coset, findings, meter).await,
                Full::Walsh => walsh::search(coset, findings, meter).await,
                Full::Table => {
                    let quotas = if full_cost > 4 * BRIEF { Quotas::new(coset, meter).await } else { None };
                    match quotas.filter(|quotas| quotas.pay_off(findings.count())) {
                        Some(quotas) => quotas.search(findings, meter).await,
                        None => Table::search(coset, findings, meter).await,
                    }
                }
                Full::Bundles(bundles) => bundles.search(coset, findings, meter).await,
            }
        };
        let sets = race(prove_by_sets(), information_sets::sample(coset, findings, meter));
        match full_cost {
            ..=AFFORDABLE => full_search.await,
            cost if cost <= HOPELESS => race(full_search, sets).await,
            _ => sets.await,
        }
    }
}
