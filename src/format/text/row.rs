//! One row of text into its cells, each a single character.

use std::fmt;

use super::Line;
use super::tidy::is_separator;
use crate::error::{Error, Quoted, Result};
use crate::puzzle::{SIZE_LIMITS, size_is_possible};

/// Words that stand for a cell, and the private-use characters that stand for them here.
pub(super) const WORDS: [(&str, char); 4] = [("true", TRUE), ("false", FALSE), ("on", ON), ("off", OFF)];
pub(super) const TRUE: char = '\u{10fff0}';
pub(super) const FALSE: char = '\u{10fff1}';
pub(super) const ON: char = '\u{10fff2}';
pub(super) const OFF: char = '\u{10fff3}';

pub(super) struct Row {
    pub line: usize,
    pub cells: Vec<char>,
}

/// `1.0`, as a spreadsheet writes it, is `1`.
pub(super) fn without_decimals(token: &str) -> &str {
    let digits = token.bytes().take_while(u8::is_ascii_digit).count();
    let zeros = token[digits..].strip_prefix('.').filter(|zeros| !zeros.is_empty() && zeros.bytes().all(|c| c == b'0'));
    if digits > 0 && zeros.is_some() { &token[..digits] } else { token }
}

/// The cell that a token stands for, if it is just one.
pub(super) fn single_cell(token: &str) -> Option<char> {
    let mut chars = without_decimals(token).chars();
    match (chars.next(), chars.next()) {
        (only, None) => only,
        _ => WORDS.iter().find(|word| word.0.eq_ignore_ascii_case(token)).map(|word| word.1),
    }
}

pub(super) fn show(cell: char) -> impl fmt::Display {
    fmt::from_fn(move |out| {
        let mut buffer = [0; 4];
        let word = WORDS.iter().find(|word| word.1 == cell);
        write!(out, "{}", Quoted(word.map_or(cell.encode_utf8(&mut buffer), |word| word.0)))
    })
}

/// The pieces between a line's separators, which must be of one kind. Spaces count only when there is no other.
pub(super) fn tokens<'a>(line: Line<'a>) -> Result<impl Iterator<Item = &'a str> + Clone> {
    let mut marks = line.text.chars().filter(|c| matches!(c, ',' | ';' | '|'));
    let separator = marks.next().unwrap_or(if line.text.contains(['\t']) { '\t' } else { ' ' });
    if let Some(other) = marks.find(|&mark| mark != separator) {
        let cause =
            format_args!("it has both {} and {} between cells; use one separator", show(separator), show(other));
        return Err(Error::line(line.number, cause));
    }
    Ok(line.text.split(separator).map(str::trim_ascii).filter(move |token| separator != ' ' || !token.is_empty()))
}

impl Row {
    pub fn new(line: Line) -> Result<Self> {
        let fault = |cause: fmt::Arguments| Error::line(line.number, cause);
        let mut cells = Vec::new();
        let mut push = |cell: char| {
            cells.push(cell);
            if size_is_possible(1, cells.len()) {
                Ok(())
            } else {
                Err(fault(format_args!("the row is too long: {SIZE_LIMITS}")))
            }
        };
        if line.text.contains(is_separator) || single_cell(line.text).is_some() {
            for (number, token) in (1..).zip(tokens(line)?) {
                push(single_cell(token).ok_or_else(|| match token {
                    "" => fault(format_args!("cell {number} is empty")),
                    _ if token.contains(is_separator) => {
                        fault(format_args!("{} is not one cell; use one separator", Quoted(token)))
                    }
                    _ => fault(format_args!(
                        "{} is not one cell; write the cells all together or all apart",
                        Quoted(token)
                    )),
                })?)?;
            }
        } else {
            line.text.chars().try_for_each(push)?;
        }
        Ok(Self { line: line.number, cells })
    }
}
