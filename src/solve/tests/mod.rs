//! Each method by itself against plain enumeration, stopped after every step.

mod light;
mod plain_boards;
mod plans;

use std::pin::pin;
use std::task::{Context, Waker};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::few_lights::FewLights;
use super::frontier::Frontier;
use super::parity_split::{Limits, Split};
use super::walk::{Bundles, Table, quotas};
use super::*;
use crate::algebra::{Echelon, NEGATED, Packing, Spectrum, Vector};
use crate::random::Random;
use crate::{Goal, Grid, Rule, Setup, Wire, blank_board};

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

fn coset_of(puzzle: &Puzzle) -> Coset {
    let Solutions::Listed(coset) = finish(reduce(puzzle, &Findings::default(), &Meter::default())) else { panic!() };
    coset
}

/// The solutions of the board that random presses clear.
fn scrambled(setup: Setup, seed: u64) -> Coset {
    let (mut puzzle, mut random) = (Puzzle::new(setup).unwrap(), Random::new(seed));
    for cell in 0..puzzle.cell_count() {
        puzzle.press(cell, random.below(puzzle.states().into()) as u8);
    }
    coset_of(&puzzle)
}

fn dark(rows: usize, cols: usize) -> Setup {
    Setup::new(blank_board(rows, cols).unwrap())
}

/// A board under a random rule or stencil of steps, with up to `free` lights that may end in any state.
fn loose(states: u8, rows: usize, cols: usize, free: usize, seed: u64) -> Setup {
    let mut random = Random::new(seed);
    let stencil = Grid::new(3, (0..9).map(|_| random.below(states.into()) as u8).collect()).unwrap();
    let rules = [Rule::Plus, Rule::Diagonal, Rule::Square, Rule::Lines, Rule::Knight, Rule::Stencil(stencil)];
    let mut goal = vec![0; rows * cols];
    (0..free).for_each(|_| goal[1 + random.below(rows * cols - 1)] = Grid::ANY);
    let setup = dark(rows, cols).with_states(states).with_goal(Goal::Pattern(Grid::new(cols, goal).unwrap()));
    setup.with_rule(rules[random.below(6)].clone()).with_wrap(random.below(4) == 0)
}

/// Every other light may end in any state.
fn chequered(side: usize) -> Setup {
    let goal = (0..side * side).map(|at| if (at / side + at % side).is_multiple_of(2) { Grid::ANY } else { 0 });
    dark(side, side).with_goal(Goal::Pattern(Grid::new(side, goal.collect()).unwrap()))
}

async fn split(coset: &Coset, findings: &Findings, meter: &Meter) {
    Split::new(coset, Limits::default(), meter).await.unwrap().search(findings, meter).await;
}

