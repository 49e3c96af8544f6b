//! Puzzles from text or JSON. Each may hold the other, as a JSON `board` may be any text.

use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::json::{Field, as_text, flag, invalid, object, required, through_json, value};
use super::limits::{MAX_BOARDS, check_length};
use super::note::Remarks;
use super::options::BoardReader;
use super::rows::{any_digits, counted_from_0, grid, only};
use super::text;
use crate::error::{At, Error, Fault, Place, Result};
use crate::puzzle::{Cell, Goal, Grid, Puzzle, Rule, Setup, Wire, check_first_number, check_states};

/// How often JSON may lie within text within JSON.
const MAX_DEPTH: u8 = 3;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct PuzzleFields<'a> {
    #[serde(borrow)]
    pub board: Field<'a>,
    states: Field<'a>,
    rule: Field<'a>,
    wrap: Field<'a>,
    goal: Field<'a>,
    fixed: Field<'a>,
    wiring: Field<'a>,
    count_from: Field<'a>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WireFields {
    button: [f64; 2],
    lights: Vec<LightFields>,
}

/// A row, a column and a step.
#[derive(Deserialize)]
struct LightFields(f64, f64, #[serde(default = "usual_step")] f64);

fn usual_step() -> f64 {
    1.0
}

/// A puzzle as it was read, not yet checked.
pub(crate) struct Draft {
    pub setup: Setup,
    count_from: u8,
}

impl Draft {
    fn new(board: Grid, reader: &BoardReader) -> Self {
        Self { setup: reader.options.setup(board), count_from: 0 }
    }

    pub fn checked(self) -> Result<Puzzle> {
        Puzzle::new(self.setup)?.counting_from(self.count_from)
    }
}

impl PuzzleFields<'_> {
    /// The puzzle in these fields, on `board` if there is one.
    pub fn draft(self, board: Option<Grid>, defaults: &BoardReader, depth: u8, remarks: &mut Remarks) -> Result<Draft> {
        let count_from = first_number("countFrom", self.count_from)?;
        let reader = self.reader(defaults)?;
        let mut draft = match board {
            Some(board) => Draft::new(board, &reader),
            None => draft_of_board(required("board", self.board)?, &reader, depth, remarks)?,
        };
        draft.count_from = count_from.unwrap_or(draft.count_from);
        if let Some(fixed) = value::<Vec<_>>("fixed", self.fixed, Fault::NotACell)? {
            draft.setup.fixed = fixed.into_iter().map(|pair| cell("fixed", pair)).collect::<Result<_>>()?;
        }
        if let Some(wiring) = value("wiring", self.wiring, Fault::NotWiring)? {
            wire_up(&mut draft.setup, wiring)?;
        }
        Ok(draft)
    }

    fn reader(&self, defaults: &BoardReader) -> Result<BoardReader> {
        let mut reader = defaults.clone();
        reader.options.states = states(self.states)?.unwrap_or(reader.options.states);
        reader.options.wrap = flag("wrap", self.wrap)?.unwrap_or(reader.options.wrap);
        // A puzzle that says how its dials are shown has digits that count from 0.
        if self.count_from.is_some() {
            reader.lowest = 0;
        }
        if let Some(rule) = self.rule {
            let stencil = || grid("rule", rule, &any_digits()).map(Rule::Stencil);
            reader.options.rule = as_text(rule).map_or_else(stencil, |name| name.parse())?;
        }
        if let Some(goal) = self.goal {
            reader.options.goal = match as_text(goal) {
                Some(name) => counted_from_0(name.parse()?, reader.lowest)?,
                None => Goal::Pattern(grid("goal", goal, &BoardReader { is_goal: true, ..reader.clone() })?),
            };
        }
        Ok(reader)
    }
}

fn wire_up(setup: &mut Setup, wiring: Vec<WireFields>) -> Result<()> {
    let (mut wires, mut all_steps) = (Vec::new(), Vec::new());
    for wire in wiring {
        let (button, mut lights, mut steps) = (cell("wiring", wire.button)?, Vec::new(), Vec::new());
        for LightFields(row, col, step) in wire.lights {
            let light = cell("wiring", [row, col])?;
            if f64::from(step as i8) != step {
                return Err(Error::field("wiring", Fault::BadStep { at: button.into(), light: light.into() }));
            }
            lights.push(light);
            steps.push(step as i8);
        }
        wires.push(Wire { button, lights });
        all_steps.push(steps);
    }
    if matches!(setup.rule, Rule::Steps(_)) || all_steps.iter().flatten().any(|&step| step != 1) {
        setup.rule = Rule::Steps(all_steps);
    }
    setup.wiring = Some(wires);
    Ok(())
}

