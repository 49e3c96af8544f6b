//! The solver of the build that only plays locks. It walks through every solution, and knows no quicker way.

use super::chase_wires::{Circuit, Reduced};
use super::reduce::coset_of;
use super::{Coset, Findings, walk};
use crate::puzzle::Puzzle;
use crate::task::Meter;

/// Nothing if there is no solution.
async fn solutions(puzzle: &Puzzle, meter: &Meter) -> Option<Coset> {
    let Reduced { presses, residue, quiet } = Circuit::new(puzzle, meter).await.reduce(&puzzle.excess(), meter).await;
    if residue.is_zero() { Some(coset_of(puzzle, presses, quiet, meter).await) } else { None }
}

pub(super) async fn search(puzzle: &Puzzle, findings: &Findings, meter: &Meter) {
    if let Some(coset) = solutions(puzzle, meter).await {
        walk::search(&coset, findings, meter).await;
    }
}

/// Whether a walk proves the minimum in a moment. Every position of a puzzle has as many solutions, so that holds for all.
#[cfg(any(feature = "play", test))]
pub(crate) fn is_quick_to_walk(puzzle: &Puzzle) -> bool {
    use crate::task::{Task, WORK_PER_STEP};

    /// For the algebra, and again for the walk. A step takes about a millisecond, and a hint may take two seconds.
    const MOST_STEPS: u64 = 16;
    /// The wires of a larger board take megabytes before the first step ends.
    const MOST_CELLS: usize = 2500;

    let puzzle = puzzle.clone();
    let mut steps = 0..MOST_STEPS;
    let is_small = puzzle.cell_count() <= MOST_CELLS;
    let mut task = Task::new(async move { solutions(&puzzle, &Meter::default()).await.as_ref().map(walk::cost) });
    is_small
        && task.run_while(|| steps.next().is_some()).flatten().is_some_and(|cost| cost <= MOST_STEPS * WORK_PER_STEP)
}