fn frontier_of(coset: &Coset) -> Option<Frontier> {
    finish(Frontier::new(coset, 1e5, 10_000, &Meter::default()))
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
        Self::of(start, generators, cols)
    }

    fn of(start: Vector, generators: Vec<Vector>, cols: usize) -> Self {
        let solutions = all_solutions(&start, &generators);
        let pivots = finish(Echelon::new(generators, &mut (0..start.len()), &Meter::default())).pivots;
        let orders = pivots.iter().map(|pivot| pivot.order()).collect();
        Self { coset: Coset::new(start, pivots.into_iter().map(|pivot| pivot.row).collect(), orders, cols), solutions }
    }

    /// `None` if there are too many solutions to list. Callers count how often that is.
    fn of_puzzle(setup: Setup, seed: u64) -> Option<Self> {
        let coset = scrambled(setup, seed);
        (coset.size() <= 8000).then(|| Self { solutions: all_solutions(&coset.start, &coset.basis), coset })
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
    // A case that `prop_assume!` turns down is not counted, and too many of those fail the test.
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_howell_form_lists_each_solution_once(case in any_states()) {
        prop_assert_eq!(case.coset.size(), case.solutions.len() as u64);
    }

    #[test]
    fn gray_code_proves_the_minimum(case in any_states()) {
        case.check_proves(walk::search);
    }

    #[test]
    fn the_table_proves_the_minimum(states in 3..=10u8, generators in 0..=13usize, seed: u64) {
        Case::random(states, generators / states.next_power_of_two().ilog2() as usize, seed).check_proves(Table::search);
    }

    #[test]
    fn quotas_prove_the_minimum(states in 3..=10u8, seed: u64) {
        let case = Case::random(states, 7000usize.ilog(states.into()) as usize, seed);
        prop_assume!(quotas::cost(&case.coset) < u64::MAX);
        case.check_proves(quotas::search);
    }

    #[test]
    fn the_frontier_proves_the_minimum(states in 2..=10u8, rows in 2..=7usize, cols in 2..=5usize, seed: u64) {
        let case = Case::of_puzzle(loose(states, rows, cols, 2000usize.ilog(states.into()) as usize, seed), seed);
        let frontier = case.as_ref().and_then(|case| frontier_of(&case.coset));
        prop_assume!(frontier.is_some());
        let frontier = frontier.unwrap();
        case.unwrap().check_proves(async |coset, findings, meter| frontier.search(coset, findings, meter).await);
    }

    #[test]
    fn packed_digits_add_and_subtract_each_by_itself(states in 2..=10u8, seed: u64) {
        let (packing, mut random) = (Packing::new(states), Random::new(seed));
        let pairs: Vec<[u8; 2]> = (0..packing.capacity()).map(|_| [0; 2].map(|_| random.below(states.into()) as u8)).collect();
        let pack = |digit: &dyn Fn([u8; 2]) -> u8| {
            pairs.iter().enumerate().map(|(place, &pair)| packing.at(place, digit(pair) % states)).sum::<u64>()
        };
        let (first, second) = (pack(&|[a, _]| a), pack(&|[_, b]| b));
        prop_assert_eq!(packing.add(first, second), pack(&|[a, b]| a + b));
        prop_assert_eq!(packing.subtract(first, second), pack(&|[a, b]| a + states - b));
    }

    #[test]
    fn parts_and_cases_prove_the_minimum(mut case in any_states(), has_turn: bool) {
        case.coset.has_turn = has_turn && !case.coset.basis.is_empty();
        case.check_proves(parts::search);
    }

    #[test]
    fn bundles_prove_the_minimum_wherever_they_are_found(case in any_states()) {
        let bundles = finish(Bundles::new(&case.coset, &Meter::default()));
        prop_assume!(bundles.is_some());
        case.check_proves(async |coset, findings, meter| bundles.as_ref().unwrap().search(coset, findings, meter).await);
    }

    #[test]
    fn the_search_of_few_lights_proves_the_minimum(states in 2..=10u8, lamps in 1..=24usize, seed: u64) {
        let mut random = Random::new(seed);
        // Lamps past the first few repeat those, so that the levers' effects stay few.
        let kinds = 1 + random.below(500usize.ilog(states.into()) as usize);
        let levers = kinds + random.below(500usize.ilog(states.into()) as usize);
        let mut wiring = Vec::new();
        for lever in 0..levers as u16 {
            let own: Vec<i8> = (0..kinds).map(|_| random.below(states.into()) as i8).collect();
            wiring.push(Wire::new([0, lever], (0..lamps).map(|lamp| ([0, lamp as u16], own[lamp % kinds]))));
        }
        let case = Case::of_puzzle(dark(1, lamps.max(levers)).with_states(states).with_wiring(wiring), seed);
        prop_assume!(case.is_some());
        let case = case.unwrap();
        let few = finish(FewLights::new(&case.coset, &Meter::default())).unwrap();
        case.check_proves(async |coset, findings, meter| few.search(coset, findings, meter).await);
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
        case.check_proves(minimise);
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

#[test]
fn a_larger_board_gets_a_table_of_fewer_patterns() {
    let mut random = Random::new(2);
    for cells in (1000..=1800).step_by(25) {
        let mut vector = |factor| {
            let mut vector = Vector::zero(9, cells);
            (0..cells).for_each(|cell| vector.set(cell, (random.below(9) * factor % 9) as u8));
            vector
        };
        let case = Case::of(vector(1), vec![vector(1), vector(1), vector(3)], 1);
        assert!(Table::cost(&case.coset) < u64::MAX);
        case.check_proves(Table::search);
    }
}

#[test]
fn the_frontier_is_right_with_little_room() {
    let case = Case::of_puzzle(chequered(4).with_states(3), 1).unwrap();
    let mut frontier = frontier_of(&case.coset).unwrap();
    let proofs = [0, 30, 300, 3000].map(|room| {
        frontier.room = room;
        case.check(usize::MAX, async |coset, findings, meter| frontier.search(coset, findings, meter).await).is_proven()
    });
    assert!(!proofs[0] && proofs[3], "{proofs:?}");
}

#[test]
fn bundles_are_found_under_the_square_and_lines_rules() {
    let (mut compared, mut compared_the_same) = (0, 0);
    for (rule, states) in [Rule::Square, Rule::Lines].iter().flat_map(|rule| (2..=10).map(move |states| (rule, states)))
    {
        for (rows, cols) in (2..=7).flat_map(|rows| (2..=7).map(move |cols| (rows, cols))) {
            let setup = Setup { states, rule: rule.clone(), ..dark(rows, cols) };
            let Some(case) = Case::of_puzzle(setup.clone(), 1).filter(|case| case.coset.size() > 20) else { continue };
            if let Some(bundles) = finish(Bundles::new(&case.coset, &Meter::default())) {
                case.check_proves(async |coset, findings, meter| bundles.search(coset, findings, meter).await);
                compared += 1;
            }
            if let Some(case) = Case::of_puzzle(setup.with_goal(Goal::Same), 2) {
                case.check_proves(parts::search);
                compared_the_same += 1;
            }
        }
    }
    assert_eq!((compared, compared_the_same), (188, 161));
}

#[test]
fn the_transform_is_the_plain_sum_in_every_width_of_vector_and_of_entry() {
    let mut random = Random::new(9);
    let best = fearless_simd::Level::new();
    let mut levels = vec![best, fearless_simd::Level::baseline()];
    #[cfg(target_arch = "x86_64")]
    levels.extend(best.as_avx2().map(fearless_simd::Level::Avx2));
    // With no variety, the sums run past 16 bits.
    for (count, variety, bits, block_bits) in [(40, 40, 11, 8), (30, 30, 16, 15), (32_766, 1, 9, 9), (70_000, 2, 10, 9)]
    {
        let kinds: Vec<u64> =
            (0..variety).map(|_| random.below(1 << bits) as u64 | (random.below(2) as u64 * NEGATED)).collect();
        let sign = |term: u64, index: u64| 1 - 2 * ((term & (index | NEGATED)).count_ones() as i32 % 2);
        let sum = |index| kinds.iter().map(|&term| sign(term, index)).sum::<i32>() * (count / variety) as i32;
        let mut spectrum = Spectrum::with_blocks(kinds.repeat(count / variety), bits, 0, block_bits);
        let mut peaks = vec![i16::MIN; 1 << spectrum.peak_bits()];
        for index in 0..1 << bits {
            let peak = &mut peaks[spectrum.peak_of(index) as usize];
            *peak = (*peak).max((f64::from(sum(index)) / f64::from(1 << spectrum.peak_shift())).ceil() as i16);
        }
        let high: Vec<_> = (0..1 << bits).map(|index| (index, sum(index.into()))).filter(|entry| entry.1 > 4).collect();
        for &level in &levels {
            spectrum.level = level;
            let scan = spectrum.scan(0..1 << bits, 4);
            assert!(scan.high_entries == high && scan.peaks == peaks, "{count} terms, {level:?}");
        }
    }
}
