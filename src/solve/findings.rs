use std::cell::{Cell, RefCell};

use super::{Outcome, Solution};
use crate::algebra::Vector;
use crate::puzzle::Grid;

/// What the methods have found so far. It is true at every pause, so a search can stop at any of them.
#[derive(Default)]
pub(crate) struct Findings {
    presses: RefCell<Option<Vector>>,
    count: Cell<Option<u32>>,
    bound: Cell<u32>,
    nearest: RefCell<Option<Grid>>,
}

impl Findings {
    /// The weight of the best solution; the greatest number before there is one.
    pub fn count(&self) -> u32 {
        self.count.get().unwrap_or(u32::MAX)
    }

    pub fn presses(&self) -> Option<Vector> {
        self.presses.borrow().clone()
    }

    /// The lower bound and the best count, once there is a solution.
    pub fn range(&self) -> Option<(u32, u32)> {
        self.count.get().map(|count| (self.bound.get().min(count), count))
    }

    pub fn is_proven(&self) -> bool {
        self.count.get().is_some_and(|count| self.bound.get() >= count)
    }

    pub fn offer(&self, presses: &Vector) {
        let weight = presses.weight();
        if weight < self.count() {
            self.count.set(Some(weight));
            self.presses.replace(Some(presses.clone()));
        }
    }

    /// Records that every solution not yet offered weighs at least `bound`.
    pub fn bound_unseen(&self, bound: u32) {
        self.bound.set(self.bound.get().max(bound));
    }

    /// Records that no solution lighter than the best is left.
    pub fn prove(&self) {
        self.bound_unseen(self.count());
    }

    pub fn rule_out(&self, nearest: Grid) {
        self.nearest.replace(Some(nearest));
    }

    pub fn outcome(&self, board: &Grid) -> Outcome {
        if let (Some(presses), Some((lower_bound, count))) = (&*self.presses.borrow(), self.range()) {
            return Solution { presses: board.with_cells(presses.entries()), count, lower_bound }.into();
        }
        self.nearest.borrow().clone().map_or(Outcome::Unknown, |nearest| Outcome::Unsolvable { nearest })
    }
}
