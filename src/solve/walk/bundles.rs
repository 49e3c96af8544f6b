//! Fixes a few things, so that the rest falls apart.
//!
//! Under the square and lines rules a quiet pattern is a choice for each row plus one for each column. The walk runs
//! through the rows' choices. In what is left, the cells of a column move together, as a *bundle*; so each bundle takes
//! its own best value, but for a sum that ties them. Bundles are found in the basis, so any rule may be tried.

use super::untied::{MOST_PATTERNS, MOVING, Untied};
use super::{Inner, combinations, walk};
use crate::algebra::{Echelon, Vector, gcd};
use crate::solve::coset::count_of;
use crate::solve::{Coset, Findings};
use crate::task::{Meter, watch};

/// Finding the bundles takes cells × (cells + basis vectors) for each cell in a line, so both are limited.
const MOST_CELLS: usize = 1024;
const MOST_VECTORS: usize = 128;
/// At least one in this many ways to set the bundles must be allowed.
const MOST_TIES: f64 = 16.0;
const MOST_STOPS: u64 = 1 << 40;

/// Its vectors have a lane for each bundle, in groups of 16, and a block for each cell of a group's bundles.
pub(crate) struct Bundles {
    start: Vector,
    steps: Vec<Vector>,
    orders: Vec<u8>,
    /// Where each cell's entry is.
    slots: Vec<usize>,
    /// The cells in the largest bundle.
    height: usize,
    /// For the first of a bundle's values, the second and so on: what each cell then gains.
    gains: Vec<Vector>,
    /// How far apart each bundle's values are.
    gaps: Vec<u8>,
    /// The values that the bundles can take together.
    allowed: Echelon,
    /// Every combination of the last steps, which are left out of the walk.
    patterns: Vec<Vector>,
    untied: Untied,
}

/// Cells whose entries are in a fixed ratio in every vector.
struct Grouping {
    /// A bundle's value in each vector.
    bundles: Vec<Vec<u8>>,
    /// Each cell's bundle, and the factor from the bundle's value to the cell's entry.
    members: Vec<(usize, u8)>,
}

fn units(modulus: u8) -> impl Iterator<Item = u8> {
    (1..modulus).filter(move |&unit| gcd(unit.into(), modulus.into()) == 1)
}

async fn group(vectors: &[Vector], cells: usize, modulus: u8, meter: &Meter) -> Grouping {
    let (mut bundles, mut members) = (Vec::<Vec<u8>>::new(), Vec::new());
    for cell in 0..cells {
        let times = |unit: u8| vectors.iter().map(|vector| vector.get(cell) * unit % modulus).collect::<Vec<_>>();
        let (values, unit) = units(modulus).map(|unit| (times(unit), unit)).min().unwrap_or_default();
        let bundle = bundles.iter().position(|other| *other == values).unwrap_or(bundles.len());
        if bundle == bundles.len() {
            bundles.push(values);
        }
        members.push((bundle, (1..modulus).find(|factor| factor * unit % modulus == 1).unwrap_or(1)));
        meter.spend(3 * bundle + 12 * vectors.len() + 100).await;
    }
    Grouping { bundles, members }
}

/// Parts the vectors into a step, and those in which `cell` is `factor` times `anchor`. Their last entry is spare.
async fn tie(mut vectors: Vec<Vector>, [anchor, cell]: [usize; 2], factor: u8, meter: &Meter) -> Echelon {
    let mut spare = 0;
    for vector in &mut vectors {
        spare = vector.len() - 1;
        let modulus = vector.modulus();
        vector.set(spare, (vector.get(cell) + (modulus - factor) * vector.get(anchor)) % modulus);
    }
    Echelon::new(vectors, &mut (spare..=spare), meter).await
}

impl Bundles {
    /// The cheaper of bundling the columns and the rows, if either works.
    pub async fn new(coset: &Coset, meter: &Meter) -> Option<Self> {
        let mut best: Option<Self> = None;
        for axis in (0..2).filter(|_| coset.start.len() <= MOST_CELLS && coset.basis.len() <= MOST_VECTORS) {
            let found = Self::along(coset, axis, meter).await;
            best = best.into_iter().chain(found).min_by_key(Self::total_cost);
        }
        best
    }

