//! Proves a board impossible, by a *check* that it fails: a weighted sum of lights that no press changes.
//!
//! The checks that miss by one amount are a coset, so the solver's own methods look for a light one.

use crate::algebra::{Echelon, Vector};
use crate::puzzle::{Grid, Puzzle};
use crate::solve::chase_rows::RowChase;
use crate::solve::chase_wires::Circuit;
use crate::solve::{Coset, Findings, minimise};
use crate::task::Meter;

/// Any failed check is a proof, so a smaller one is worth only a moment's search.
const PATIENCE: u64 = 30_000_000;

/// A weight for each light. The weighted sum of the lights differs from the goal's, modulo the states.
pub(crate) async fn refute(puzzle: &Puzzle, meter: &Meter) -> Option<Grid> {
    let (excess, states, cells) = (puzzle.excess(), puzzle.states(), puzzle.cell_count());
    // Each check gets one more entry: the amount by which the board misses it.
    let mut rows = Vec::new();
    for check in checks(puzzle, meter).await {
        let mut row = Vector::zero(states, cells + 1);
        check.for_each_nonzero(|light, weight| {
            row.set(light, weight);
            row.add_at(cells, weight * excess[light] % states);
        });
        rows.push(row);
        meter.spend(4 * cells).await;
    }
    let mut pivots = Echelon::new(rows, &mut (cells..=cells).chain(0..cells), meter).await.pivots.into_iter();
    let failed = pivots.next().filter(|pivot| pivot.column == cells)?;
    let (orders, passed) = pivots.map(|pivot| (pivot.order(), pivot.row.truncated(cells))).unzip();

    let mut coset = Coset::new(Vector::zero(states, cells), passed, orders, puzzle.board().cols());
    let lightest = Findings::default();
    for times in 1..failed.order() {
        coset.start = failed.row.times(times).truncated(cells);
        let found = Findings::default();
        found.offer(&coset.start);
        meter.within(PATIENCE, minimise(&coset, &found, meter)).await;
        lightest.offer(&found.presses()?);
    }
    Some(puzzle.board().with_cells(lightest.presses()?.entries()))
}

/// Generates every check that a board could fail.
async fn checks(puzzle: &Puzzle, meter: &Meter) -> Vec<Vector> {
    if puzzle.is_plain() {
        // Its wiring is symmetric, so its quiet patterns are also its checks.
        let chase = RowChase::new(puzzle.board().rows(), puzzle.board().cols(), meter).await;
        return chase.quiet_seeds().map(|seed| chase.flatten(&chase.chase(seed, &[]))).collect();
    }
    let (circuit, excess) = (Circuit::new(puzzle, meter).await, puzzle.excess());
    // A wrong light that no button reaches is a proof by itself, and the elimination leaves such lights out.
    if let Some(light) = (0..excess.len()).find(|&light| excess[light] != 0 && circuit.buttons_of[light].is_zero()) {
        let mut alone = Vector::zero(puzzle.states(), excess.len());
        alone.set(light, 1);
        return vec![alone];
    }
    circuit.transposed().reduce(&[], meter).await.quiet
}