pub(crate) fn states(field: Field) -> Result<Option<u8>> {
    value("states", field, Fault::BadStates)?.map(check_states).transpose()
}

pub(crate) fn first_number(name: &'static str, field: Field) -> Result<Option<u8>> {
    value(name, field, Fault::NotZeroOrOne)?.map(|first| check_first_number(name, first)).transpose()
}

pub(crate) fn cell(field: &'static str, pair: [f64; 2]) -> Result<Cell> {
    let at = pair.map(|number| number as i32);
    match at.map(u16::try_from) {
        _ if at.map(f64::from) != pair => Err(Error::field(field, Fault::NotACell)),
        [Ok(row), Ok(col)] => Ok([row, col]),
        _ => Err(Error::field(field, Fault::OffBoard { at: At(at) })),
    }
}

fn draft_of_board(board: &RawValue, reader: &BoardReader, depth: u8, remarks: &mut Remarks) -> Result<Draft> {
    let Some(text) = as_text(board) else { return Ok(Draft::new(grid("board", board, reader)?, reader)) };
    let in_board =
        |error: Error| if let Place::Field(_) = error.place() { error } else { Error::field("board", error) };
    // The lines of a field are not the input's.
    let titles = remarks.titles.len();
    let drafts = drafts_in(&text, reader, depth + 1, remarks).map_err(in_board)?;
    remarks.titles.truncate(titles);
    only(drafts)
}

/// A Puzzle object, or just its board.
fn draft_of(json: &RawValue, reader: &BoardReader, depth: u8, remarks: &mut Remarks) -> Result<Draft> {
    if json.get().starts_with(['"', '[']) {
        return draft_of_board(json, reader, depth, remarks);
    }
    object::<PuzzleFields>(json.get())?.draft(None, reader, depth, remarks)
}

pub(crate) fn puzzle_from_json(json: &str) -> Result<Puzzle> {
    let json = serde_json::from_str(json).map_err(|error| invalid(&error))?;
    draft_of(json, &BoardReader::default(), 0, &mut Remarks::default())?.checked()
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        through_json(source, puzzle_from_json)
    }
}

/// Every puzzle in a text.
pub(super) fn drafts_in(text: &str, reader: &BoardReader, depth: u8, remarks: &mut Remarks) -> Result<Vec<Draft>> {
    check_length(text.len())?;
    check_states(reader.options.states.into())?;
    let (text, titles, notes) = (text::tidy(text), remarks.titles.len(), remarks.notes.len());
    let drafts = |boards: Vec<Grid>| boards.into_iter().map(|board| Draft::new(board, reader)).collect();
    let is_json = looks_like_json(&text);
    let first_try = if is_json {
        drafts_in_json(&text, reader, depth, remarks)
    } else {
        text::boards(&text, reader, remarks).map(drafts)
    };
    // Brackets may be a board's symbols or part of a title, so an array is what is tried last.
    first_try.or_else(|error| {
        let is_of_form = !is_json || matches!(error.kind(), "invalid-json" | "not-rows" | "not-a-digit");
        let Some(array) = is_of_form.then(|| text::Array::find(&text)).flatten() else { return Err(error) };
        remarks.titles.truncate(titles);
        remarks.notes.truncate(notes);
        let keeps_first = error.kind() == "not-a-digit";
        array.boards(reader, remarks).map(drafts).map_err(|second| if keeps_first { error } else { second })
    })
}

fn drafts_in_json(text: &str, reader: &BoardReader, depth: u8, remarks: &mut Remarks) -> Result<Vec<Draft>> {
    if depth > MAX_DEPTH {
        return Err(Fault::TooDeep.into());
    }
    let values = serde_json::Deserializer::from_str(text).into_iter().take(MAX_BOARDS + 1);
    let values = values.collect::<Result<Vec<&RawValue>, _>>().map_err(|error| invalid(&error))?;
    if values.len() > MAX_BOARDS {
        return Err(Fault::TooManyBoards.into());
    }
    let line_of = |json: &RawValue| text[..json.get().as_ptr().addr() - text.as_ptr().addr()].matches('\n').count() + 1;
    let on_its_line = |json, error| if values.len() > 1 { Error::line(line_of(json), error) } else { error };
    let draft = |&json| draft_of(json, reader, depth, remarks).map_err(|error| on_its_line(json, error));
    values.iter().map(draft).collect()
}

/// A title such as `[Level 1]` does not.
fn looks_like_json(text: &str) -> bool {
    let mut symbols = text.bytes().filter(|byte| !byte.is_ascii_whitespace());
    matches!(
        (symbols.next(), symbols.next()),
        (Some(b'{'), _) | (Some(b'['), None | Some(b'[' | b']' | b'{' | b'"' | b'\'' | b'0'..=b'9'))
    )
}
