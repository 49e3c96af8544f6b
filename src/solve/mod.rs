//! Finds the fewest presses. `docs/solver.md` explains the methods and why the answer is the minimum.

mod census;
mod chase_rows;
mod chase_wires;
mod coset;
mod effects;
mod few_lights;
mod findings;
mod frontier;
mod information_sets;
mod light;
mod method;
mod nearest;
mod outcome;
mod parity_split;
mod parts;
mod plan;
mod reduce;
mod row_pairs;
mod tally;
#[cfg(test)]
mod tests;
mod walk;
mod walsh;
#[cfg(feature = "solve-page")]
pub(crate) mod why;

use std::rc::Rc;

use census::Counts;
pub use census::{Census, Shortest};
use coset::Coset;
pub(crate) use findings::Findings;
#[cfg(any(feature = "play", test))]
pub(crate) use light::is_quick_to_walk;
use method::Method;
pub use outcome::{Outcome, Solution};
use plan::{Plan, SHORT};
use reduce::{Solutions, reduce};

use crate::algebra::gcd;
use crate::puzzle::Puzzle;
use crate::task::{Meter, Task};

/// A search for the minimum that can be stopped after any step, asked what it knows, and resumed.
///
/// ```
/// let mut search = lights_out::Search::new(lights_out::read("111/111/111", &Default::default())?.only()?);
/// while !search.step() {
///     println!("so far: {:?}", search.range());
/// }
/// assert_eq!(search.outcome().minimum(), Some(5));
/// # Ok::<(), lights_out::Error>(())
/// ```
pub struct Search {
    task: Task<()>,
    puzzle: Rc<Puzzle>,
    findings: Rc<Findings>,
    /// Adds what has been counted. As a closure, it costs nothing in a build that never counts.
    with_counts: Option<Box<dyn Fn(Outcome) -> Census>>,
}

impl Search {
    pub fn new(puzzle: Puzzle) -> Self {
        // Decided outside any `async` code, where the linker could not drop the other branch.
        if cfg!(all(feature = "play", not(feature = "web"))) {
            Self::by(puzzle, light::search)
        } else {
            Self::by(puzzle, search)
        }
    }

    fn by(puzzle: Puzzle, search: impl AsyncFnOnce(&Puzzle, &Findings, &Meter) + 'static) -> Self {
        let (puzzle, findings) = (Rc::new(puzzle), Rc::new(Findings::default()));
        let (task_puzzle, task_findings) = (puzzle.clone(), findings.clone());
        let task = Task::new(async move { search(&task_puzzle, &task_findings, &Meter::default()).await });
        Self { task, puzzle, findings, with_counts: None }
    }

    /// A search that also counts the solutions, for [`Self::census`].
    pub fn counting(puzzle: Puzzle) -> Self {
        let counts = Rc::new(Counts::default());
        let kept = counts.clone();
        let search =
            Self::by(puzzle, async move |puzzle, findings, meter| census::search(puzzle, findings, &kept, meter).await);
        Self { with_counts: Some(Box::new(move |outcome| counts.census(outcome))), ..search }
    }

    /// Works for about a millisecond at most on usual boards, and returns whether the search has ended.
    ///
    /// With the feature `threads`, a step inside a rayon pool may work some tens of milliseconds ahead on all of it.
    pub fn step(&mut self) -> bool {
        self.task.step();
        self.task.is_finished()
    }

    /// The lower bound and the best count so far, once there is a solution. Cheaper than [`Self::outcome`].
    pub fn range(&self) -> Option<(u32, u32)> {
        self.findings.range()
    }

    pub fn outcome(&self) -> Outcome {
        self.findings.outcome(self.puzzle.board())
    }

    /// The outcome, with what a search made by [`Self::counting`] has counted. Any other counts nothing.
    pub fn census(&self) -> Census {
        match &self.with_counts {
            Some(with_counts) => with_counts(self.outcome()),
            None => Census { outcome: self.outcome(), solutions: None, shortest: None, is_cut_short: false },
        }
    }

    #[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
    fn run_for(mut self, time_limit: std::time::Duration) -> Self {
        let started = std::time::Instant::now();
        while !self.step() && started.elapsed() < time_limit {}
        self
    }
}

/// Searches until the answer is certain, or until `time_limit` has passed.
///
/// ```
/// use lights_out::{Outcome, read, solve};
///
/// let puzzle = read("110/101/011", &Default::default())?.only()?;
/// let Outcome::Proven(solution) = solve(&puzzle, std::time::Duration::from_secs(10)) else { panic!() };
/// assert_eq!((solution.count, solution.presses.to_string().as_str()), (2, "100\n000\n001"));
/// # Ok::<(), lights_out::Error>(())
/// ```
#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
pub fn solve(puzzle: &Puzzle, time_limit: std::time::Duration) -> Outcome {
    Search::new(puzzle.clone()).run_for(time_limit).outcome()
}

/// Like [`solve`], and also counts the solutions within that time.
#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
pub fn census(puzzle: &Puzzle, time_limit: std::time::Duration) -> Census {
    Search::counting(puzzle.clone()).run_for(time_limit).census()
}

pub(crate) async fn search(puzzle: &Puzzle, findings: &Findings, meter: &Meter) {
    lightest(&reduce(puzzle, findings, meter).await, findings, meter).await;
}

async fn lightest(solutions: &Solutions, findings: &Findings, meter: &Meter) {
    match solutions {
        Solutions::None => {}
        Solutions::Listed(coset) => minimise(coset, findings, meter).await,
        Solutions::Seeded(chase, targets) => row_pairs::search(chase, targets, findings, meter).await,
    }
}

async fn minimise(coset: &Coset, findings: &Findings, meter: &Meter) {
    findings.offer(&coset.start);
    if findings.is_proven() {
        return;
    }
    let is_one_piece = coset.circuit.is_none() && !coset.has_turn;
    if is_one_piece || Method::cheapest_full(coset).1 <= SHORT {
        Plan::new(coset, meter).await.run(findings, meter).await;
    } else {
        parts::search(coset, findings, meter).await;
    }
}

/// A count that no board with these rules can need more than: the highest that a board's solutions can average.
/// `solved` is the puzzle at its goal.
pub(crate) async fn ceiling(solved: &Puzzle, meter: &Meter) -> u32 {
    let states = usize::from(solved.states());
    // Over all solutions, a cell's presses run evenly through values this far apart.
    let mut gaps = vec![solved.states(); solved.cell_count()];
    if let Solutions::Listed(coset) = reduce(solved, &Findings::default(), meter).await {
        for vector in &coset.basis {
            vector.for_each_nonzero(|cell, value| gaps[cell] = gcd(gaps[cell].into(), value.into()) as u8);
            meter.spend(4 * gaps.len()).await;
        }
    }
    let useful = |&cell: &usize| solved.is_useful(cell);
    (0..gaps.len()).filter(useful).map(|cell| (states + usize::from(gaps[cell]) - 2) as u32).sum::<u32>() / 2
}
