//! Proves the minimum of 2^d solutions in about 2^(d/2) steps.
//!
//! The cells fall into four classes by the parity of their row and column. Under the plus rule each class sees only
//! about half of the d bits, so one transform weighs it in every state. The states of two classes decide the other
//! two. Each of the two pairs visits its combinations lightest first; when one is done below weight `a` and the other
//! below `b`, a solution not yet seen weighs at least `a + b`.

mod class;
mod link;

use class::{Class, Weights};
use link::{Link, STATE_BITS};

use super::{Coset, Findings};
use crate::task::Meter;

/// Enough for 65×65 with either goal. The tables may take 80 MB, and as much again if a patterned board has them sorted to the end.
const MAX_STATES: u64 = 20_000_000;
/// How many images are worked out at a time, for the inner loop to run over.
const BATCH: usize = 512;

pub(super) struct Split<'a> {
    coset: &'a Coset,
    /// Even-even and odd-odd are the first pair; even-odd and odd-even the second.
    classes: [Class; 4],
    links: [Link; 2],
}

impl<'a> Split<'a> {
    /// `None` when the tables would not fit. The ranks are computed, so any two-state puzzle may be tried.
    pub async fn new(coset: &'a Coset, meter: &Meter) -> Option<Self> {
        if !coset.fits_word() {
            return None;
        }
        let mut classes: [Class; 4] = Default::default();
        for (row, terms) in coset.terms(meter).await.chunks(coset.cols).enumerate() {
            for (col, &term) in terms.iter().enumerate() {
                classes[(row + col) % 2 * 2 + row % 2].add_cell(term);
            }
            if classes.iter().any(|class| class.span.rank() > STATE_BITS) {
                return None;
            }
            meter.spend(terms.len() * coset.basis.len()).await;
        }
        let [a, b, c, d] = &classes;
        let links = [Link::new([a, b], [c, d], coset.basis.len())?, Link::new([c, d], [a, b], coset.basis.len())?];
        Some(Self { coset, classes, links }).filter(|split| split.state_count() <= MAX_STATES)
    }

    fn state_count(&self) -> u64 {
        self.classes.iter().map(|class| 1 << class.span.rank()).sum()
    }

    /// The work on a random board. A patterned one can take far more.
    pub fn cost(&self) -> u64 {
        4 * self.state_count() + (4 << (self.coset.basis.len() / 2 + self.links[0].check_bits))
    }

    pub async fn search(&self, findings: &Findings, meter: &Meter) {
        let mut weights = Vec::new();
        for class in &self.classes {
            weights.push(class.weigh(meter).await);
        }
        let mut frontiers = [Frontier::default(), Frontier::default()];
        for (frontier, pair) in frontiers.iter_mut().zip(weights.chunks_mut(2)) {
            meter.spend(frontier.advance(pair)).await;
        }
        // A pair with no weight left has been through every solution.
        while let [Some(a), Some(b)] = [frontiers[0].weight, frontiers[1].weight] {
            findings.bound_unseen(a + b);
            let side = usize::from(frontiers[1].combinations < frontiers[0].combinations);
            for &levels in &frontiers[side].due {
                self.visit(side, levels, &weights, findings, meter).await;
                if findings.is_proven() {
                    return;
                }
            }
            meter.spend(frontiers[side].advance(&mut weights[2 * side..2 * side + 2])).await;
        }
        findings.prove();
    }

    /// Weighs every combination of a state from each of two levels.
    async fn visit(&self, side: usize, levels: [usize; 2], weights: &[Weights], findings: &Findings, meter: &Meter) {
        let link = &self.links[side];
        let levels = [0, 1].map(|class| &weights[2 * side + class].levels[levels[class]]);
        let (third, fourth) = (&weights[2 - 2 * side], &weights[3 - 2 * side]);
        let scores = [third.scores.entries(), fourth.scores.entries()];
        let inner = usize::from(levels[1].states.len() > levels[0].states.len());
        let mut images = Vec::new();
        for batch in levels[inner].states.chunks(BATCH) {
            images.clear();
            images.extend(batch.iter().map(|&state| link.image(inner, state)));
            for &state in &levels[1 - inner].states {
                for &(free_choice, free_image) in link.free() {
                    let image = link.image(1 - inner, state) ^ free_image;
                    if let Some((score, index)) = best_partner(image, &images, scores) {
                        let other_weight = (third.cells + fourth.cells - score) as u32 / 2;
                        if levels[0].weight + levels[1].weight + other_weight < findings.count() {
                            let mut states = [state; 2];
                            states[inner] = batch[index];
                            findings.offer(&self.coset.solution(link.choice(states) ^ free_choice));
                        }
                    }
                    meter.spend(2 * batch.len() + 8).await;
                }
                if findings.is_proven() {
                    return;
                }
            }
        }
    }
}

/// Which of `partners` leaves the other pair lightest, with that pair's score.
fn best_partner(image: u64, partners: &[u64], [third, fourth]: [&[i32]; 2]) -> Option<(i32, usize)> {
    let mut best = (i32::MIN, 0);
    for (index, partner) in partners.iter().enumerate() {
        let other = image ^ partner;
        // A check bit puts the second state past the end of its table.
        if let Some(score) = fourth.get((other >> STATE_BITS) as usize) {
            let score = score + third[other as usize & ((1 << STATE_BITS) - 1)];
            if score > best.0 {
                best = (score, index);
            }
        }
    }
    (best.0 != i32::MIN).then_some(best)
}

/// A pair's lightest combinations that are still to be visited.
#[derive(Default)]
struct Frontier {
    /// Their weight; `None` when there are no more.
    weight: Option<u32>,
    /// Their levels in the two classes.
    due: Vec<[usize; 2]>,
    /// The combinations visited or due. Advancing the pair with fewer keeps the two in balance.
    combinations: u64,
    /// For each level of the first class begun so far, the next level of the second.
    cursors: Vec<usize>,
}

impl Frontier {
    /// Moves on to the next weight, and returns the work done.
    fn advance(&mut self, pair: &mut [Weights]) -> usize {
        self.due.drain(..).for_each(|[first, _]| self.cursors[first] += 1);
        if self.cursors.last() != Some(&0) {
            self.cursors.push(0);
        }
        let work = pair[0].extend_to(self.cursors.len() - 1) + pair[1].extend_to(self.cursors[0]);
        let levels =
            |(first, &second): (usize, &usize)| Some((pair[0].levels.get(first)?, pair[1].levels.get(second)?));
        self.weight = self.cursors.iter().enumerate().filter_map(levels).map(|(a, b)| a.weight + b.weight).min();
        for cursor in self.cursors.iter().enumerate() {
            if let Some((a, b)) = levels(cursor).filter(|(a, b)| Some(a.weight + b.weight) == self.weight) {
                self.due.push([cursor.0, *cursor.1]);
                self.combinations += a.states.len() as u64 * b.states.len() as u64;
            }
        }
        work + 4 * self.cursors.len()
    }
}
