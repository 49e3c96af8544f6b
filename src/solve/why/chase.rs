//! Chasing the lights as a person does it, press by press.

use serde::Serialize;

use crate::puzzle::{Grid, Puzzle};

#[derive(Serialize)]
pub(crate) struct Chase {
    lights: Grid,
    /// The presses of the row that comes next.
    next: Grid,
    /// The presses so far.
    count: u32,
    /// The lights that are not at their goal.
    wrong: u32,
}

/// A plain board after the presses of its first `rows` rows. `first_row` has a bit for each column, from the left up.
pub(crate) fn chase(mut puzzle: Puzzle, first_row: u16, rows: usize) -> Chase {
    let (cols, mut count) = (puzzle.board().cols(), 0);
    let mut next = vec![0; puzzle.cell_count()];
    for cell in 0..next.len().min(rows.saturating_add(1).saturating_mul(cols)) {
        // Only this press can still put right the light above.
        let is_pressed = match cell.checked_sub(cols) {
            Some(above) => puzzle.board().cells()[above] != puzzle.goal_at(above),
            None => first_row.unbounded_shr(cell as u32) & 1 == 1,
        };
        if is_pressed && cell / cols < rows {
            puzzle.press(cell, 1);
            count += 1;
        } else {
            next[cell] = is_pressed.into();
        }
    }
    let wrong = puzzle.excess().iter().map(|&steps| u32::from(steps > 0)).sum();
    Chase { next: puzzle.board().with_cells(next), lights: puzzle.board().clone(), count, wrong }
}
