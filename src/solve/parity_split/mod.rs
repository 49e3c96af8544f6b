//! Proves the minimum of 2^d solutions in about 2^(d/2) steps.
//!
//! The cells fall into four classes by the parity of their row and column. Under the plus rule each class sees only
//! about half of the d bits, so one transform weighs it in every state. The states of two classes decide the other
//! two. Each of the two pairs visits its combinations lightest first; when one is done below weight `a` and the other
//! below `b`, a solution not yet seen weighs at least `a + b`.

mod class;
mod link;
mod pair;
mod sieve;

use class::{Cells, Class, Tail};
use link::{Link, STATE_BITS};
use pair::{Frontier, Pair};
use sieve::{Coarse, Sieve};

use super::{Coset, Findings};
use crate::task::Meter;

/// What each class may keep. Tests turn these down, so that small boards take every path.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub most_kept: usize,
    /// The fewest states that it aims to keep.
    pub least_kept: usize,
    pub peak_bits: usize,
    /// By default, what suits the number of cells.
    pub block_bits: Option<usize>,
}

impl Default for Limits {
    /// 32 MB of states and 16 MB of peaks.
    fn default() -> Self {
        Self { most_kept: 1 << 23, least_kept: 64, peak_bits: 23, block_bits: None }
    }
}

pub(super) struct Split<'a> {
    coset: &'a Coset,
    /// At first, even-even and odd-odd are the first pair; even-odd and odd-even the second.
    classes: [Class; 4],
    links: [Link; 2],
    limits: Limits,
}

fn links_of([a, b, c, d]: [&Class; 4], coset: &Coset) -> Option<[Link; 2]> {
    Some([Link::new([a, b], [c, d], coset.basis.len())?, Link::new([c, d], [a, b], coset.basis.len())?])
}

impl<'a> Split<'a> {
    /// `None` when a class sees too many bits. The ranks are computed, so any two-state puzzle may be tried.
    pub async fn new(coset: &'a Coset, limits: Limits, meter: &Meter) -> Option<Self> {
        if !coset.fits_word() {
            return None;
        }
        let mut classes = [(); 4].map(|()| Cells::with_room(coset.start.len() / 3));
        let terms = coset.terms(meter).await;
        for (batch, terms) in terms.chunks(256).enumerate() {
            for (entry, &term) in (256 * batch..).zip(terms) {
                let [row, col] = coset.place(entry);
                classes[(row + col) % 2 * 2 + row % 2].push(term, coset.start.get(entry) == 1);
            }
            if classes.iter().any(|class| class.span.rank() > STATE_BITS) {
                return None;
            }
            meter.spend(terms.len() * coset.basis.len()).await;
        }
        drop(terms);
        let classes = classes.map(|cells| cells.into_class(limits));
        let links = links_of(classes.each_ref(), coset)?;
        Some(Self { coset, classes, links, limits })
    }

    fn scan_cost(&self) -> u64 {
        self.classes.iter().map(Class::scan_cost).sum()
    }

    /// The work on a random board. A patterned one can take far more.
    pub fn cost(&self) -> u64 {
        2 * self.scan_cost() + (2 << (self.coset.basis.len() / 2 + self.links[0].check_bits)) + 15_000
    }