    /// Ties together the cells in line with the first, each in the ratio that leaves the fewest bundles.
    async fn along(coset: &Coset, axis: usize, meter: &Meter) -> Option<Self> {
        // Lanes are bytes, so a binary vector is doubled into one modulo 4.
        let (cells, scale) = (coset.start.len(), scale_of(coset));
        let modulus = coset.start.modulus() * scale;
        let widened = |vector: &Vector| {
            let mut wide = Vector::zero(modulus, cells + 1);
            vector.for_each_nonzero(|cell, value| wide.set(cell, value * scale));
            wide
        };
        let mut vectors: Vec<Vector> = coset.basis.iter().map(widened).collect();
        let (mut steps, mut orders) = (Vec::new(), Vec::new());
        for cell in (1..cells).filter(|&cell| coset.place(cell)[axis] == coset.place(0)[axis]) {
            let mut best = (usize::MAX, None);
            for factor in units(coset.start.modulus()) {
                let tied = tie(vectors.clone(), [0, cell], factor, meter).await;
                let count = if tied.pivots.is_empty() {
                    0
                } else {
                    group(&tied.rest, cells, modulus, meter).await.bundles.len()
                };
                if count < best.0 {
                    best = (count, Some(tied));
                }
            }
            let Echelon { pivots, rest } = best.1?;
            for pivot in pivots {
                orders.push(pivot.order());
                steps.push(pivot.row);
            }
            vectors = rest;
            if count_of(&orders) > MOST_STOPS {
                return None;
            }
        }
        let grouping = group(&vectors, cells, modulus, meter).await;
        Self::lay_out(&widened(&coset.start), &steps, orders, grouping, meter).await
    }

    async fn lay_out(
        start: &Vector,
        steps: &[Vector],
        mut orders: Vec<u8>,
        grouping: Grouping,
        meter: &Meter,
    ) -> Option<Self> {
        let (Grouping { bundles, members }, modulus) = (grouping, start.modulus());
        let mut patterns = vec![Vector::zero(modulus, bundles.len()); bundles[0].len()];
        let mut gaps = vec![modulus; bundles.len()];
        for (bundle, values) in bundles.iter().enumerate() {
            for (pattern, &value) in patterns.iter_mut().zip(values) {
                pattern.set(bundle, value);
                gaps[bundle] = gcd(gaps[bundle].into(), value.into()) as u8;
            }
        }
        let mut allowed = Echelon::new(patterns, &mut (0..bundles.len()), meter).await;
        allowed.clear_upwards(meter).await;
        let mut ties = 1.0;
        for (bundle, gap) in gaps.iter().enumerate() {
            let pivot = allowed.pivots.iter().find(|pivot| pivot.column == bundle);
            ties *= f64::from(pivot.map_or(modulus, |pivot| pivot.value) / gap);
        }

        let mut sizes = vec![0; bundles.len()];
        members.iter().for_each(|&(bundle, _)| sizes[bundle] += 1);
        let height = sizes.iter().fold(MOVING, |height, &size| height.max(size));
        if ties > MOST_TIES || height * usize::from(modulus - 1) > u8::MAX.into() {
            return None;
        }
        let mut gains = Vector::zero(modulus, bundles.len().next_multiple_of(16) * height);
        let mut slots = Vec::new();
        for (bundle, factor) in members {
            sizes[bundle] -= 1;
            let slot = (bundle / 16 * height + sizes[bundle]) * 16 + bundle % 16;
            gains.set(slot, factor * gaps[bundle] % modulus);
            slots.push(slot);
        }
        let slotted = |vector: &Vector| {
            let mut slotted = Vector::zero(modulus, gains.len());
            slots.iter().enumerate().for_each(|(cell, &slot)| slotted.set(slot, vector.get(cell)));
            slotted
        };
        let (start, mut steps): (_, Vec<_>) = (slotted(start), steps.iter().map(slotted).collect());
        let values = gaps.iter().fold(1, |values, gap| values.max(modulus / gap));
        let gains: Vec<_> = (0..values).map(|times| gains.times(times)).collect();
        // The walk leaves out as many of its last steps as can be weighed side by side.
        let mut firsts = (0..=steps.len()).filter(|&first| count_of(&orders[first..]) <= MOST_PATTERNS as u64);
        let (first, untied, patterns) = firsts.find_map(|first| {
            let patterns = combinations(&start, &steps[first..], &orders[first..]);
            Some((first, Untied::new(&patterns, &gains, height, &slots)?, patterns))
        })?;
        steps.truncate(first);
        orders.truncate(first);
        meter.spend(MOST_PATTERNS * 20 * slots.len()).await;
        Some(Self { start, steps, orders, slots, height, gains, gaps, allowed, patterns, untied })
    }

