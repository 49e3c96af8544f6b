//! The solver of the build that only plays locks. It walks through every solution, and knows no quicker way.

/// A constant, so that the linker drops the other methods.
pub(super) const IS_LIGHT: bool = cfg!(all(feature = "play", not(feature = "web")));

/// Whether a walk proves the minimum in a moment. Every position of a puzzle has as many solutions, so that holds for all.
#[cfg(any(feature = "play", test))]
pub(crate) fn is_quick_to_walk(puzzle: &crate::Puzzle) -> bool {
    use super::{Findings, Solutions, reduce, walk};
    use crate::task::{Meter, Task, WORK_PER_STEP};

    /// For the algebra, and again for the walk. A step takes about a millisecond, and a hint may take two seconds.
    const MOST_STEPS: u64 = 16;

    let puzzle = puzzle.clone();
    let mut task = Task::new(async move {
        let solutions = reduce(&puzzle, &Findings::default(), &Meter::default()).await;
        matches!(solutions, Solutions::Listed(coset) if walk::cost(&coset) <= MOST_STEPS * WORK_PER_STEP)
    });
    let mut steps = 0..MOST_STEPS;
    task.run_while(|| steps.next().is_some()).unwrap_or(false)
}
