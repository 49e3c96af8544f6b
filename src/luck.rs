//! How likely blind clicking is to open a lock.

use crate::puzzle::Puzzle;
use crate::random::Random;

/// How many presses a guesser makes before losing heart.
pub const BLIND_PRESSES: u32 = 100;
const TRIALS: u32 = 2000;
/// Fewer trials are run on boards where a press is costly, so that the estimate stays instant.
const MAX_WORK: usize = 4_000_000;

/// The share of simulated players who open the lock within [`BLIND_PRESSES`] random presses.
/// The board resets at the press limit, as it does in play.
///
/// ```
/// let tiny = lights_out::read("11/10", &Default::default())?.only()?;
/// assert!(lights_out::chance_of_luck(&tiny, None) > 0.9);
/// # Ok::<(), lights_out::Error>(())
/// ```
pub fn chance_of_luck(puzzle: &Puzzle, press_limit: Option<u32>) -> f64 {
    let buttons: Vec<usize> = (0..puzzle.cell_count()).filter(|&cell| puzzle.can_press(cell)).collect();
    let mut random = Random::new(0);
    let (mut trials, mut opened, mut work) = (0, 0, 0);
    while trials < TRIALS && work < MAX_WORK && !buttons.is_empty() {
        let mut now = puzzle.clone();
        for press in 1..=BLIND_PRESSES {
            let lights = now.lights_of(buttons[random.below(buttons.len())]);
            work += lights.len() + buttons.len() / 16;
            lights.into_iter().for_each(|(light, step)| now.turn(light, step));
            if now.is_solved() {
                opened += 1;
                break;
            }
            if press_limit.is_some_and(|limit| press.is_multiple_of(limit)) {
                now = puzzle.clone();
            }
        }
        trials += 1;
    }
    f64::from(opened) / f64::from(trials.max(1))
}
