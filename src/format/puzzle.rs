//! Puzzles from text or JSON. Each may hold the other, as a JSON `board` may be any text.

use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::json::{Field, as_text, flag, invalid, object, required, through_json, value};
use super::options::ReadOptions;
use super::rows::{any_digits, grid, only};
use super::text;
use crate::error::{At, Error, Fault, Place, Result};
use crate::puzzle::{Cell, Goal, Grid, Puzzle, Rule, Setup, Wire, check_states};

/// The longest input that is read.
pub const MAX_INPUT_BYTES: usize = 32 << 20;
/// How often JSON may lie within text within JSON.
const MAX_DEPTH: u8 = 3;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PuzzleFields<'a> {
    #[serde(borrow)]
    pub board: Field<'a>,
    states: Field<'a>,
    rule: Field<'a>,
    wrap: Field<'a>,
    goal: Field<'a>,
    fixed: Field<'a>,
    wiring: Field<'a>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WireFields {
    button: [f64; 2],
    lights: Vec<[f64; 2]>,
}

impl PuzzleFields<'_> {
    /// The puzzle in these fields, on `board` if there is one.
    pub fn setup(self, board: Option<Grid>, defaults: &ReadOptions, depth: u8) -> Result<Setup> {
        let options = self.options(defaults)?;
        let mut setup = match board {
            Some(board) => options.setup(board),
            None => setup_of_board(required("board", self.board)?, &options, depth)?,
        };
        if let Some(fixed) = value("fixed", self.fixed, Fault::NotACell)? {
            setup.fixed = cells("fixed", fixed)?;
        }
        if let Some(wiring) = value::<Vec<_>>("wiring", self.wiring, Fault::NotWiring)? {
            let wire = |wire: WireFields| {
                Ok(Wire { button: cell("wiring", wire.button)?, lights: cells("wiring", wire.lights)? })
            };
            setup.wiring = Some(wiring.into_iter().map(wire).collect::<Result<_>>()?);
        }
        Ok(setup)
    }

    fn options(&self, defaults: &ReadOptions) -> Result<ReadOptions> {
        let mut options = defaults.clone();
        options.states = states(self.states)?.unwrap_or(options.states);
        options.wrap = flag("wrap", self.wrap)?.unwrap_or(options.wrap);
        if let Some(rule) = self.rule {
            let stencil = || grid("rule", rule, &any_digits()).map(Rule::Stencil);
            options.rule = as_text(rule).map_or_else(stencil, |name| name.parse())?;
        }
        if let Some(goal) = self.goal {
            let pattern = || grid("goal", goal, &options).map(Goal::Pattern);
            options.goal = as_text(goal).map_or_else(pattern, |name| name.parse())?;
        }
        Ok(options)
    }
}

pub(crate) fn states(field: Field) -> Result<Option<u8>> {
    value("states", field, Fault::BadStates)?.map(check_states).transpose()
}

pub(crate) fn cell(field: &'static str, pair: [f64; 2]) -> Result<Cell> {
    let at = pair.map(|number| number as i32);
    match at.map(u16::try_from) {
        _ if at.map(f64::from) != pair => Err(Error::field(field, Fault::NotACell)),
        [Ok(row), Ok(col)] => Ok([row, col]),
        _ => Err(Error::field(field, Fault::OffBoard { at: At(at) })),
    }
}

fn cells(field: &'static str, pairs: Vec<[f64; 2]>) -> Result<Vec<Cell>> {
    pairs.into_iter().map(|pair| cell(field, pair)).collect()
}

fn setup_of_board(board: &RawValue, options: &ReadOptions, depth: u8) -> Result<Setup> {
    let Some(text) = as_text(board) else { return Ok(options.setup(grid("board", board, options)?)) };
    let in_board =
        |error: Error| if let Place::Field(_) = error.place() { error } else { Error::field("board", error) };
    only(setups_in(&text, options, depth + 1, &mut Vec::new()).map_err(in_board)?)
}

/// A Puzzle object, or just its board.
fn setup_of(json: &RawValue, options: &ReadOptions, depth: u8) -> Result<Setup> {
    if json.get().starts_with(['"', '[']) {
        return setup_of_board(json, options, depth);
    }
    object::<PuzzleFields>(json.get())?.setup(None, options, depth)
}

pub(crate) fn puzzle_from_json(json: &str) -> Result<Puzzle> {
    let json = serde_json::from_str(json).map_err(|error| invalid(&error))?;
    Puzzle::new(setup_of(json, &ReadOptions::default(), 0)?)
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        through_json(source, puzzle_from_json)
    }
}

pub(super) fn check_length(bytes: usize) -> Result<()> {
    if bytes > MAX_INPUT_BYTES { Err(Fault::InputTooLong.into()) } else { Ok(()) }
}

/// Every puzzle in a text. The numbers of the lines skipped as titles are added to `titles`.
pub(super) fn setups_in(text: &str, options: &ReadOptions, depth: u8, titles: &mut Vec<usize>) -> Result<Vec<Setup>> {
    check_length(text.len())?;
    check_states(options.states.into())?;
    let text = text::tidy(text);
    if !looks_like_json(&text) {
        return Ok(text::boards(&text, options, titles)?.into_iter().map(|board| options.setup(board)).collect());
    }
    if depth > MAX_DEPTH {
        return Err(Fault::TooDeep.into());
    }
    let values: Result<Vec<&RawValue>, _> = serde_json::Deserializer::from_str(&text).into_iter().collect();
    let values = values.map_err(|error| invalid(&error))?;
    let line_of = |json: &RawValue| text[..json.get().as_ptr().addr() - text.as_ptr().addr()].matches('\n').count() + 1;
    let on_its_line = |json, error| if values.len() > 1 { Error::line(line_of(json), error) } else { error };
    values.iter().map(|&json| setup_of(json, options, depth).map_err(|error| on_its_line(json, error))).collect()
}

/// A title such as `[Level 1]` does not.
fn looks_like_json(text: &str) -> bool {
    let mut symbols = text.bytes().filter(|byte| !byte.is_ascii_whitespace());
    matches!(
        (symbols.next(), symbols.next()),
        (Some(b'{'), _) | (Some(b'['), None | Some(b'[' | b']' | b'{' | b'"' | b'\'' | b'0'..=b'9'))
    )
}
