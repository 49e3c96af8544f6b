//! Each method by itself against plain enumeration, stopped after every step.

use std::pin::pin;
use std::task::{Context, Waker};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::chase_rows::RowChase;
use super::parity_split::Split;
use super::row_pairs::Target;
use super::*;
use crate::algebra::{Echelon, Vector};
use crate::random::Random;

/// Polls `work` up to `most_steps` times, calling `check` after each. Returns its result if it ended.
fn drive<T>(work: impl Future<Output = T>, most_steps: usize, mut check: impl FnMut()) -> Option<T> {
    let mut work = pin!(work);
    (0..most_steps).find_map(|_| {
        let poll = work.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        check();
        if let std::task::Poll::Ready(result) = poll { Some(result) } else { None }
    })
}

fn finish<T>(work: impl Future<Output = T>) -> T {
    drive(work, usize::MAX, || ()).unwrap()
}

/// Every solution, by adding generators until nothing new turns up.
fn all_solutions(start: &Vector, generators: &[Vector]) -> std::collections::HashSet<Vec<u8>> {
    let mut found = std::collections::HashSet::from([start.entries()]);
    for generator in generators.iter().map(Vector::entries) {
        for mut solution in found.clone() {
            for _ in 1..start.modulus() {
                solution.iter_mut().zip(&generator).for_each(|(a, b)| *a = (*a + b) % start.modulus());
                found.insert(solution.clone());
            }
        }
    }
    found
}

struct Case {
    coset: Coset,
    solutions: std::collections::HashSet<Vec<u8>>,
}

impl Case {
    /// Sparse and repetitive vectors are common, since those are what break assumptions about rank.
    fn random(states: u8, generators: usize, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let cols = 1 + random.below(9);
        let cells = cols * (1 + random.below(16));
        let mut vector = || {
            let (sparseness, factor, classes) = (1 + random.below(4), 1 + random.below(3), random.below(24));
            let mut vector = Vector::zero(states, cells);
            for cell in
                (0..cells).filter(|cell| classes > 15 || classes >> (cell / cols % 2 * 2 + cell % cols % 2) & 1 == 1)
            {
                if random.below(sparseness) == 0 {
                    vector.set(cell, (random.below(states.into()) * factor % usize::from(states)) as u8);
                }
            }
            vector
        };
        let (start, generators): (_, Vec<_>) = (vector(), (0..generators).map(|_| vector()).collect());
        let solutions = all_solutions(&start, &generators);
        let pivots = finish(Echelon::new(generators, &mut (0..cells), &Meter::default())).pivots;
        let orders = pivots.iter().map(|pivot| pivot.order()).collect();
        Self {
            coset: Coset { start, orders, basis: pivots.into_iter().map(|pivot| pivot.row).collect(), cols },
            solutions,
        }
    }

    fn minimum(&self) -> u32 {
        self.solutions.iter().map(|solution| solution.iter().map(|&times| u32::from(times)).sum()).min().unwrap()
    }

    /// Runs a method with a pause at every chance. Whenever it stops, its range must hold the truth.
    fn check(&self, most_steps: usize, method: impl AsyncFn(&Coset, &Findings, &Meter)) -> Findings {
        let (findings, meter, minimum) = (Findings::default(), Meter::with_step(1), self.minimum());
        findings.offer(&self.coset.start);
        drive(method(&self.coset, &findings, &meter), most_steps, || {
            let (bound, count) = findings.range().unwrap();
            assert!(bound <= minimum && minimum <= count, "{bound}..{count} misses {minimum}");
            assert!(self.solutions.contains(&findings.presses().unwrap().entries()));
        });
        findings
    }

    fn check_proves(&self, method: impl AsyncFn(&Coset, &Findings, &Meter)) {
        assert_eq!(self.check(usize::MAX, method).range(), Some((self.minimum(), self.minimum())));
    }
}

fn any_states() -> impl Strategy<Value = Case> {
    (2..=10u8, 0..=10usize, any::<u64>())
        .prop_map(|(states, count, seed)| Case::random(states, count / states.ilog2() as usize, seed))
}

