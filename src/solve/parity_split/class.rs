use super::Limits;
use crate::algebra::{NEGATED, Scan, Span, Spectrum};
use crate::task::Meter;
use crate::threads::in_order;

/// The cells of one parity of row and column. What a solution presses here depends on a few bits only: the state.
pub(super) struct Class {
    /// Projecting a choice of basis vectors onto this gives the state.
    pub span: Span,
    /// Each state's score: the number of cells, less twice the weight.
    pub scores: Spectrum,
    pub cells: u32,
}

/// Gathers a class's cells.
pub(super) struct Cells {
    pub span: Span,
    terms: Vec<u64>,
}

impl Cells {
    pub fn with_room(cells: usize) -> Self {
        Self { span: Span::default(), terms: Vec::with_capacity(cells) }
    }

    pub fn push(&mut self, term: u64, is_pressed: bool) {
        self.terms.push(self.span.coordinates(term) | if is_pressed { NEGATED } else { 0 });
    }

    pub fn into_class(self, limits: Limits) -> Class {
        let (cells, rank) = (self.terms.len() as u32, self.span.rank());
        // With these, weighing what they let through takes little of the time.
        let peak_bits = limits.peak_bits.min(rank / 2 + cells.max(1).ilog2().max(11) as usize - 3);
        let scores = match limits.block_bits {
            Some(block_bits) => Spectrum::with_blocks(self.terms, rank, peak_bits, block_bits),
            None => Spectrum::new(self.terms, rank, peak_bits),
        };
        Class { span: self.span, scores, cells }
    }
}

impl Class {
    pub fn state_count(&self) -> u64 {
        1 << self.span.rank()
    }

    pub fn scan_cost(&self) -> u64 {
        self.scores.cost(self.state_count())
    }

    /// Runs through all the states, and lists those that are lighter than `limit` says at the time.
    pub fn scans<'a>(&'a self, limit: &'a dyn Fn() -> u32) -> impl Iterator<Item = (u64, Scan, usize)> {
        let jobs = self.scores.runs().map(move |run| (run, self.cells as i32 - 2 * limit() as i32));
        in_order(jobs, |(run, score)| {
            (run.start, self.scores.scan(run.clone(), score), self.scores.cost(run.end - run.start) as usize)
        })
    }
}

/// Some states of a class, by weight.
pub(super) struct Levels {
    /// Heaviest first, from one below `below`.
    states: Vec<Vec<u32>>,
    pub below: u32,
    pub len: usize,
}

impl Levels {
    pub fn new(below: u32) -> Self {
        Self { states: Vec::new(), below, len: 0 }
    }

    /// Adds those of a scan's states that weigh from `least` to just under `below`.
    pub fn add(&mut self, class: &Class, first: u64, scan: &Scan, least: u32) {
        // Only classes of few cells have many states to each weight.
        let (state_count, room) = (class.state_count(), if class.cells < 1024 { 32 } else { 0 });
        for &(index, score) in &scan.high_entries {
            let (state, weight) = (first + u64::from(index), (class.cells as i32 - score) as u32 / 2);
            if (least..self.below).contains(&weight) && state < state_count {
                let depth = (self.below - 1 - weight) as usize;
                if depth >= self.states.len() {
                    self.states.resize_with(depth + 1, || Vec::with_capacity(room));
                }
                self.states[depth].push(state as u32);
                self.len += 1;
            }
        }
    }

    /// Drops the heaviest levels until at most so many states are left.
    pub fn trim(&mut self, most: usize) {
        while self.len > most {
            self.len -= self.states.remove(0).len();
            self.below -= 1;
        }
    }

    pub fn at(&self, weight: u32) -> &[u32] {
        self.below.checked_sub(weight + 1).and_then(|depth| self.states.get(depth as usize)).map_or(&[], |level| level)
    }

    /// The weights that some state has, lightest first.
    pub fn weights(&self) -> Vec<u32> {
        (self.below - self.states.len() as u32..self.below).filter(|&weight| !self.at(weight).is_empty()).collect()
    }
}

/// What is kept of a class's scores.
pub(super) struct Tail {
    /// Every state that is lighter than their limit.
    pub levels: Levels,
    pub weights: Vec<u32>,
    pub peaks: Vec<i16>,
    pub wanted: u64,
    /// Whether states had to be dropped for want of room.
    pub is_full: bool,
    /// How many states a random board has at each distance from the middle weight.
    usual_counts: Vec<f64>,
    cells: u32,
}

impl Tail {
    /// Keeps about `wanted` of the lightest states, and no more than `most`.
    pub async fn new(class: &Class, wanted: u64, most: usize, meter: &Meter) -> Self {
        let usual_counts = usual_counts(class);
        let (mut below, mut count) = ((class.cells / 2).saturating_sub(usual_counts.len() as u32), 0.0);
        let mut tail = Self {
            levels: Levels::new(0),
            weights: vec![],
            peaks: vec![],
            wanted,
            is_full: false,
            usual_counts,
            cells: class.cells,
        };
        while below <= class.cells && count < wanted as f64 {
            (count, below) = (count + tail.count_at(below), below + 1);
        }
        tail.levels = Levels::new(below);
        tail.peaks.reserve_exact(1 << class.scores.peak_bits());
        let limit = std::cell::Cell::new(below);
        for (first, scan, work) in class.scans(&|| limit.get()) {
            tail.peaks.extend_from_slice(&scan.peaks);
            tail.levels.add(class, first, &scan, 0);
            tail.levels.trim(most);
            limit.set(tail.levels.below);
            meter.spend(work).await;
        }
        (tail.weights, tail.is_full) = (tail.levels.weights(), tail.levels.below < below);
        tail
    }

    /// No state is lighter.
    pub fn least(&self) -> u32 {
        self.weights.first().copied().unwrap_or(self.levels.below)
    }

    /// How many states have a weight: an estimate where they are not kept.
    pub fn count_at(&self, weight: u32) -> f64 {
        if weight < self.levels.below {
            return self.levels.at(weight).len() as f64;
        }
        self.usual_counts.get((2 * weight).abs_diff(self.cells) as usize / 2).copied().unwrap_or(0.0)
    }
}

/// The binomial distribution, from the middle outwards. It needs only arithmetic that every machine rounds alike.
fn usual_counts(class: &Class) -> Vec<f64> {
    let cells = f64::from(class.cells);
    let mut count = class.state_count() as f64 / (std::f64::consts::FRAC_PI_2 * (cells + 0.5)).sqrt();
    let mut counts = Vec::with_capacity(64);
    for weight in (0..=class.cells / 2).rev().map(f64::from) {
        if count < 1e-3 {
            break;
        }
        counts.push(count);
        count *= weight / (cells - weight + 1.0);
    }
    counts
}
