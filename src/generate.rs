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
    Task::new(async move { climb(template, minimum, Random::new(seed), &Meter::default()).await })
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

async fn climb(mut puzzle: Puzzle, minimum: u32, mut random: Random, meter: &Meter) -> Result<Puzzle> {
    puzzle.set_to_goal();
    let ceiling = ceiling(&puzzle, meter).await;
    if minimum > ceiling {
        return Err(Error::field("minimum", Fault::ImpossibleMinimum { minimum, most: ceiling }));
    }
    let buttons: Vec<usize> = (0..puzzle.cell_count()).filter(|&cell| puzzle.is_useful(cell)).collect();
    let mut shortest = Vector::zero(puzzle.states(), puzzle.cell_count());
    let (mut hardest, mut hardest_at, mut tries) = (0, meter.spent(), 0);
    while shortest.weight() < minimum {
        let gap = (minimum - shortest.weight()) as usize;
        let mut presses = shortest.clone();
        // A full stride lands on the minimum at once where boards that hard are common.
        let stride = if tries < 4 { gap } else { 1 + random.below(gap.min(2)) };
        add_presses(&mut presses, stride, &buttons, &mut random);
        scramble(&mut puzzle, &presses, meter).await;
        let findings = Findings::default();
        findings.offer(&presses);
        search(&puzzle, &findings, meter).await;
        if findings.count() >= shortest.weight() || random.below(DOWNHILL_ODDS) == 0 {
            shortest = findings.presses().unwrap_or(presses);
        }
        tries += 1;
        if shortest.weight() > hardest {
            (hardest, hardest_at, tries) = (shortest.weight(), meter.spent(), 0);
        } else if meter.spent() - hardest_at > PATIENCE.0 && tries > PATIENCE.1 {
            return Err(Error::field("minimum", Fault::MinimumNotFound { minimum, hardest }));
        }
    }
    scramble(&mut puzzle, &shortest, meter).await;
    if puzzle.setup().goal == Goal::Same {
        let common_state = random.below(puzzle.states().into()) as u8;
        for light in 0..puzzle.cell_count() {
            if !puzzle.board().is_hole(light) {
                puzzle.turn(light, common_state);
            }
        }
    }
    // Left as the presses made them, the lights that do not matter would give the answer away.
    for light in 0..puzzle.cell_count() {
        if puzzle.is_free(light) {
            puzzle.turn(light, random.below(puzzle.states().into()) as u8);
        }
    }
    Ok(puzzle)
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
