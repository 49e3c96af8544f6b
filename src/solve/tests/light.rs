//! The solver of the lock's own script, against the whole one.

use super::*;
use crate::solve::light;

#[test]
fn it_proves_the_same_minimum_wherever_it_is_said_to_be_enough() {
    let mut enough = 0;
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let setup = loose(2 + random.below(9) as u8, 2 + random.below(5), 2 + random.below(5), random.below(8), seed);
        let mut puzzle = Puzzle::new(if seed % 4 == 0 { setup.with_goal(Goal::Same) } else { setup }).unwrap();
        (0..puzzle.cell_count()).for_each(|cell| puzzle.press(cell, random.below(puzzle.states().into()) as u8));
        if is_quick_to_walk(&puzzle) {
            let mut walk = Search::by(puzzle.clone(), light::search);
            assert!((0..40).any(|_| walk.step()), "seed {seed}");
            assert_eq!(walk.outcome().minimum(), solve(&puzzle, std::time::Duration::MAX).minimum(), "seed {seed}");
            enough += 1;
        }
    }
    assert!((150..300).contains(&enough), "{enough}");
}
