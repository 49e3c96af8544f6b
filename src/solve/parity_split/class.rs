use crate::algebra::{Span, Spectrum};
use crate::solve::coset::PRESSED;
use crate::task::Meter;

/// The cells of one parity of row and column. What a solution presses here depends on a few bits only: the state.
#[derive(Default)]
pub(super) struct Class {
    /// Projecting a choice of basis vectors onto this gives the state.
    pub span: Span,
    /// For each cell, the state bits that it depends on, and in the top bit whether the start presses it.
    masks: Vec<u32>,
}

impl Class {
    pub fn add_cell(&mut self, term: u64) {
        self.masks.push(self.span.coordinates(term & !PRESSED) as u32 | ((term >> 63) as u32) << 31);
    }

    pub async fn weigh(&self, meter: &Meter) -> Weights {
        let mut scores = Spectrum::new(self.span.rank());
        self.masks.iter().for_each(|&mask| scores.add_term(mask, mask >> 31));
        scores.transform(meter).await;
        let cells = self.masks.len() as i32;
        Weights { scores, cells, states: 1 << self.span.rank(), levels: Vec::new(), sorted_from: cells + 1 }
    }
}

/// The states of a class that have one weight.
pub(super) struct Level {
    pub weight: u32,
    pub states: Vec<u32>,
}

/// A class's weight in every state, with the lightest states sorted into levels.
pub(super) struct Weights {
    /// The number of cells, less twice the weight.
    pub scores: Spectrum,
    pub cells: i32,
    pub levels: Vec<Level>,
    states: usize,
    /// Every state with at least this score is in `levels`.
    sorted_from: i32,
}

impl Weights {
    /// Sorts more of the table until level `index` is there, and returns the work done.
    /// Random boards need only the light tail; patterned ones may need it all.
    pub fn extend_to(&mut self, index: usize) -> usize {
        if index < self.levels.len() || self.sorted_from == i32::MIN {
            return 0;
        }
        let Some(top) = self.scores.highest_below(self.sorted_from) else {
            self.sorted_from = i32::MIN;
            return self.states / 8;
        };
        // Two thirds of a standard deviation, which on a random board makes the tail about ten times longer.
        let depth = f64::from(self.cells).sqrt() as i32 / 3;
        let lightest = (self.cells - top) / 2;
        let mut levels: Vec<Level> =
            (lightest..=lightest + depth).map(|weight| Level { weight: weight as u32, states: Vec::new() }).collect();
        self.sorted_from = top - 2 * depth;
        self.scores.for_each_in(self.sorted_from..=top, |state, score| {
            if state < self.states {
                levels[(top - score) as usize / 2].states.push(state as u32);
            }
        });
        levels.retain_mut(|level| {
            level.states.shrink_to_fit();
            !level.states.is_empty()
        });
        self.levels.append(&mut levels);
        self.states / 4
    }
}
