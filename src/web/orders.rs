//! The jobs of the public functions.

use wasm_bindgen::prelude::*;

use super::job::{Job, SoFar, Work};
use super::values::{arguments, to_js};
use crate::error::{Fault, Result};
use crate::format::ReadOptions;
use crate::format::json::{count, object, required, whole};
use crate::format::puzzle::{PuzzleFields, puzzle_from_json};
use crate::generate::{approach, blank_board, generate};
use crate::lock::{Lock, SALT_LEN};
use crate::puzzle::Puzzle;
use crate::solve::Search;

/// A template, a minimum and a seed. `random` stands in for a missing seed.
fn read_request(request: &str, random: &[u8]) -> Result<(Puzzle, u32, u64)> {
    let [rows, cols, minimum, seed, rules] = arguments(request);
    let rules: PuzzleFields = object(required("board", rules)?.get())?;
    let board = match (count("rows", rows)?, count("cols", cols)?, rules.board) {
        (Some(rows), Some(cols), None) => Some(blank_board(rows as usize, cols as usize)?),
        (None, None, Some(_)) => None,
        _ => return Err(Fault::SizeOrBoard.into()),
    };
    let template = Puzzle::new(rules.setup(board, &ReadOptions::default(), 0, &mut Default::default())?)?;
    let minimum = required("minimum", count("minimum", minimum)?)?;
    let random_seed = random.iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte));
    Ok((template, minimum, whole("seed", seed)?.unwrap_or(random_seed)))
}

fn to_result(search: &Search) -> JsValue {
    to_js(&search.census())
}

#[wasm_bindgen]
impl Job {
    pub fn solve(puzzle: &str) -> Result<Job> {
        Ok(Self(Work::Search(Search::new(puzzle_from_json(puzzle)?), to_result)))
    }

    #[wasm_bindgen(js_name = solveAll)]
    pub fn solve_all(puzzle: &str) -> Result<Job> {
        Ok(Self(Work::Search(Search::counting(puzzle_from_json(puzzle)?), to_result)))
    }

    pub fn generate(request: &str, random: &[u8]) -> Result<Job> {
        let (template, minimum, seed) = read_request(request, random)?;
        Ok(SoFar::default().ending_with(generate(template, minimum, seed)))
    }

    pub fn approach(request: &str, random: &[u8]) -> Result<Job> {
        let (template, minimum, seed) = read_request(request, random)?;
        let hardest = SoFar::default();
        let kept = hardest.clone();
        let task = approach(template, minimum, seed, move |puzzle, count| kept.set(&(puzzle, count)));
        Ok(Self(Work::Task(task, hardest)))
    }

    pub fn seal(lock: &str, random: &[u8]) -> Result<Job> {
        let salt: [u8; SALT_LEN] = std::array::from_fn(|index| random[index]);
        Ok(SoFar::default().ending_with(Lock::from_json(lock)?.seal(salt)))
    }
}
