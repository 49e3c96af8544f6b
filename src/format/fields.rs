//! Puzzles and locks from JSON values, with errors that name the field.

use std::str::FromStr;

use super::json::{Decoder, Json, whole};
use super::read::{ReadOptions, read_setups};
use super::text::grid_from_rows;
use crate::error::{Error, Place, Quoted, Result};
use crate::lock::{Lock, Secret, Terms};
use crate::puzzle::{Cell, Goal, Grid, Puzzle, Rule, Setup, Wire, check_states};

const PUZZLE_FIELDS: &str = "board, states, rule, wrap, goal, fixed, wiring";
const LOCK_FIELDS: &str = "version, puzzle, title, theme, lang, clue, next, code, hints, pressLimit, allowOpen, origin";

/// An object whose keys are all known. A field that is `null` counts as left out.
pub(crate) struct Fields<'a>(&'a [(Json, Json)]);

impl<'a> Fields<'a> {
    pub fn new(json: &'a Json, what: &str, known: &str) -> Result<Self> {
        let Json::Object(entries) = json else {
            return Err(Error::input(format_args!("{what} must be an object with fields from: {known}")));
        };
        for (index, (key, _)) in entries.iter().enumerate() {
            let key = key.text().unwrap_or_default();
            if !known.split([',', ' ']).any(|name| name == key) || key.is_empty() {
                return Err(Error::input(format_args!(
                    "unknown field {} in {what}; the fields are {known}",
                    Quoted(key)
                )));
            }
            if entries[..index].iter().any(|earlier| earlier.0.text() == Some(key)) {
                return Err(Error::input(format_args!("the field {} is given twice in {what}", Quoted(key))));
            }
        }
        Ok(Self(entries))
    }

    pub fn get(&self, name: &str) -> Option<&'a Json> {
        self.0
            .iter()
            .find(|entry| entry.0.text() == Some(name))
            .map(|entry| &entry.1)
            .filter(|value| !matches!(value, Json::Null))
    }

    fn require(&self, name: &'static str) -> Result<&'a Json> {
        self.get(name).ok_or_else(|| Error::field(name, "this field is missing"))
    }

    pub fn whole(&self, name: &'static str) -> Result<Option<u64>> {
        self.get(name)
            .map(|value| value.whole().ok_or_else(|| Error::field(name, "must be a whole number, not negative")))
            .transpose()
    }

    /// A whole number; one too large to be valid anywhere stays too large.
    pub fn count(&self, name: &'static str) -> Result<Option<u32>> {
        Ok(self.whole(name)?.map(|count| count.try_into().unwrap_or(u32::MAX)))
    }

    fn text(&self, name: &'static str) -> Result<String> {
        let text = self.get(name).map_or(Some(""), Json::text);
        text.map(String::from).ok_or_else(|| Error::field(name, "must be text, in quotes"))
    }

    fn flag(&self, name: &'static str) -> Result<Option<bool>> {
        match self.get(name) {
            None => Ok(None),
            Some(Json::Bool(flag)) => Ok(Some(*flag)),
            Some(_) => Err(Error::field(name, "must be true or false")),
        }
    }

    #[cfg(feature = "web")]
    pub fn digits(&self, name: &'static str) -> Result<Option<Grid>> {
        self.get(name).map(|rows| grid(name, rows, &any_digits())).transpose()
    }

    /// The puzzle in these fields, on `board` where they give none.
    pub fn setup(&self, board: Option<Grid>, defaults: &ReadOptions, decoder: Option<Decoder>) -> Result<Setup> {
        let options = options_from(self, defaults)?;
        let mut setup = match board {
            Some(board) => options.setup(board),
            None => match self.require("board")? {
                Json::Text(text) => only(read_setups(text, &options, decoder, &mut Vec::new()).map_err(in_board)?)?,
                rows => options.setup(grid("board", rows, &options)?),
            },
        };
        if let Some(fixed) = self.get("fixed") {
            setup.fixed = cells("fixed", fixed)?;
        }
        if let Some(wiring) = self.get("wiring") {
            let wires =
                wiring.items().ok_or_else(|| Error::field("wiring", "must be a list of buttons with their lights"))?;
            setup.wiring = Some(wires.iter().map(wire).collect::<Result<_>>()?);
        }
        Ok(setup)
    }
}

fn in_board(error: Error) -> Error {
    if let Place::Field(_) = error.place() { error } else { Error::field("board", error) }
}

pub(super) fn only<T>(mut boards: Vec<T>) -> Result<T> {
    let count = boards.len();
    boards
        .pop()
        .filter(|_| count == 1)
        .ok_or_else(|| Error::input(format_args!("there are {count} boards here; give one at a time")))
}

/// `defaults`, with whichever of `on`, `states`, `rule`, `wrap` and `goal` the fields give.
pub(crate) fn options_from(fields: &Fields, defaults: &ReadOptions) -> Result<ReadOptions> {
    let mut options = defaults.clone();
    if fields.get("on").is_some() {
        options.on = Some(fields.text("on")?);
    }
    if let Some(states) = fields.get("states") {
        options.states = check_states(states.whole().unwrap_or(0))?;
    }
    options.wrap = fields.flag("wrap")?.unwrap_or(options.wrap);
    match fields.get("rule") {
        Some(Json::Text(name)) => options.rule = name.parse()?,
        Some(rows) => options.rule = Rule::Stencil(grid("rule", rows, &any_digits())?),
        None => {}
    }
    match fields.get("goal") {
        Some(Json::Text(name)) => options.goal = name.parse()?,
        Some(rows) => options.goal = Goal::Pattern(grid("goal", rows, &options)?),
        None => {}
    }
    Ok(options)
}

