//! A grid from the rows in a JSON field, an attribute or a flag.

use std::str::FromStr;

use serde_json::value::RawValue;

use super::json::{as_list, as_text};
use super::options::ReadOptions;
use super::text::{boards, grid_from_rows, tidy};
use crate::error::{At, Error, Fault, Result};
use crate::puzzle::{Goal, Grid, Rule};

pub(super) fn only<T>(mut boards: Vec<T>) -> Result<T> {
    let count = boards.len();
    Ok(boards.pop().filter(|_| count == 1).ok_or(Fault::SeveralBoards { count })?)
}

/// For grids whose digits are checked later, against their own limit.
pub(super) fn any_digits() -> ReadOptions {
    ReadOptions { states: 10, ..ReadOptions::default() }
}

/// Rows as strings, or as lists of numbers.
pub(super) fn grid(field: &'static str, json: &RawValue, options: &ReadOptions) -> Result<Grid> {
    let row_text = |(row, json): (i32, &RawValue)| match as_text(json) {
        Some(text) => Ok(text),
        None => (0..)
            .zip(as_list(json).ok_or(Fault::NotRows)?)
            .map(|(col, cell)| symbol(cell).ok_or(Fault::NotADigit { at: At([row, col]) }))
            .collect(),
    };
    let rows = as_list(json).ok_or(Fault::NotRows).and_then(|rows| (0..).zip(rows).map(row_text).collect());
    let rows: Vec<String> = rows.map_err(|fault| Error::field(field, fault))?;
    grid_from_rows(&rows, options).map_err(|error| Error::field(field, error.with_line_as_row()))
}

fn symbol(cell: &RawValue) -> Option<char> {
    match cell.get().as_bytes() {
        b"true" => Some('1'),
        b"false" => Some('0'),
        &[symbol] | &[b'"', symbol @ (b'0'..=b'9' | b'_'), b'"'] => Some(symbol.into()),
        _ => {
            let number: f64 = serde_json::from_str(cell.get()).ok()?;
            char::from_digit(number as u32, 10).filter(|_| f64::from(number as u32) == number)
        }
    }
}

/// Rows such as `010/101/010` where a name could stand.
fn named_or_rows(field: &'static str, text: &str, names: &'static str) -> Result<Grid> {
    if !text.trim_ascii_start().starts_with(|c: char| c.is_ascii_digit() || c == '_') {
        return Err(Error::field(field, Fault::UnknownName { text: text.into(), names }));
    }
    only(boards(&tidy(text), &any_digits(), &mut Vec::new()).map_err(|error| Error::field(field, error))?)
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
            _ => Self::Stencil(named_or_rows("rule", text, "plus, diagonal, square, lines, knight, 010/101/010")?),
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
