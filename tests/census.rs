//! Counting solutions, against trying every way to press.

mod support;

use std::time::Duration;

use lights_out::{Census, Goal, Grid, Puzzle, Search, Setup, Wire, blank_board};
use support::{oracle, plain_puzzle, puzzle, random_variant, scrambled};

fn census(puzzle: &Puzzle) -> Census {
    lights_out::census(puzzle, Duration::MAX)
}

fn weight(presses: &Grid) -> u32 {
    presses.cells().iter().map(|&times| u32::from(times)).sum()
}

fn every_solution(setup: &Setup) -> Vec<Grid> {
    let buttons: Vec<usize> = oracle::buttons(setup).into_iter().map(|button| button.0).collect();
    let states = usize::from(setup.states);
    let presses = |mut way: usize| {
        let mut cells = vec![0; setup.board.cells().len()];
        for &button in &buttons {
            (cells[button], way) = ((way % states) as u8, way / states);
        }
        Grid::new(setup.board.cols(), cells).unwrap()
    };
    (0..states.pow(buttons.len() as u32)).map(presses).filter(|presses| oracle::solves(setup, presses)).collect()
}

/// The listed solutions are different, and each solves the board in the minimum.
fn assert_listed(puzzle: &Puzzle, census: &Census) {
    let shortest = census.shortest.as_ref().unwrap();
    assert_eq!(shortest.presses.len(), shortest.count.min(100) as usize);
    for (index, presses) in shortest.presses.iter().enumerate() {
        assert!(oracle::solves(puzzle.setup(), presses) && !shortest.presses[..index].contains(presses));
        assert_eq!(Some(weight(presses)), census.outcome.minimum());
    }
}

fn counts(census: &Census) -> (&str, Option<u32>) {
    (census.solutions.as_deref().unwrap(), census.shortest.as_ref().map(|shortest| shortest.count))
}

#[test]
fn every_kind_of_puzzle_is_counted_as_by_trying_every_way_to_press() {
    let (mut impossible, mut tied) = (0, 0);
    for seed in 0..600 {
        let mut puzzle = Puzzle::new(random_variant(seed)).unwrap();
        if seed % 2 == 0 && !matches!(puzzle.setup().goal, Goal::Pattern(_)) {
            let mut setup = puzzle.setup().clone();
            setup.board = Grid::new(setup.board.cols(), oracle::goals(&setup).remove(0)).unwrap();
            puzzle = if seed % 8 == 0 { Puzzle::new(setup).unwrap() } else { scrambled(setup, seed) };
        }
        let (all, found) = (every_solution(puzzle.setup()), census(&puzzle));
        let least = all.iter().map(weight).min();
        let shortest = all.iter().filter(|presses| Some(weight(presses)) == least).count() as u32;
        assert_eq!(counts(&found), (all.len().to_string().as_str(), Some(shortest)), "seed {seed}");
        assert_eq!((&found.outcome, found.is_cut_short), (&support::solve(&puzzle), false), "seed {seed}");
        assert_listed(&puzzle, &found);
        impossible += usize::from(all.is_empty());
        tied += usize::from(shortest > 1);
    }
    assert!(impossible > 50 && tied > 50, "{impossible} {tied}");
}

#[test]
fn lit_squares_have_the_known_numbers_of_solutions() {
    for (side, nullity) in [(3, 0), (4, 4), (5, 2), (9, 8), (11, 6), (16, 8), (19, 16), (30, 20), (39, 32)] {
        let puzzle = plain_puzzle(side, vec![1; side * side]);
        let found = census(&puzzle);
        assert_eq!(found.solutions, Some((1u64 << nullity).to_string()));
        assert_eq!((found.shortest.is_some(), found.is_cut_short), (nullity < 24, false));
        if nullity < 24 {
            assert_listed(&puzzle, &found);
        }
    }
}

/// One light, which needs `presses` from any of the buttons that are wired to it, and some buttons wired to nothing.
fn twins(states: u8, presses: u8, wired: u16, idle: u16) -> Puzzle {
    let mut cells = vec![Grid::HOLE; usize::from(1 + wired + idle)];
    cells[0] = states - presses;
    let wire = |button| Wire::new([0, button], (button <= wired).then_some([0, 0]));
    let setup = Setup::new(Grid::new(cells.len(), cells).unwrap()).with_states(states);
    Puzzle::new(setup.with_wiring((1..=wired + idle).map(wire))).unwrap()
}

#[test]
fn the_shortest_are_counted_among_up_to_ten_million() {
    // Nine presses can be shared among eight buttons in C(16, 7) ways.
    let most = census(&twins(10, 9, 8, 0));
    assert_eq!(counts(&most), ("10000000", Some(11_440)));
    assert_listed(&twins(10, 9, 8, 0), &most);
    assert_eq!(counts(&census(&twins(2, 1, 24, 0))), ("8388608", Some(24)));
    assert_eq!(counts(&census(&twins(2, 1, 25, 0))), ("16777216", None));
    assert_eq!(counts(&census(&twins(10, 1, 2, 6))), ("10000000", Some(2)));
    assert_eq!(counts(&census(&twins(10, 1, 2, 7))), ("100000000", None));
}

#[test]
fn huge_numbers_are_exact() {
    assert_eq!(counts(&census(&twins(7, 1, 1, 45))).0, 7u128.pow(45).to_string());
    assert_eq!(counts(&census(&twins(10, 1, 1, 999))).0, format!("1{}", "0".repeat(999)));
    // A dark square of side 2n + 1 has at least twice the nullity of side n. This basis is too large to keep.
    let dark = Setup::new(blank_board(1279, 1279).unwrap());
    for (setup, doublings) in [(dark.clone(), 1024), (dark.with_goal(Goal::Same), 1025)] {
        let solutions = census(&Puzzle::new(setup).unwrap()).solutions.unwrap();
        for prime in [1_000_000_007u64, 998_244_353] {
            let remainder = solutions.bytes().fold(0, |rest, digit| (rest * 10 + u64::from(digit - b'0')) % prime);
            assert_eq!(remainder, (0..doublings).fold(1, |power, _| power * 2 % prime));
        }
    }
}

#[test]
fn a_count_that_is_cut_short_is_left_out() {
    for puzzle in [twins(6, 5, 8, 0), plain_puzzle(47, vec![0; 47 * 23])] {
        let (whole, mut search, mut pauses) = (census(&puzzle), Search::counting(puzzle), 0);
        while !search.step() {
            let so_far = search.census();
            assert!(so_far.is_cut_short && so_far.shortest.is_none());
            assert!(so_far.solutions.is_none() || so_far.solutions == whole.solutions);
            pauses += 1;
        }
        assert!(pauses > 0 && whole.shortest.is_some() && search.census() == whole);
    }
}

#[test]
fn a_search_counts_nothing_unless_asked() {
    let mut search = Search::new(puzzle("10"));
    while !search.step() {}
    assert_eq!(serde_json::to_string(&search.census()).unwrap(), serde_json::to_string(&search.outcome()).unwrap());
}
