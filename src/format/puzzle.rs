//! Puzzles from text or JSON. Each may hold the other, as a JSON `board` may be any text.

use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::json::{Field, as_text, flag, invalid, object, required, through_json, value};
use super::limits::{MAX_BOARDS, check_length};
use super::note::{Note, Remarks};
use super::options::ReadOptions;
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

impl PuzzleFields<'_> {
    /// The puzzle in these fields, on a blank `board` if there is one.
    pub fn setup(self, board: Option<Grid>, defaults: &ReadOptions, depth: u8, remarks: &mut Remarks) -> Result<Setup> {
        let count_from = first_number("countFrom", self.count_from)?;
        let options = self.options(defaults)?;
        let mut setup = match board {
            Some(board) => options.template(board),
            None => setup_of_board(required("board", self.board)?, &options, depth, remarks)?,
        };
        setup.count_from = count_from.unwrap_or(setup.count_from);
        if let Some(fixed) = value::<Vec<_>>("fixed", self.fixed, Fault::NotACell)? {
            setup.fixed.clear();
            for pair in fixed {
                setup.fixed.push(cell("fixed", pair)?);
            }
        }
        if let Some(wiring) = value::<Vec<WireFields>>("wiring", self.wiring, Fault::NotWiring)? {
            let wires = setup.wiring.insert(Vec::new());
            for fields in wiring {
                wires.push(fields.wire()?);
            }
        }
        Ok(setup)
    }

    fn options(&self, defaults: &ReadOptions) -> Result<ReadOptions> {
        let mut options = defaults.clone();
        options.states = states(self.states)?.unwrap_or(options.states);
        options.wrap = flag("wrap", self.wrap)?.unwrap_or(options.wrap);
        // A puzzle that says how its dials are shown has digits that count from 0.
        if self.count_from.is_some() {
            options.lowest = 0;
        }
        options.rule = rule(self.rule)?.unwrap_or(options.rule);
        if let Some(goal) = self.goal {
            options.goal = match as_text(goal) {
                Some(name) => counted_from_0(name.parse()?, options.lowest)?,
                None => Goal::Pattern(grid("goal", goal, &ReadOptions { allows_any: true, ..options.clone() })?),
            };
        }
        Ok(options)
    }
}

impl WireFields {
    fn wire(self) -> Result<Wire> {
        let mut wire = Wire { button: cell("wiring", self.button)?, lights: Vec::new() };
        for LightFields(row, col, step) in self.lights {
            let light = cell("wiring", [row, col])?;
            if f64::from(step as i8) != step {
                return Err(Error::field("wiring", Fault::BadStep { at: wire.button.into(), light: light.into() }));
            }
            wire.lights.push((light, step as i8).into());
        }
        Ok(wire)
    }
}

pub(crate) fn states(field: Field) -> Result<Option<u8>> {
    value("states", field, Fault::BadStates)?.map(check_states).transpose()
}

pub(crate) fn rule(field: Field) -> Result<Option<Rule>> {
    let Some(rule) = field else { return Ok(None) };
    let stencil = || grid("rule", rule, &any_digits()).map(Rule::Stencil);
    as_text(rule).map_or_else(stencil, |name| name.parse()).map(Some)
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

fn setup_of_board(board: &RawValue, options: &ReadOptions, depth: u8, remarks: &mut Remarks) -> Result<Setup> {
    let Some(text) = as_text(board) else { return Ok(options.setup(grid("board", board, options)?)) };
    let in_board =
        |error: Error| if let Place::Field(_) = error.place() { error } else { Error::field("board", error) };
    // The lines of a field are not the input's.
    let titles = remarks.titles.len();
    let setups = setups_in(&text, options, depth + 1, remarks).map_err(in_board)?;
    remarks.titles.truncate(titles);
    only(setups)
}

/// A Puzzle object, or just its board.
fn setup_of(json: &RawValue, options: &ReadOptions, depth: u8, remarks: &mut Remarks) -> Result<Setup> {
    if json.get().starts_with(['"', '[']) {
        return setup_of_board(json, options, depth, remarks);
    }
    object::<PuzzleFields>(json.get())?.setup(None, options, depth, remarks)
}

pub(crate) fn puzzle_from_json(json: &str) -> Result<Puzzle> {
    let json = serde_json::from_str(json).map_err(|error| invalid(&error))?;
    Puzzle::new(setup_of(json, &ReadOptions::default(), 0, &mut Remarks::default())?)
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        through_json(source, puzzle_from_json)
    }
}

/// Every puzzle in a text.
pub(super) fn setups_in(text: &str, options: &ReadOptions, depth: u8, remarks: &mut Remarks) -> Result<Vec<Setup>> {
    check_length(text.len())?;
    check_states(options.states.into())?;
    let text = text::tidy(text);
    // An array from a program is tried last: it often starts like JSON, and brackets may be symbols or in a title.
    let array = |error, remarks: &mut _| text::Array::find(&text).ok_or(error)?.boards(options, remarks);
    let boards = if looks_like_json(&text) {
        match serde_json::Deserializer::from_str(&text).into_iter().take(MAX_BOARDS + 1).collect::<Result<Vec<_>, _>>()
        {
            Ok(values) => return setups_in_json(&text, &values, options, depth, remarks),
            Err(error) => array(invalid(&error), remarks),
        }
    } else {
        remarks.attempt(|remarks| text::boards(&text, options, remarks)).or_else(|error| array(error, remarks))
    }?;
    // Beside other symbols `_` is an unlit light, and so it may be meant where no 0 is written.
    let is_hexagon = |board: &Grid| options.is_hex() && board.fits_hexagon(|_| false);
    let may_be_unlit = |board: &Grid| {
        let is_framed = is_hexagon(board);
        let is_gap = |index| board.is_hole(index) && !(is_framed && board.is_beyond_hexagon(index));
        !board.cells().contains(&0) && (0..board.cells().len()).any(is_gap)
    };
    remarks.notes.extend((options.is_hex() && !boards.iter().all(is_hexagon)).then_some(Note::Slanted));
    remarks.notes.extend((options.lowest == 0 && boards.iter().any(may_be_unlit)).then_some(Note::TakenAsHoles));
    Ok(boards.into_iter().map(|board| options.setup(board)).collect())
}

/// `values` are the pieces of `text`.
fn setups_in_json(
    text: &str,
    values: &[&RawValue],
    options: &ReadOptions,
    depth: u8,
    remarks: &mut Remarks,
) -> Result<Vec<Setup>> {
    if depth > MAX_DEPTH {
        return Err(Fault::TooDeep.into());
    }
    if values.len() > MAX_BOARDS {
        return Err(Fault::TooManyBoards.into());
    }
    let line_of = |json: &RawValue| text[..json.get().as_ptr().addr() - text.as_ptr().addr()].matches('\n').count() + 1;
    let on_its_line = |json, error| if values.len() > 1 { Error::line(line_of(json), error) } else { error };
    let setup = |&json| setup_of(json, options, depth, remarks).map_err(|error| on_its_line(json, error));
    values.iter().map(setup).collect()
}

/// A puzzle or a list of rows. A title such as `[Level 1]` does not, and nor does one row, such as `[1, 0]`.
fn looks_like_json(text: &str) -> bool {
    let mut symbols = text.bytes().filter(|byte| !byte.is_ascii_whitespace());
    matches!((symbols.next(), symbols.next()), (Some(b'{'), _) | (Some(b'['), None | Some(b'[' | b']' | b'{' | b'"')))
}
