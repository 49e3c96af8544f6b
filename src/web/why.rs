//! The Solve page's "Why?". No other page needs these.

use wasm_bindgen::prelude::*;

use super::job::{Job, SoFar};
use super::stage::Stage;
use super::values::to_js;
use crate::error::Result;
use crate::format::puzzle::puzzle_from_json;
use crate::solve::why;
use crate::task::{Meter, Task};

#[wasm_bindgen]
impl Job {
    pub fn survey(puzzle: &str) -> Result<Job> {
        let puzzle = puzzle_from_json(puzzle)?;
        Ok(SoFar::default().ending_with(Task::new(async move { Ok(why::survey(&puzzle, &Meter::default()).await) })))
    }

    /// Ends with the weights of a proof that the puzzle is impossible, or with nothing if it is not.
    pub fn refute(puzzle: &str) -> Result<Job> {
        let puzzle = puzzle_from_json(puzzle)?;
        Ok(SoFar::default().ending_with(Task::new(async move { Ok(why::refute(&puzzle, &Meter::default()).await) })))
    }
}

#[wasm_bindgen]
pub fn chase(puzzle: &str, first_row: u16, rows: usize) -> Result<JsValue> {
    Ok(to_js(&why::chase(puzzle_from_json(puzzle)?, first_row, rows)))
}

/// The lights after one press, which changes nothing where there is no button.
#[wasm_bindgen(js_name = afterPress)]
pub fn after_press(puzzle: &str, row: u16, col: u16) -> Result<JsValue> {
    let mut puzzle = puzzle_from_json(puzzle)?;
    if let Some(cell) = puzzle.board().index([row, col]) {
        puzzle.press(cell, 1);
    }
    Ok(to_js(puzzle.board()))
}

#[wasm_bindgen]
impl Stage {
    /// Rings the cells of the board that is shown, in place of its own marks. `digits` has one for each.
    pub fn mark(&mut self, digits: &str) {
        for (mark, digit) in self.board.marks.iter_mut().zip(digits.chars()) {
            *mark = digit.to_digit(10).unwrap_or(0) as u8;
        }
    }
}