/// A Puzzle object, or just its board.
pub(crate) fn setup_from(json: &Json, defaults: &ReadOptions, decoder: Option<Decoder>) -> Result<Setup> {
    match json {
        Json::Text(text) => only(read_setups(text, defaults, decoder, &mut Vec::new())?),
        Json::List(_) | Json::Pair(_) => Ok(defaults.setup(grid("board", json, defaults)?)),
        _ => Fields::new(json, "the puzzle", PUZZLE_FIELDS)?.setup(None, defaults, decoder),
    }
}

pub(crate) fn lock_from(json: &Json, decoder: Option<Decoder>) -> Result<Lock> {
    let fields = Fields::new(json, "the lock", LOCK_FIELDS)?;
    if let Some(version) = fields.count("version")?.filter(|&version| version != 1) {
        return Err(Error::field("version", format_args!("this release knows version 1, not {version}")));
    }
    Ok(Lock {
        puzzle: Puzzle::new(setup_from(fields.require("puzzle")?, &ReadOptions::default(), decoder)?)?,
        title: fields.text("title")?,
        theme: fields.text("theme")?,
        lang: fields.text("lang")?,
        origin: fields.text("origin")?,
        terms: Terms {
            hints: fields.count("hints")?.unwrap_or(0),
            press_limit: fields.count("pressLimit")?,
            allow_open: fields.flag("allowOpen")?.unwrap_or(false),
        },
        secret: Secret { clue: fields.text("clue")?, code: fields.text("code")?, next: fields.text("next")? },
    })
}

/// For grids whose digits are checked later, against their own limit.
fn any_digits() -> ReadOptions {
    ReadOptions { states: 10, ..ReadOptions::default() }
}

/// Rows as strings, or as lists of numbers.
fn grid(field: &'static str, json: &Json, options: &ReadOptions) -> Result<Grid> {
    let malformed = || Error::field(field, "must be a list of rows, each a string or a list of digits");
    let mut rows = Vec::new();
    for (number, row) in (1..).zip(json.items().ok_or_else(malformed)?.iter()) {
        if let Some(text) = row.text() {
            rows.push(String::from(text));
            continue;
        }
        let mut text = String::new();
        for (col, cell) in (1..).zip(row.items().ok_or_else(malformed)?.iter()) {
            let not_digit = || Error::field(field, format_args!("row {number}, column {col} is not a digit"));
            text.push(cell_symbol(cell).ok_or_else(not_digit)?);
        }
        rows.push(text);
    }
    grid_from_rows(&rows, options).map_err(|error| match error.place() {
        Place::Line(row) => Error::field(field, format_args!("row {row}: {}", error.cause())),
        _ => Error::field(field, error),
    })
}

fn cell_symbol(cell: &Json) -> Option<char> {
    match cell {
        Json::Bool(lit) => Some(if *lit { '1' } else { '0' }),
        Json::Text(text) if text.len() == 1 => text.chars().next().filter(|&c| c.is_ascii_digit() || c == '_'),
        _ => cell.whole().filter(|&digit| digit < 10).map(|digit| char::from(b'0' + digit as u8)),
    }
}

fn cell(field: &'static str, json: &Json) -> Result<Cell> {
    if let Json::Pair(pair) = json {
        if let [Some(row), Some(col)] = pair.map(|number| whole(number).and_then(|number| u16::try_from(number).ok())) {
            return Ok([row, col]);
        }
        if let [Some(_), Some(_)] = pair.map(|number| whole(number.abs())) {
            let [row, col] = pair.map(|number| (number + 1.0) as i64);
            return Err(Error::field(field, format_args!("row {row}, column {col} is off the board")));
        }
    }
    Err(Error::field(field, "a cell must be [row, column], in whole numbers from 0"))
}

fn cells(field: &'static str, json: &Json) -> Result<Vec<Cell>> {
    let items = json.items().ok_or_else(|| Error::field(field, "cells must come as a list of [row, column]"))?;
    items.iter().map(|item| cell(field, item)).collect()
}

fn wire(json: &Json) -> Result<Wire> {
    let fields = Fields::new(json, "a wiring entry", "button, lights")?;
    let (Some(button), Some(lights)) = (fields.get("button"), fields.get("lights")) else {
        return Err(Error::field("wiring", "each entry needs a button and its lights"));
    };
    Ok(Wire { button: cell("wiring", button)?, lights: cells("wiring", lights)? })
}

/// Rows such as `010/101/010` where a name could stand, as in an attribute or a flag.
fn named_or_rows(field: &'static str, text: &str, names: &str) -> Result<Grid> {
    if !text.trim_ascii_start().starts_with(|c: char| c.is_ascii_digit() || c == '_') {
        return Err(Error::field(field, format_args!("{} is not one of {names}, or rows of digits", Quoted(text))));
    }
    let setups = read_setups(text, &any_digits(), None, &mut Vec::new());
    Ok(only(setups.map_err(|error| Error::field(field, error))?)?.board)
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(match text.trim_ascii().to_ascii_lowercase().as_str() {
            "plus" => Self::Plus,
            "diagonal" => Self::Diagonal,
            "square" => Self::Square,
            "lines" => Self::Lines,
            "knight" => Self::Knight,
            _ => Self::Stencil(named_or_rows("rule", text, "plus, diagonal, square, lines, knight")?),
        })
    }
}

impl FromStr for Goal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(match text.trim_ascii().to_ascii_lowercase().as_str() {
            "off" => Self::Off,
            "on" => Self::On,
            "same" => Self::Same,
            _ => Self::Pattern(named_or_rows("goal", text, "off, on, same")?),
        })
    }
}
