//! From a puzzle to the set of its solutions, or to the nearest board that has some.

use super::chase_rows::RowChase;
use super::chase_wires::{Circuit, Reduced};
use super::row_pairs::Target;
use super::{Coset, Findings, nearest};
use crate::algebra::{Echelon, Vector};
use crate::puzzle::{Goal, Puzzle};
use crate::task::Meter;

/// The methods keep up to three copies of the basis.
const MAX_BASIS_BYTES: u64 = 24 << 20;

pub(super) enum Solutions {
    None,
    Listed(Coset),
    /// A plain board whose basis would not fit in memory.
    Seeded(RowChase, Vec<Target>),
}

pub(super) async fn reduce(puzzle: &Puzzle, findings: &Findings, meter: &Meter) -> Solutions {
    if puzzle.is_plain() {
        reduce_plain(puzzle, findings, meter).await
    } else {
        reduce_variant(puzzle, findings, meter).await
    }
}

async fn reduce_plain(puzzle: &Puzzle, findings: &Findings, meter: &Meter) -> Solutions {
    let (excess, cols) = (puzzle.excess(), puzzle.board().cols());
    let chase = RowChase::new(puzzle.board().rows(), cols, meter).await;
    let lights = chase.pack(&excess);
    let presses = chase.solve(&lights);
    meter.spend(2 * excess.len() + 1000).await;

    let fits = chase.quiet_seeds().len() as u64 * excess.len() as u64 / 8 <= MAX_BASIS_BYTES;
    let mut basis = Vec::new();
    for seed in chase.quiet_seeds().filter(|_| fits) {
        basis.push(chase.flatten(&chase.chase(seed, &[])));
        meter.spend(10 * lights.len()).await;
    }
    let left_on = chase.joined(&[&presses[lights.len()..]]);
    if !left_on.is_zero() {
        let mut repair: Vec<_> = left_on.ones().map(|col| (excess.len() - cols + col, 1)).collect();
        findings.rule_out(repaired(puzzle, &repair).board().clone());
        // A plain board's wiring is symmetric, so its quiet patterns are also its checks.
        repair = nearest::repair(&basis, &excess, repair.len(), meter).await.unwrap_or(repair);
        findings.rule_out(repaired(puzzle, &repair).board().clone());
        return Solutions::None;
    }

    let start = chase.flatten(&presses);
    let mut targets = vec![Target { lights, presses }];
    if puzzle.setup().goal == Goal::Same {
        // A symmetric binary matrix always has its diagonal in its range, so every light can be turned over at once.
        let lights = chase.pack(&excess.iter().map(|state| state ^ 1).collect::<Vec<_>>());
        let presses = chase.solve(&lights);
        let mut turn_over = chase.flatten(&presses);
        turn_over.add(&start);
        basis.insert(0, turn_over);
        targets.push(Target { lights, presses });
    }
    findings.offer(&start);
    findings.bound_unseen(presses_needed(puzzle, &excess, 5));
    if fits {
        let orders = vec![2; basis.len()];
        Solutions::Listed(Coset { has_turn: targets.len() > 1, ..Coset::new(start, basis, orders, cols) })
    } else {
        Solutions::Seeded(chase, targets)
    }
}

async fn reduce_variant(puzzle: &Puzzle, findings: &Findings, meter: &Meter) -> Solutions {
    let excess = puzzle.excess();
    let circuit = Circuit::new(puzzle, meter).await;
    let Reduced { presses, residue, quiet } = circuit.reduce(&excess, meter).await;
    if !residue.is_zero() {
        drop(quiet);
        repair_variant(puzzle, circuit, &residue, findings, meter).await;
        return Solutions::None;
    }
    let widest = circuit.lights_of[..excess.len()].iter().map(Vector::weight).max().unwrap_or(0);
    findings.offer(&presses);
    findings.bound_unseen(presses_needed(puzzle, &excess, widest.max(1)));
    Solutions::Listed(Coset { circuit: Some(circuit.into()), ..coset_of(puzzle, presses, quiet, meter).await })
}

pub(super) async fn coset_of(puzzle: &Puzzle, presses: Vector, quiet: Vec<Vector>, meter: &Meter) -> Coset {
    // The extra button comes first, so that only the first vector turns every light.
    let cells = puzzle.cell_count();
    let pivots = Echelon::new(quiet, &mut (cells..=cells).chain(0..cells), meter).await.pivots;
    let has_turn = pivots.first().is_some_and(|pivot| pivot.column == cells);
    let orders = pivots.iter().map(|pivot| pivot.order()).collect();
    let basis = pivots.into_iter().map(|pivot| pivot.row.truncated(cells)).collect();
    Coset { has_turn, ..Coset::new(presses, basis, orders, puzzle.board().cols()) }
}

async fn repair_variant(puzzle: &Puzzle, circuit: Circuit, residue: &Vector, findings: &Findings, meter: &Meter) {
    // A light that no button reaches is changed in every repair, and appears in no check of the others.
    let (mut unreached, mut reached) = (Vec::new(), Vec::new());
    residue.for_each_nonzero(|light, steps| {
        let list = if circuit.buttons_of[light].is_zero() { &mut unreached } else { &mut reached };
        list.push((light, puzzle.states() - steps));
    });
    let base = repaired(puzzle, &unreached);
    findings.rule_out(repaired(&base, &reached).board().clone());
    if reached.len() > 1 {
        let checks = circuit.transposed().reduce(&[], meter).await.quiet;
        let checks: Vec<_> = checks.into_iter().map(|check| check.truncated(residue.len())).collect();
        if let Some(repair) = nearest::repair(&checks, &base.excess(), reached.len(), meter).await {
            findings.rule_out(repaired(&base, &repair).board().clone());
        }
    }
}

fn repaired(puzzle: &Puzzle, changes: &[(usize, u8)]) -> Puzzle {
    let mut puzzle = puzzle.clone();
    changes.iter().for_each(|&(light, steps)| puzzle.turn(light, steps));
    puzzle
}

/// A lower bound: the steps that the lights need, over the most that one press can give.
fn presses_needed(puzzle: &Puzzle, excess: &[u8], widest_reach: u32) -> u32 {
    let states = u32::from(puzzle.states());
    let mut lights_at = [0; 10];
    for (&steps, &state) in excess.iter().zip(puzzle.board().cells()) {
        lights_at[usize::from(steps)] += u32::from(state != crate::Grid::HOLE);
    }
    let steps_to =
        |goal: u32| (0..states).map(|at| lights_at[at as usize] * ((goal + states - at) % states)).sum::<u32>();
    let goals = if puzzle.setup().goal == Goal::Same { states } else { 1 };
    (0..goals).map(steps_to).min().unwrap_or(0).div_ceil(widest_reach)
}