    /// Ends with no proof only if the states that it has room for do not reach far enough.
    pub async fn search(mut self, findings: &Findings, meter: &Meter) {
        let mut tails = Vec::new();
        for class in &self.classes {
            // On a random board, about as deep as the lightest state's partners lie.
            let usual = class.state_count() >> (class.span.rank() / 4);
            let wanted = usual.clamp(self.limits.least_kept as u64, self.limits.most_kept as u64 / 2);
            tails.push(Tail::new(class, wanted, self.limits.most_kept, meter).await);
            findings.bound_unseen(tails.iter().map(Tail::least).sum());
        }
        self.pair_up_outliers(&mut tails);
        let mut coarse = Vec::new();
        for (classes, tails) in self.classes.chunks(2).zip(tails.chunks(2)) {
            coarse.push(Coarse::new(classes, tails, meter).await);
        }
        let mut frontiers = [0, 1].map(|side| self.pair(side, &tails).frontier());
        while let Some(side) = self.search_tails(&tails, &coarse, &mut frontiers, findings, meter).await {
            if tails[2 * side].is_full && tails[2 * side + 1].is_full {
                return;
            }
            for (class, tail) in self.classes.iter().zip(&mut tails).skip(2 * side).take(2) {
                if !tail.is_full {
                    *tail = Tail::new(class, 8 * tail.wanted, self.limits.most_kept, meter).await;
                }
            }
        }
    }

    /// A state far lighter than usual has all of the other class for partners. If each pair has one, as with stripes,
    /// both would have to go that far; so those two classes are made one pair.
    fn pair_up_outliers(&mut self, tails: &mut [Tail]) {
        let gains = [0, 1, 2, 3].map(|class| (self.classes[class].cells / 2).saturating_sub(tails[class].least()));
        let [first, second] = [0, 2].map(|class| class + usize::from(gains[class + 1] > gains[class]));
        if gains[first].min(gains[second]) <= 2 * gains[first ^ 1].max(gains[second ^ 1]) {
            return;
        }
        let mut classes = self.classes.each_ref();
        classes.swap(first ^ 1, second);
        if let Some(links) =
            links_of(classes, self.coset).filter(|links| links[0].check_bits <= 2 + self.links[0].check_bits)
        {
            self.links = links;
            self.classes.swap(first ^ 1, second);
            tails.swap(first ^ 1, second);
        }
    }

    fn pair<'b>(&'b self, side: usize, tails: &'b [Tail]) -> Pair<'b> {
        Pair { classes: &self.classes[2 * side..][..2], tails: &tails[2 * side..][..2] }
    }

    /// Ends with a proof, or with nothing owed and a side that needs longer tails.
    async fn search_tails(
        &self,
        tails: &[Tail],
        coarse: &[Coarse],
        frontiers: &mut [Frontier; 2],
        findings: &Findings,
        meter: &Meter,
    ) -> Option<usize> {
        let pairs = [0, 1].map(|side| self.pair(side, tails));
        let sieves = [0, 1].map(|side| {
            let others = [2 - 2 * side, 3 - 2 * side];
            Sieve {
                link: &self.links[side],
                start: &self.coset.start,
                basis: &self.coset.basis,
                others: others.map(|class| &self.classes[class]),
                peaks: others.map(|class| &tails[class].peaks[..]),
                coarse: &coarse[1 - side],
            }
        });
        // The best solution may be among what is owed, so that is not left to the very end.
        let mut settle_at = 4.0 * self.scan_cost() as f64;
        let report = |frontiers: &[Frontier; 2]| {
            findings.bound_unseen(pairs[0].bound(&frontiers[0]) + pairs[1].bound(&frontiers[1]));
            findings.is_proven()
        };
        while !report(frontiers) {
            let [first, second] = &*frontiers;
            let side = usize::from(second.passed + second.due < first.passed + first.due);
            let passed = first.passed + second.passed;
            let is_stuck = frontiers[side].weight >= pairs[side].reach();
            if first.weight + second.weight < findings.count() && passed < settle_at && !is_stuck {
                pairs[side].advance(&mut frontiers[side], &sieves[side], findings, meter).await;
                continue;
            }
            for side in 0..2 {
                let enough = findings.count().saturating_sub(frontiers[1 - side].weight);
                frontiers[side].weight = frontiers[side].weight.min(enough);
                pairs[side].settle(&mut frontiers[side], &sieves[side], self.limits, findings, meter).await;
                if report(frontiers) {
                    return None;
                }
            }
            if is_stuck {
                return Some(side);
            }
            settle_at = 4.0 * passed;
        }
        None
    }
}
