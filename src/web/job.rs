use std::cell::RefCell;
use std::rc::Rc;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::values::to_js;
use crate::error::{Fault, Result};
use crate::session::{pack, unpack_question};
use crate::solve::Search;
use crate::task::Task;

pub(super) enum Work {
    /// With the form in which its findings are wanted.
    Search(Search, fn(&Search) -> JsValue),
    Task(Task<Result<()>>, SoFar),
}

/// A task's value so far, which the task itself keeps up.
#[derive(Clone, Default)]
pub(super) struct SoFar(Rc<RefCell<JsValue>>);

impl SoFar {
    pub fn set(&self, value: &impl Serialize) {
        self.0.replace(to_js(value));
    }

    /// A job whose result is its last value.
    pub fn ending_with(self, task: Task<Result<impl Serialize + 'static>>) -> Job {
        let last = self.clone();
        Job(Work::Task(task.map(move |result| result.map(|value| last.set(&value))), self))
    }
}

/// A long computation. The caller owns the clock, and steps it for as long as it likes.
#[wasm_bindgen]
pub struct Job(pub(super) Work);

#[wasm_bindgen]
impl Job {
    /// A search whose findings are for a session to learn.
    pub fn advise(question: &str) -> Result<Job> {
        let puzzle = unpack_question(question).ok_or(Fault::EmptyInput)?;
        Ok(Self(Work::Search(Search::new(puzzle), |search| pack(&search.outcome()).into())))
    }

    /// Returns whether the job has ended.
    pub fn step(&mut self) -> Result<bool> {
        match &mut self.0 {
            Work::Search(search, _) => Ok(search.step()),
            Work::Task(task, _) => task.step().transpose().map(|_| task.is_finished()),
        }
    }

    /// What there is so far: a search's Result, an approach's hardest board and its minimum, or the index of the
    /// lock that a room's sealing is at. Other work has nothing until it ends.
    pub fn value(&self) -> JsValue {
        match &self.0 {
            Work::Search(search, form) => form(search),
            Work::Task(_, so_far) => so_far.0.borrow().clone(),
        }
    }
}
