use wasm_bindgen::prelude::*;

use super::{json, parse_json, puzzle, to_js};
use crate::error::{Error, Result};
use crate::format::{Fields, ReadOptions, lock_from};
use crate::generate::{blank_board, generate};
use crate::puzzle::Puzzle;
use crate::solve::Search;
use crate::task::Task;

const REQUEST_FIELDS: &str = "rows, cols, board, minimum, seed, states, rule, wrap, goal, fixed, wiring";

enum Work {
    Search(Search),
    /// Work that has nothing to show until it ends.
    Task(Task<Result<JsValue>>, JsValue),
}

/// A long computation. The caller owns the clock, and steps it for as long as it likes.
#[wasm_bindgen]
pub struct Job(Work);

fn job<T: serde::Serialize + 'static>(task: Task<Result<T>>) -> Job {
    Job(Work::Task(task.map(|result| Ok(to_js(&result?))), JsValue::UNDEFINED))
}

#[wasm_bindgen]
impl Job {
    pub fn solve(input: JsValue) -> Result<Job> {
        Ok(Self(Work::Search(Search::new(puzzle(input)?))))
    }

    /// `random` stands in for a missing seed.
    pub fn generate(request: JsValue, random: &[u8]) -> Result<Job> {
        let request = json(request)?;
        let fields = Fields::new(&request, "the request", REQUEST_FIELDS)?;
        let board = match (fields.count("rows")?, fields.count("cols")?, fields.get("board")) {
            (Some(rows), Some(cols), None) => Some(blank_board(rows as usize, cols as usize)?),
            (None, None, Some(_)) => None,
            _ => return Err(Error::input("give either rows and cols, or a board for its shape")),
        };
        let template = Puzzle::new(fields.setup(board, &ReadOptions::default(), Some(parse_json))?)?;
        let minimum = fields.count("minimum")?.ok_or_else(|| Error::field("minimum", "this field is missing"))?;
        let random_seed = random.iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte));
        Ok(job(generate(template, minimum, fields.whole("seed")?.unwrap_or(random_seed))))
    }

    pub fn seal(lock: JsValue, random: &[u8]) -> Result<Job> {
        let salt = random.try_into().map_err(|_| Error::input("the salt has the wrong length"))?;
        Ok(job(lock_from(&json(lock)?, Some(parse_json))?.seal(salt)))
    }

    /// Returns whether the job has ended.
    pub fn step(&mut self) -> Result<bool> {
        match &mut self.0 {
            Work::Search(search) => Ok(search.step()),
            Work::Task(task, value) => {
                if let Some(result) = task.step() {
                    *value = result?;
                }
                Ok(task.is_finished())
            }
        }
    }

    /// What there is so far: a search's Result, or nothing until other work ends.
    pub fn value(&self) -> JsValue {
        match &self.0 {
            Work::Search(search) => to_js(&search.outcome()),
            Work::Task(_, value) => value.clone(),
        }
    }
}
