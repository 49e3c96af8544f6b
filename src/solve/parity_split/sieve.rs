//! Tries combinations of one pair's states. The other pair's peaks rule out nearly all, and the rest are weighed.

use super::class::{Class, Tail};
use super::link::{CHECKS, Link, STATE_BITS};
use crate::algebra::Vector;
use crate::solve::Findings;
use crate::solve::coset::solution;
use crate::task::Meter;
use crate::threads::in_order;

/// The most states along a tile's longer side, whose images stay in the first-level cache.
const ROW: usize = 1024;
const MOST_COMBINATIONS: usize = 1 << 18;

pub(super) struct Sieve<'a> {
    pub link: &'a Link,
    pub start: &'a Vector,
    pub basis: &'a [Vector],
    /// The other pair's classes.
    pub others: [&'a Class; 2],
    pub peaks: [&'a [i16]; 2],
    pub coarse: &'a Coarse,
}

/// Every combination of some states of each class. All have one weight.
#[derive(Clone, Copy)]
pub(super) struct Tile<'a> {
    pub states: [&'a [u32]; 2],
    pub weight: u32,
}

/// A pair's peaks in brief: by the low bits of their indices, and rounded up to a byte each. They stay in a cache, and
/// rule out all but a few combinations in a hundred.
pub(super) struct Coarse {
    peaks: [Vec<u8>; 2],
    /// Two bytes stand for this score, plus their sum times 2^`shift`.
    base: i32,
    shift: u32,
}

impl Coarse {
    pub async fn new(classes: &[Class], tails: &[Tail], meter: &Meter) -> Self {
        let (mut scores, mut base, mut shift) = ([Vec::new(), Vec::new()], 0, 0);
        for (nth, (class, tail)) in classes.iter().zip(tails).enumerate() {
            let (highest, others) = tail.peaks.split_at(tail.peaks.len().min(1 << (class.span.rank() / 2 + 4)));
            let mut highest = highest.to_vec();
            for peaks in others.chunks(highest.len()) {
                highest.iter_mut().zip(peaks).for_each(|(high, &peak)| *high = peak.max(*high));
                meter.spend(peaks.len() / 4).await;
            }
            scores[nth] = vec![0; highest.len()];
            let lowest = i32::from(highest.iter().fold(i16::MAX, |low, &peak| low.min(peak)));
            let peak_shift = class.scores.peak_shift();
            base += lowest << peak_shift;
            for (index, score) in scores[nth].iter_mut().enumerate() {
                *score = (i32::from(highest[index]) - lowest).cast_unsigned() << peak_shift;
                while *score > 255 << shift {
                    shift += 1;
                }
            }
        }
        let peaks =
            scores.map(|scores| scores.into_iter().map(|score| ((score + (1 << shift) - 1) >> shift) as u8).collect());
        Self { peaks, base, shift }
    }

    /// Lists the places in `row` where the pair might score above `limit`, and counts them.
    /// It has no branch to mispredict.
    #[inline(never)]
    fn sift(&self, image: u64, row: &[u64], limit: i32, left: &mut [u16; ROW]) -> usize {
        let (peaks, limit) = ([&self.peaks[0][..], &self.peaks[1][..]], (limit - self.base) >> self.shift);
        let (mut count, mut index) = (0, 0);
        while index < row.len() {
            let [first, second] = peaks_at(peaks, image ^ row[index]);
            left[count % ROW] = index as u16;
            count += usize::from(i32::from(first) + i32::from(second) > limit);
            index += 1;
        }
        count
    }
}

impl Sieve<'_> {
    /// Offers the best solution in these tiles.
    pub async fn sift(&self, tiles: &[Tile<'_>], findings: &Findings, meter: &Meter) {
        let mut small = Vec::with_capacity(tiles.len());
        for &Tile { states, weight } in tiles {
            let long = usize::from(states[1].len() > states[0].len());
            for row in states[long].chunks(ROW) {
                for column in states[1 - long].chunks((MOST_COMBINATIONS / row.len() / self.link.free().len()).max(1)) {
                    small.push(Tile { states: if long == 1 { [column, row] } else { [row, column] }, weight });
                }
            }
        }
        let jobs = small.into_iter().map(|tile| (tile, findings.count()));
        for (lightest, work) in in_order(jobs, |(tile, limit)| (self.lightest(tile, limit), self.cost(tile))) {
            lightest.inspect(|presses| findings.offer(presses));
            if findings.is_proven() {
                return;
            }
            meter.spend(work).await;
        }
    }

    fn cost(&self, Tile { states: [first, second], .. }: Tile) -> usize {
        first.len() * second.len() * self.link.free().len() + 4 * (first.len() + second.len()) + 50
    }

    /// The first of the tile's lightest solutions, if it weighs less than `limit`.
    fn lightest(&self, Tile { states, weight }: Tile, mut limit: u32) -> Option<Vector> {
        let long = usize::from(states[1].len() > states[0].len());
        let row: Vec<u64> = states[long].iter().map(|&state| self.link.image(long, state)).collect();
        let shifts = self.others.map(|class| class.scores.peak_shift());
        let other_cells = self.others[0].cells + self.others[1].cells;
        // What the other pair must score above.
        let to_beat =
            |limit: u32| other_cells as i32 - 2 * (limit.min(weight + other_cells + 1) as i32 - weight as i32);
        let (mut lightest, mut left) = (None, [0; ROW]);
        for &state in states[1 - long] {
            for &(free_choice, free_image) in self.link.free() {
                let image = self.link.image(1 - long, state) ^ free_image;
                let count = self.coarse.sift(image, &row, to_beat(limit), &mut left);
                for &index in &left[..count] {
                    let both = image ^ row[usize::from(index)];
                    let [first, second] = peaks_at(self.peaks, both).map(i32::from);
                    if (first << shifts[0]) + (second << shifts[1]) > to_beat(limit) && both >> CHECKS == 0 {
                        let mut pair = [state; 2];
                        pair[long] = states[long][usize::from(index)];
                        let presses = solution(self.start, self.basis, self.link.choice(pair) ^ free_choice);
                        let weight = presses.weight();
                        if weight < limit {
                            (limit, lightest) = (weight, Some(presses));
                        }
                    }
                }
            }
        }
        lightest
    }
}

#[inline(always)]
fn peaks_at<Peak: Copy>([first, second]: [&[Peak]; 2], image: u64) -> [Peak; 2] {
    [first[image as usize & (first.len() - 1)], second[(image >> STATE_BITS) as usize & (second.len() - 1)]]
}
