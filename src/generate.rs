//! Puzzles whose proven minimum is exactly the one asked for.
//!
//! A random climb: add presses to a shortest solution, solve the board that they clear, and keep the result if it is
//! no easier. No step adds more than is missing, so the climb ends exactly on the minimum, with its proof.

use crate::algebra::Vector;
use crate::error::{Error, Fault, Result};
use crate::puzzle::{Goal, Grid, Puzzle, size_is_possible};
use crate::random::Random;
use crate::solve::{Findings, ceiling, search};
use crate::task::{Meter, Task};

/// The climb gives up after this much work, and this many boards, with no harder board found.
const PATIENCE: (u64, u32) = (1_000_000_000, 300);
/// One in this many steps downhill is taken, to get off local peaks.
const DOWNHILL_ODDS: usize = 12;

/// Makes a board with the shape and rules of `template` that needs exactly `minimum` presses.
///
/// A seed gives the same board natively and in wasm, but may give another in a later release.
///
/// ```
/// use lights_out::{Puzzle, Setup, blank_board, generate, solve};
///
/// let template = Puzzle::new(Setup::new(blank_board(5, 5)?))?;
/// let puzzle = generate(template, 9, 1).run_while(|| true).expect("it was not stopped")?;
/// assert_eq!(solve(&puzzle, std::time::Duration::MAX).minimum(), Some(9));
/// # Ok::<(), lights_out::Error>(())
/// ```
pub fn generate(template: Puzzle, minimum: u32, seed: u64) -> Task<Result<Puzzle>> {
    Task::new(async move {
        let meter = Meter::default();
        let mut climb = Climb::new(template, seed, &meter).await;
        if minimum > climb.ceiling {
            return Err(Error::field("minimum", Fault::ImpossibleMinimum { minimum, most: climb.ceiling }));
        }
        climb.reach(minimum, &meter, &mut |_, _| {}).await?;
        Ok(climb.board())
    })
}

/// Like [`generate`] for a caller who cannot wait: it hands over each board that is the hardest so far, with its
/// minimum, and ends as near to `minimum` as it gets. It fails only where no press makes a difference.
#[cfg(any(feature = "play", test))]
pub(crate) fn approach(
    template: Puzzle,
    minimum: u32,
    seed: u64,
    mut on_harder: impl FnMut(Puzzle, u32) + 'static,
) -> Task<Result<()>> {
    Task::new(async move {
        let meter = Meter::default();
        let mut climb = Climb::new(template, seed, &meter).await;
        if climb.ceiling == 0 {
            return Err(Error::field("minimum", Fault::ImpossibleMinimum { minimum, most: 0 }));
        }
        // On a large board one proof may outlast the caller, so easier boards come first.
        let top = minimum.min(climb.ceiling);
        for rung in [16, 64, 256, 1024, top].map(|rung| rung.min(top)) {
            if climb.reach(rung, &meter, &mut |climb, count| on_harder(climb.board(), count)).await.is_err() {
                break;
            }
        }
        Ok(())
    })
}

/// A dark board, to serve as a template's shape.
pub fn blank_board(rows: usize, cols: usize) -> Result<Grid> {
    if rows == 0 || cols == 0 {
        return Err(Error::field("board", Fault::NoSize));
    }
    if !size_is_possible(rows, cols) {
        return Err(Error::field("board", Fault::TooLarge));
    }
    Grid::new(cols, vec![0; rows * cols])
}

struct Climb {
    /// The board that was tried last.
    puzzle: Puzzle,
    ceiling: u32,
    buttons: Vec<usize>,
    shortest: Vector,
    random: Random,
}

impl Climb {
    async fn new(mut puzzle: Puzzle, seed: u64, meter: &Meter) -> Self {
        puzzle.set_to_goal();
        Self {
            ceiling: ceiling(&puzzle, meter).await,
            buttons: (0..puzzle.cell_count()).filter(|&cell| puzzle.is_useful(cell)).collect(),
            shortest: Vector::zero(puzzle.states(), puzzle.cell_count()),
            random: Random::new(seed),
            puzzle,
        }
    }

