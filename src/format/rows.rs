//! A grid from the rows in a JSON field, an attribute or a flag.

use std::str::FromStr;

use serde_json::value::RawValue;

use super::json::{as_list, as_text};
use super::limits::MAX_SIDE;
use super::options::ReadOptions;
use super::text::{boards, grid_from_rows, is_separator, single_cell, tidy, with_tens};
use crate::error::{At, Error, Fault, Result};
use crate::puzzle::{Goal, Grid, Rule, size_is_possible};

pub(crate) fn only<T>(mut boards: Vec<T>) -> Result<T> {
    let count = boards.len();
    Ok(boards.pop().filter(|_| count == 1).ok_or(Fault::SeveralBoards { count })?)
}

/// For grids whose digits are checked later, against their own limit.
pub(super) fn any_digits() -> ReadOptions {
    ReadOptions::default().with_states(10)
}

/// For a goal that was read before it was known what its digits count from.
pub(super) fn counted_from_0(mut goal: Goal, lowest: u8) -> Result<Goal> {
    if let Goal::Pattern(pattern) = &mut goal {
        let cols = pattern.cols();
        for (index, cell) in pattern.cells_mut().iter_mut().enumerate().filter(|cell| *cell.1 <= 9) {
            let too_low = || Error::row(index / cols + 1, Fault::DigitTooLow { cell: index % cols + 1 });
            *cell = cell.checked_sub(lowest).ok_or_else(|| Error::field("goal", too_low()))?;
        }
    }
    Ok(goal)
}

/// Rows as strings, or as lists of cells.
pub(super) fn grid(field: &'static str, json: &RawValue, options: &ReadOptions) -> Result<Grid> {
    let rows = list(json).and_then(|rows| (0..).zip(rows).map(|(row, json)| row_text(row, json, options)).collect());
    let rows: Vec<String> = rows.map_err(|error| Error::field(field, error))?;
    let typed = || grid_from_rows(&rows, options).map_err(|error| Error::field(field, error));
    canonical(&rows, options).map_or_else(typed, Ok)
}

/// Rows as a [`Grid`] writes them, which mean just one thing. The reader of typed text takes, or faults, any others.
fn canonical(rows: &[String], options: &ReadOptions) -> Option<Grid> {
    let cols = rows.first()?.len();
    if options.on.is_some() || !size_is_possible(rows.len(), cols) || rows.iter().any(|row| row.len() != cols) {
        return None;
    }
    let state = |symbol: u8| match symbol {
        b'_' => Some(Grid::HOLE),
        b'?' if options.allows_any => Some(Grid::ANY),
        _ => symbol.checked_sub(b'0' + options.lowest).filter(|&state| state < options.states && symbol <= b'9'),
    };
    let mut cells = Vec::new();
    for row in rows {
        for symbol in row.bytes() {
            cells.push(state(symbol)?);
        }
    }
    Grid::new(cols, cells).ok()
}

fn list(json: &RawValue) -> Result<Vec<&RawValue>> {
    let items = as_list(json).ok_or(Fault::NotRows)?;
    if items.len() > MAX_SIDE { Err(Fault::TooLarge.into()) } else { Ok(items) }
}

fn row_text(row: i32, json: &RawValue, options: &ReadOptions) -> Result<String> {
    if let Some(text) = as_text(json) {
        return Ok(with_tens(&text, options));
    }
    let cells = list(json)?;
    // A spreadsheet's one column, with a row in each cell.
    if let [only] = cells[..]
        && as_text(only).is_some()
    {
        return row_text(row, only, options);
    }
    let mut symbols = String::new();
    for (col, json) in (0..).zip(cells) {
        let text = as_text(json).map_or_else(|| json.get().into(), |text| text.trim_ascii().to_owned());
        if text.is_empty() {
            return Err(Error::row(row as usize + 1, Fault::EmptyCell { cell: col as usize + 1 }));
        }
        let cell = match json.get() {
            "true" => Some('1'),
            "false" => Some('0'),
            _ => single_cell(&with_tens(&text, options)).filter(|&cell| !is_separator(cell)),
        };
        symbols.push(cell.ok_or(Fault::NotADigit { at: At([row, col]) })?);
    }
    Ok(symbols)
}

/// Rows such as `010/101/010` where a name could stand.
fn named_or_rows(field: &'static str, text: &str, names: &'static str) -> Result<Grid> {
    if !text.trim_ascii_start().starts_with(|c: char| c.is_ascii_digit() || matches!(c, '_' | '?')) {
        return Err(Error::field(field, Fault::UnknownName { text: text.into(), names }));
    }
    let options = ReadOptions { allows_any: field == "goal", ..any_digits() };
    let read = |rule| boards(&tidy(text), &options.clone().with_rule(rule), &mut Default::default());
    // A goal is read before the rule is known. Its shape is checked later, against the board's.
    let or_hexagon = |error| if options.allows_any { read(Rule::Hex).or(Err(error)) } else { Err(error) };
    only(read(Rule::Plus).or_else(or_hexagon).map_err(|error| Error::field(field, error))?)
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
            "hex" => Self::Hex,
            _ => Self::Stencil(named_or_rows("rule", text, "plus, diagonal, square, lines, knight, hex, 010/101/010")?),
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
            _ => Self::Pattern(named_or_rows("goal", text, "off, on, same, 101/010/101")?),
        })
    }
}
