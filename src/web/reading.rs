//! What the pages ask that is answered at once.

use wasm_bindgen::prelude::*;

use super::values::{arguments, to_js};
use crate::error::{Fault, Result};
use crate::format::json::value;
use crate::format::puzzle::{self, puzzle_from_json};
use crate::format::{self, ReadOptions, Reading};
use crate::puzzle::check_drawable;

/// Reads a board, and returns it with the numbers of the lines skipped as titles, the notes, and their messages.
#[wasm_bindgen]
pub fn read(text: &str, options: &str, is_to_be_drawn: bool) -> Result<JsValue> {
    let [on, states, lowest, rule] = arguments(options);
    let (on, states) = (value("on", on, Fault::NotAString)?, puzzle::states(states)?.unwrap_or(2));
    let lowest = puzzle::first_number("lowest", lowest)?.unwrap_or(0);
    let rule = puzzle::rule(rule)?.unwrap_or_default();
    let Reading { puzzles, titles, notes } =
        format::read(text, &ReadOptions { on, states, lowest, rule, ..Default::default() })?;
    let puzzle = format::only(puzzles)?;
    if is_to_be_drawn {
        check_drawable(puzzle.board())?;
    }
    let messages: Vec<String> = notes.iter().map(ToString::to_string).collect();
    Ok(to_js(&(puzzle, titles, notes, messages)))
}

#[wasm_bindgen(js_name = chanceOfLuck)]
pub fn chance_of_luck(puzzle: &str, press_limit: Option<u32>) -> Result<f64> {
    Ok(crate::luck::chance_of_luck(&puzzle_from_json(puzzle)?, press_limit))
}
