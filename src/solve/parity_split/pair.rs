//! One pair's way through its combinations, lightest first.
//!
//! Combinations of two kept states are visited as their weight comes. The lightest states also have partners that were
//! not kept; those are *owed* until it is worth running through a class again.

use super::Limits;
use super::class::{Class, Levels, Tail};
use super::sieve::{Sieve, Tile};
use crate::solve::Findings;
use crate::task::Meter;

pub(super) struct Frontier {
    /// Every lighter combination of kept states has been visited.
    pub weight: u32,
    /// Nothing lighter is owed.
    settled: u32,
    /// The combinations that are lighter, and those of this weight.
    pub passed: f64,
    pub due: f64,
}

/// The two classes, with what is kept of each.
pub(super) struct Pair<'a> {
    pub classes: &'a [Class],
    pub tails: &'a [Tail],
}

impl Pair<'_> {
    pub fn frontier(&self) -> Frontier {
        let weight = self.tails[0].least() + self.tails[1].least();
        Frontier { weight, settled: 0, passed: 0.0, due: self.count_at(weight) }
    }

    /// The least weight of a combination whose state in this class was not kept.
    fn owes_from(&self, class: usize) -> u32 {
        self.unkept_from(class).saturating_add(self.tails[1 - class].least())
    }

    fn unkept_from(&self, class: usize) -> u32 {
        let levels = &self.tails[class].levels;
        if levels.len as u64 == self.classes[class].state_count() { u32::MAX } else { levels.below }
    }

    /// From this weight on, a combination may have neither state kept.
    pub fn reach(&self) -> u32 {
        self.unkept_from(0).saturating_add(self.unkept_from(1))
    }

    /// Every lighter combination has been visited.
    pub fn bound(&self, frontier: &Frontier) -> u32 {
        frontier.weight.min(frontier.settled.max(self.owes_from(0).min(self.owes_from(1))))
    }

    fn count_at(&self, weight: u32) -> f64 {
        let [first, second] = [&self.tails[0], &self.tails[1]];
        let with = |own: &Tail, other: &Tail, least: u32| {
            let weights = own.weights.iter().take_while(|&&own| own + least <= weight);
            weights.map(|&at| own.count_at(at) * other.count_at(weight - at)).sum::<f64>()
        };
        with(first, second, second.least()) + with(second, first, first.levels.below)
    }

    /// Visits the combinations of kept states at the frontier, and moves it on.
    pub async fn advance(&self, frontier: &mut Frontier, sieve: &Sieve<'_>, findings: &Findings, meter: &Meter) {
        let ([first, second], weight) = ([&self.tails[0], &self.tails[1]], frontier.weight);
        let mut tiles = Vec::with_capacity(first.weights.len());
        for &at in first.weights.iter().take_while(|&&at| at + second.least() <= weight) {
            tiles.push(Tile { states: [first.levels.at(at), second.levels.at(weight - at)], weight });
        }
        meter.spend(20 * tiles.len() + 50).await;
        sieve.sift(&tiles, findings, meter).await;
        frontier.weight += 1;
        frontier.passed += std::mem::replace(&mut frontier.due, self.count_at(weight + 1));
    }

    /// Visits all that is owed.
    pub async fn settle(
        &self,
        frontier: &mut Frontier,
        sieve: &Sieve<'_>,
        limits: Limits,
        findings: &Findings,
        meter: &Meter,
    ) {
        let owed = frontier.settled..frontier.weight;
        for class in (0..2).filter(|&class| self.owes_from(class).max(owed.start) < owed.end) {
            let (own, kept) = (&self.classes[class], &self.tails[1 - class]);
            let below = (owed.end - kept.least()).min(own.cells + 1);
            let limit = || below;
            let (mut levels, mut scans) = (Levels::new(below), own.scans(&limit).peekable());
            while let Some((first, scan, work)) = scans.next() {
                levels.add(own, first, &scan, self.unkept_from(class));
                meter.spend(work + 4 * scan.high_entries.len()).await;
                if levels.len < limits.most_kept && scans.peek().is_some() {
                    continue;
                }
                let mut tiles = Vec::new();
                for at in levels.weights() {
                    for &partner in kept.weights.iter().filter(|&&partner| owed.contains(&(at + partner))) {
                        let mut states = [kept.levels.at(partner); 2];
                        states[class] = levels.at(at);
                        tiles.push(Tile { states, weight: at + partner });
                    }
                    meter.spend(kept.weights.len()).await;
                }
                sieve.sift(&tiles, findings, meter).await;
                if findings.is_proven() {
                    return;
                }
                levels = Levels::new(below);
            }
        }
        frontier.settled = frontier.settled.max(frontier.weight);
    }
}