    pub fn total_cost(&self) -> u64 {
        count_of(&self.orders) * self.cost() as u64
    }

    pub async fn search(&self, coset: &Coset, findings: &Findings, meter: &Meter) {
        let (slotted, scale) = (Findings::default(), scale_of(coset));
        let work = walk(&self.start, &self.steps, &self.orders, self, &slotted, meter);
        watch(work, &mut || {
            if let Some(found) = slotted.presses().filter(|found| found.weight() / u32::from(scale) < findings.count())
            {
                let mut presses = coset.start.clone();
                self.slots.iter().enumerate().for_each(|(cell, &slot)| presses.set(cell, found.get(slot) / scale));
                findings.offer(&presses);
            }
            if slotted.is_proven() {
                findings.prove();
            }
            !findings.is_proven()
        })
        .await;
    }

    /// Gives a bundle a value, and returns its weight.
    fn set(&self, presses: &mut Vector, stop: &Vector, bundle: usize, value: u8) -> u32 {
        let slots = (0..self.height).map(|nth| (bundle / 16 * self.height + nth) * 16 + bundle % 16);
        slots.fold(0, |weight, slot| {
            let entry =
                (stop.get(slot) + self.gains[usize::from(value / self.gaps[bundle])].get(slot)) % stop.modulus();
            presses.set(slot, entry);
            weight + u32::from(entry)
        })
    }

    /// The lightest that the bundles can make of a stop, if it weighs less than `limit`.
    fn lightest_tied(&self, stop: &Vector, limit: u32) -> Option<Vector> {
        // Bundle by bundle, keep the lightest way to leave each set of values for the later ones. Ties allow few.
        let (mut presses, count) = (stop.clone(), self.gaps.len());
        let mut ways = vec![(0, Vector::zero(stop.modulus(), count))];
        for bundle in 0..count {
            let pivot = self.allowed.pivots.iter().find(|pivot| pivot.column == bundle);
            for (before, mut values) in std::mem::take(&mut ways) {
                for _ in 0..pivot.map_or(1, |pivot| pivot.order()) {
                    let weight = before + self.set(&mut presses, stop, bundle, values.get(bundle));
                    match ways.iter_mut().find(|way| way.1.bytes()[bundle + 1..] == values.bytes()[bundle + 1..]) {
                        Some(way) if weight < way.0 => *way = (weight, values.clone()),
                        Some(_) => {}
                        None => ways.push((weight, values.clone())),
                    }
                    pivot.inspect(|pivot| values.add(&pivot.row));
                }
            }
        }
        let (weight, values) = ways.pop()?;
        (0..count).for_each(|bundle| _ = self.set(&mut presses, stop, bundle, values.get(bundle)));
        (weight < limit).then_some(presses)
    }
}

fn scale_of(coset: &Coset) -> u8 {
    if coset.start.modulus() == 2 { 2 } else { 1 }
}

impl Inner for Bundles {
    fn cost(&self) -> usize {
        self.start.cost() + self.untied.cost()
    }

    fn lightest(&self, stop: &Vector, mut limit: u32) -> Option<Vector> {
        let (weights, mut lightest, mut nth) = (self.untied.weights(stop), None, 0);
        while nth < self.patterns.len() {
            if u32::from(weights[nth]) < limit {
                let mut presses = self.patterns[nth].clone();
                presses.add(stop);
                if let Some(found) = self.lightest_tied(&presses, limit) {
                    (limit, lightest) = (found.weight(), Some(found));
                }
            }
            nth += 1;
        }
        lightest
    }
}