impl std::fmt::Debug for Case {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            out,
            "{:?} + {:?}",
            self.coset.start.entries(),
            self.coset.basis.iter().map(Vector::entries).collect::<Vec<_>>()
        )
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_howell_form_lists_each_solution_once(case in any_states()) {
        prop_assert_eq!(case.coset.size(), case.solutions.len() as u64);
    }

    #[test]
    fn gray_code_proves_the_minimum(case in any_states()) {
        case.check_proves(gray::search);
    }

    #[test]
    fn information_sets_prove_the_minimum(case in any_states()) {
        case.check_proves(information_sets::prove);
    }

    #[test]
    fn random_information_sets_offer_only_real_solutions(case in any_states()) {
        case.check(500, information_sets::sample);
    }

    #[test]
    fn the_chosen_method_proves_the_minimum(case in any_states()) {
        case.check_proves(minimise::minimise);
    }

    #[test]
    fn the_transform_proves_the_minimum(generators in 0..=15usize, seed: u64) {
        Case::random(2, generators, seed).check_proves(walsh::search);
    }

    #[test]
    fn the_parity_split_proves_the_minimum(generators in 0..=8usize, seed: u64) {
        Case::random(2, generators, seed).check_proves(split);
    }
}

async fn split(coset: &Coset, findings: &Findings, meter: &Meter) {
    Split::new(coset, meter).await.unwrap().search(findings, meter).await;
}

/// A plain board's null space, and the chase and target that it came from.
fn plain_case(rows: usize, cols: usize, presses: &[usize]) -> (Coset, RowChase, Target) {
    let mut puzzle = Puzzle::new(crate::Setup::new(crate::blank_board(rows, cols).unwrap())).unwrap();
    presses.iter().for_each(|&cell| puzzle.press(cell, 1));
    let Solutions::Listed(coset) = finish(reduce(&puzzle, &Findings::default(), &Meter::default())) else { panic!() };
    let chase = finish(RowChase::new(rows, cols, &Meter::default()));
    let lights = chase.pack(puzzle.board().cells());
    let presses = chase.solve(&lights);
    (coset, chase, Target { lights, presses })
}

#[test]
fn the_parity_split_agrees_with_the_transform_on_plain_boards() {
    let mut random = Random::new(5);
    let mut compared = 0;
    for (rows, cols) in (1..=48).flat_map(|rows| (rows..=48).map(move |cols| (rows, cols))) {
        let period = if random.below(2) == 0 { rows * cols } else { 2 + random.below(12) };
        let pattern: Vec<bool> = (0..period).map(|_| random.below(2) == 0).collect();
        let presses: Vec<usize> = (0..rows * cols).filter(|cell| pattern[cell % period]).collect();
        let (coset, ..) = plain_case(rows, cols, &presses);
        if (8..=23).contains(&coset.basis.len()) {
            let (full, findings, meter) = (Findings::default(), Findings::default(), Meter::with_step(1));
            finish(walsh::search(&coset, &full, &meter));
            let is_honest = || assert!(findings.range().is_none_or(|(bound, _)| bound <= full.count()));
            drive(split(&coset, &findings, &meter), usize::MAX, is_honest);
            assert_eq!(findings.range(), full.range(), "{rows}×{cols}");
            compared += 1;
        }
    }
    assert!(compared >= 40);
}

#[test]
fn row_pairs_keep_a_true_bound_and_prove_boards_near_solved() {
    let mut random = Random::new(6);
    for (side, press_count) in [(4, 9), (9, 3), (9, 60), (11, 4), (16, 6), (16, 200), (19, 8)] {
        let presses: Vec<usize> = (0..press_count).map(|_| random.below(side * side)).collect();
        let (coset, chase, target) = plain_case(side, side, &presses);
        let case = Case { solutions: all_solutions(&coset.start, &coset.basis), coset };
        let targets = [target];
        let findings =
            case.check(2000, async |_, findings, meter| row_pairs::search(&chase, &targets, findings, meter).await);
        assert_eq!(findings.is_proven(), case.minimum() as usize <= side / 2, "{side}×{side}");
    }
}
