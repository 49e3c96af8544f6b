//! What the pages ask that is answered at once.

use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::values::to_js;
use crate::error::{Fault, Result};
use crate::format::json::Object;
use crate::format::puzzle::puzzle_from_json;
use crate::format::{self, ReadOptions};
use crate::puzzle::{check_drawable, check_states};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ParseOptions {
    on: Option<String>,
    states: Option<f64>,
}

impl Object<'_> for ParseOptions {
    const MISFITS: &'static [(&'static str, Fault)] = &[("on", Fault::NotAString), ("states", Fault::BadStates)];
}

/// Reads a board, and returns it with the numbers of the lines skipped as titles.
#[wasm_bindgen]
pub fn read(text: &str, options: &str, is_to_be_drawn: bool) -> Result<JsValue> {
    let ParseOptions { on, states } = ParseOptions::from_json(options)?;
    let options = ReadOptions { on, states: states.map_or(Ok(2), check_states)?, ..ReadOptions::default() };
    let mut reading = format::read(text, &options)?;
    let (titles, puzzle) = (std::mem::take(&mut reading.titles), reading.only()?);
    if is_to_be_drawn {
        check_drawable(puzzle.board())?;
    }
    Ok(to_js(&(puzzle, titles)))
}

#[wasm_bindgen(js_name = chanceOfLuck)]
pub fn chance_of_luck(puzzle: &str, press_limit: Option<u32>) -> Result<f64> {
    Ok(crate::luck::chance_of_luck(&puzzle_from_json(puzzle)?, press_limit))
}
