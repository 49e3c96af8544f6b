//! How many solutions a puzzle has, and which are the shortest.

use std::cell::OnceCell;

use serde::{Serialize, Serializer};

use super::coset::count_of;
use super::tally::Tally;
use super::{Coset, Findings, Outcome, Solutions, lightest, reduce};
use crate::puzzle::{Grid, Puzzle};
use crate::task::Meter;

/// Of more solutions than this, the shortest are not counted.
const MOST_VISITED: u64 = 10_000_000;

/// An [`Outcome`], with what has been counted. Two solutions differ when some button is pressed a different number of
/// times, from 0 to one less than the states.
///
/// ```
/// let puzzle = lights_out::read("11/11/11", &Default::default())?.only()?;
/// let census = lights_out::census(&puzzle, std::time::Duration::from_secs(10));
/// assert_eq!((census.outcome.minimum(), census.solutions.as_deref()), (Some(2), Some("4")));
/// assert_eq!(census.shortest.map(|shortest| shortest.count), Some(2));
/// # Ok::<(), lights_out::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    pub outcome: Outcome,
    /// In decimal, as it may have thousands of digits.
    pub solutions: Option<String>,
    /// Only where there are at most 10^7 solutions, and once all have been visited.
    pub shortest: Option<Shortest>,
    /// Whether there is more to count, given time.
    pub is_cut_short: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shortest {
    /// How many solutions have the fewest presses.
    pub count: u32,
    /// The first 100 of them, in an order that is the same on every machine.
    pub presses: Vec<Grid>,
}

impl Serialize for Census {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.outcome.serialize_with(self.solutions.as_ref(), self.shortest.as_ref(), serializer)
    }
}

/// What has been counted so far. Each part is set once it is certain.
#[derive(Default)]
pub(super) struct Counts {
    solutions: OnceCell<Total>,
    shortest: OnceCell<Shortest>,
}

impl Counts {
    pub fn census(&self, outcome: Outcome) -> Census {
        // This is known well before the search for the nearest board ends.
        if matches!(outcome, Outcome::Unsolvable { .. }) {
            let shortest = Some(Shortest::default());
            return Census { outcome, solutions: Some("0".into()), shortest, is_cut_short: false };
        }
        let (total, shortest) = (self.solutions.get(), self.shortest.get().cloned());
        let is_cut_short = shortest.is_none() && total.is_none_or(|total| total.can_be_visited);
        Census { outcome, solutions: total.map(|total| total.decimal.clone()), shortest, is_cut_short }
    }
}

/// The usual search comes between the two counts, so that its presses and its time are the same as without them.
pub(super) async fn search(puzzle: &Puzzle, findings: &Findings, counts: &Counts, meter: &Meter) {
    let solutions = reduce(puzzle, findings, meter).await;
    let total = Total::new(puzzle, &solutions, meter).await;
    let total = counts.solutions.get_or_init(|| total);
    lightest(&solutions, findings, meter).await;
    if let Solutions::Listed(coset) = &solutions
        && total.can_be_visited
    {
        let shortest = Shortest::new(puzzle, &Tally::new(coset, meter).await);
        counts.shortest.get_or_init(|| shortest);
    }
}

impl Shortest {
    pub(super) fn new(puzzle: &Puzzle, tally: &Tally) -> Self {
        let mut presses = Vec::new();
        for solution in &tally.lightest {
            presses.push(puzzle.board().with_cells(solution.entries()));
        }
        Self { count: tally.by_weight[tally.least], presses }
    }
}

/// The number of solutions, from the algebra alone.
pub(super) struct Total {
    pub decimal: String,
    pub can_be_visited: bool,
}

impl Total {
    pub async fn new(puzzle: &Puzzle, solutions: &Solutions, meter: &Meter) -> Self {
        let mut factors = match solutions {
            Solutions::None => vec![0],
            Solutions::Listed(coset) => coset.orders.clone(),
            Solutions::Seeded(chase, targets) => vec![2; chase.quiet_seeds().len() + targets.len() - 1],
        };
        factors.resize(factors.len() + idle_buttons(puzzle, solutions), puzzle.states());
        // Lowest first.
        let mut digits = vec![1];
        for &factor in &factors {
            let mut carry = 0;
            for digit in &mut digits {
                let product = *digit * factor + carry;
                (*digit, carry) = (product % 10, product / 10);
            }
            if carry > 0 {
                digits.push(carry);
            }
            meter.spend(3 * digits.len()).await;
        }
        let mut decimal = String::new();
        while let Some(digit) = digits.pop() {
            decimal.push(char::from(b'0' + digit));
        }
        Self { decimal, can_be_visited: count_of(&factors) <= MOST_VISITED }
    }
}

/// The buttons that change no light that matters. A coset never presses them, but a solution may, any number of times.
pub(super) fn idle_buttons(puzzle: &Puzzle, solutions: &Solutions) -> usize {
    let Solutions::Listed(Coset { circuit: Some(circuit), .. }) = solutions else { return 0 };
    (0..puzzle.cell_count()).filter(|&cell| puzzle.can_press(cell) && circuit.lights_of[cell].is_zero()).count()
}
