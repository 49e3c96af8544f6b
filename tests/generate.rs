mod support;

use lights_out::{Error, Puzzle, Setup, blank_board, generate};
use support::plain::first_row_search;

fn square(side: usize, minimum: u32, seed: u64) -> Result<Puzzle, Error> {
    generate(Puzzle::new(Setup::new(blank_board(side, side)?))?, minimum, seed).run_while(|| true).unwrap()
}

/// The highest minima are William Boyles's.
#[test]
fn it_reaches_every_minimum_up_to_the_published_highest() {
    for (side, highest) in [(4, 7), (5, 15), (9, 37)] {
        for minimum in 0..=highest {
            assert_eq!(first_row_search(square(side, minimum, 1).unwrap().board().cells(), side), Some(minimum));
        }
    }
}

#[test]
fn it_says_impossible_only_when_that_is_proven() {
    assert_eq!(
        square(5, 16, 0).unwrap_err().cause(),
        "16 is impossible: no board of this shape and rule needs more than 15"
    );
    assert_eq!(
        square(4, 8, 0).unwrap_err().cause(),
        "no board that needs 8 presses was found; the hardest found needs 7"
    );
}

#[test]
fn a_seed_repeats_its_board_and_seeds_spread_over_the_cells() {
    assert_eq!(square(5, 9, 42), square(5, 9, 42));
    let mut times_pressed = [0; 49];
    for seed in 0..490 {
        let outcome = support::solve(&square(7, 5, seed).unwrap());
        times_pressed
            .iter_mut()
            .zip(outcome.solution().unwrap().presses.cells())
            .for_each(|(sum, &times)| *sum += u32::from(times));
    }
    // Each cell expects 50, with a standard deviation of 7.
    assert!(times_pressed.iter().all(|times| (25..=75).contains(times)), "{times_pressed:?}");
}