    /// Climbs until the board tried last needs `minimum`, which is not above the ceiling.
    async fn reach(&mut self, minimum: u32, meter: &Meter, on_harder: &mut dyn FnMut(&mut Self, u32)) -> Result<()> {
        let (mut hardest, mut hardest_at, mut tries) = (self.shortest.weight(), meter.spent(), 0);
        while self.shortest.weight() < minimum {
            let gap = (minimum - self.shortest.weight()) as usize;
            let mut presses = self.shortest.clone();
            // A full stride lands on the minimum at once where boards that hard are common.
            let stride = if tries < 4 { gap } else { 1 + self.random.below(gap.min(2)) };
            add_presses(&mut presses, stride, &self.buttons, &mut self.random);
            scramble(&mut self.puzzle, &presses, meter).await;
            let findings = Findings::default();
            findings.offer(&presses);
            search(&self.puzzle, &findings, meter).await;
            if findings.count() >= self.shortest.weight() || self.random.below(DOWNHILL_ODDS) == 0 {
                self.shortest = findings.presses().unwrap_or(presses);
            }
            tries += 1;
            if self.shortest.weight() > hardest {
                (hardest, hardest_at, tries) = (self.shortest.weight(), meter.spent(), 0);
                on_harder(self, hardest);
            } else if meter.spent() - hardest_at > PATIENCE.0 && tries > PATIENCE.1 {
                return Err(Error::field("minimum", Fault::MinimumNotFound { minimum, hardest }));
            }
        }
        Ok(())
    }

    /// The board tried last, with all that does not change its minimum set at random.
    fn board(&mut self) -> Puzzle {
        let mut puzzle = self.puzzle.clone();
        let states = usize::from(puzzle.states());
        if puzzle.setup().goal == Goal::Same {
            let common_state = self.random.below(states) as u8;
            for light in 0..puzzle.cell_count() {
                if !puzzle.board().is_hole(light) {
                    puzzle.turn(light, common_state);
                }
            }
        }
        // Left as the presses made them, the lights that do not matter would give the answer away.
        for light in 0..puzzle.cell_count() {
            if puzzle.is_free(light) {
                puzzle.turn(light, self.random.below(states) as u8);
            }
        }
        puzzle
    }
}

/// Adds presses at random buttons that can take another. The ceiling ensures that there is room.
fn add_presses(presses: &mut Vector, mut count: usize, buttons: &[usize], random: &mut Random) {
    while count > 0 {
        let button = buttons[random.below(buttons.len())];
        if presses.get(button) + 1 < presses.modulus() {
            presses.add_at(button, 1);
            count -= 1;
        }
    }
}

/// Sets the board to the one that `presses` solve.
async fn scramble(puzzle: &mut Puzzle, presses: &Vector, meter: &Meter) {
    puzzle.set_to_goal();
    for (cell, times) in presses.entries().into_iter().enumerate().filter(|press| press.1 > 0) {
        puzzle.press(cell, puzzle.states() - times);
        meter.spend(100).await;
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;
    use std::time::Duration;

    use super::*;
    use crate::{Setup, solve};

    /// The minimum of each board that is handed over within some steps, checked against the board itself.
    fn approached(setup: Setup, minimum: u32, steps: u32) -> Vec<u32> {
        let (sender, boards) = channel();
        let hand_over = move |puzzle, count| sender.send((puzzle, count)).unwrap();
        let mut task = approach(Puzzle::new(setup).unwrap(), minimum, 1, hand_over);
        let mut left = 0..steps;
        task.run_while(|| left.next().is_some());
        let check = |(puzzle, count): &(Puzzle, u32)| assert_eq!(solve(puzzle, Duration::MAX).minimum(), Some(*count));
        let counts: Vec<_> = boards.try_iter().inspect(check).map(|board| board.1).collect();
        assert!(counts.is_sorted_by(|easier, harder| easier < harder), "{counts:?}");
        counts
    }

    #[test]
    fn an_approach_ends_on_the_minimum_or_on_the_hardest_there_is() {
        for (side, minimum, hardest) in [(5, 9, 9), (5, 99, 15), (4, 8, 7), (12, 70, 70)] {
            assert_eq!(approached(Setup::new(blank_board(side, side).unwrap()), minimum, 200).last(), Some(&hardest));
        }
        let dials = Setup { states: 4, goal: Goal::Same, ..Setup::new(blank_board(1, 4).unwrap()) };
        assert_eq!(approached(dials, 4, 200).last(), Some(&4));
    }

    #[test]
    fn an_approach_has_a_board_where_the_wanted_one_is_too_hard_to_prove() {
        assert!(!approached(Setup::new(blank_board(123, 123).unwrap()), 7000, 300).is_empty());
    }
}
