//! A question and its findings, as they pass between the page's instance and a worker's. They are never stored.

use crate::format::bytes::{Reader, Writer, from_text, to_text};
use crate::puzzle::Puzzle;
use crate::solve::{Outcome, Solution};

pub(crate) fn pack_question(puzzle: &Puzzle) -> String {
    let mut bytes = Writer::default();
    bytes.puzzle(puzzle);
    to_text(1, &bytes.0)
}

pub(crate) fn unpack_question(text: &str) -> Option<Puzzle> {
    Puzzle::new(Reader(&from_text(1, text)?).setup()?).ok()
}

pub(crate) fn pack(outcome: &Outcome) -> Vec<u8> {
    let mut bytes = Writer::default();
    if let Some(solution) = outcome.solution() {
        bytes.grid(&solution.presses);
        bytes.number(solution.count);
        bytes.number(solution.lower_bound);
    } else if let Outcome::Unsolvable { nearest } = outcome {
        bytes.grid(nearest);
    }
    bytes.0
}

pub(super) fn unpack(bytes: &[u8]) -> Outcome {
    let mut reader = Reader(bytes);
    match (reader.grid(), reader.number(), reader.number()) {
        (Some(presses), Some(count), Some(lower_bound)) => Solution { presses, count, lower_bound }.into(),
        (Some(nearest), ..) => Outcome::Unsolvable { nearest },
        _ => Outcome::Unknown,
    }
}
