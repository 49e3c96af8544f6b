//! What is known about the board as it is now, carried from press to press so that few need a new search.

use crate::puzzle::{Cell, Puzzle};
use crate::solve::{Outcome, Solution};

impl Outcome {
    /// What this still says once `cell` of `puzzle` has been pressed `times` more. An undo is `states − 1` presses.
    ///
    /// Those presses followed by any new solution solve the old board, so the minimum falls by at most `times`.
    /// In particular, what is left of a shortest solution is a shortest solution.
    pub fn after_press(self, puzzle: &Puzzle, cell: Cell, times: u8) -> Self {
        let Some(index) = puzzle.board().index(cell) else { return self };
        let states = puzzle.states();
        match self {
            Self::Proven(mut solution) | Self::Unproven(mut solution) => {
                let Some(left) = solution.presses.cells_mut().get_mut(index) else { return Self::Unknown };
                let before = std::mem::replace(left, (*left + states - times % states) % states);
                solution.count = (solution.count + u32::from(*left)).saturating_sub(before.into());
                solution.lower_bound = solution.lower_bound.saturating_sub(times.into());
                solution.into()
            }
            Self::Unsolvable { mut nearest } if nearest.cells().len() == puzzle.cell_count() => {
                for (light, step) in puzzle.lights_of(index) {
                    nearest.cells_mut()[light] = (nearest.cells()[light] + times % states * step) % states;
                }
                Self::Unsolvable { nearest }
            }
            _ => Self::Unknown,
        }
    }

    /// The best of two findings about one board. On a tie it keeps its own presses, so a shown answer holds still.
    pub fn merged(self, other: Self) -> Self {
        match (self.solution(), other.solution()) {
            (Some(own), Some(new)) => {
                let shorter = if new.count < own.count { new } else { own };
                Solution { lower_bound: own.lower_bound.max(new.lower_bound), ..shorter.clone() }.into()
            }
            _ if other == Self::Unknown => self,
            _ => other,
        }
    }
}
