//! Tells a title from a first row with a mistake in it, which must never be skipped.

use super::line::Line;
use super::row::Row;
use super::token::{TEN, digit, is_separator, is_word, single_cell};
use crate::error::{Error, Fault, Result};

const NOT_A_CELL: char = '\0';

/// What the rows below a line look like.
pub(super) struct Look {
    width: usize,
    /// The symbols in use; for a board of digits, every digit that it may use.
    symbols: Vec<char>,
}

impl Look {
    /// The look of a row that could belong to a board by itself.
    pub fn of(row: &Row, highest: u8) -> Option<Self> {
        let width = row.cells.len();
        if row.cells.iter().any(|&cell| digit(cell).is_some()) {
            let symbols = ('0'..='9').chain([TEN]).take(usize::from(highest) + 1).chain(['_']).collect();
            return row.cells.iter().all(|&c| digit(c).is_some() || c == '_').then_some(Self { width, symbols });
        }
        Some(Self { width, symbols: distinct(&row.cells) }).filter(|look| look.symbols.len() <= 2)
    }

    /// Whether a line that holds a word is a title. If it holds a full row too, it is an error.
    pub fn is_title(&self, line: Line) -> Result<bool> {
        if self.resembles(line.text) {
            return Ok(false);
        }
        if self.holds_full_row(line.text) {
            return Err(Error::line(line.number, Fault::TitleOrRow));
        }
        Ok(true)
    }

    /// A row of one symbol leaves the board's other symbol open.
    fn could_hold(&self, cell: char) -> bool {
        let could_be_other =
            matches!(cell, '#' | '*' | '.' | '-' | '_' | 'X' | 'O' | '\u{2500}'..='\u{2bff}' | '\u{1f300}'..);
        self.symbols.contains(&cell) || (self.symbols.len() == 1 && could_be_other)
    }

    fn holds_full_row(&self, text: &str) -> bool {
        let mut runs = text.split(|c: char| !c.is_ascii_digit() && !self.could_hold(c));
        let is_together = runs.any(|run| run.chars().count() == self.width && run.chars().all(|c| self.could_hold(c)));
        let mut run = 0;
        let tokens = text.split(|c| is_separator(c) || matches!(c, ':' | '=' | '(' | ')' | '[' | ']'));
        is_together
            || tokens.filter(|token| !token.is_empty()).any(|token| {
                run = if single_cell(token).is_some_and(|cell| self.could_hold(cell)) { run + 1 } else { 0 };
                run == self.width
            })
    }

    /// Whether the line is about as wide as a row and largely cells, or uses no more symbols than a board may.
    fn resembles(&self, text: &str) -> bool {
        let tokens = text.split(is_separator).filter(|token| !token.is_empty());
        let cells: Vec<char> = if text.contains(is_separator) || single_cell(text).is_some() {
            tokens.take(self.width + 2).map(|token| single_cell(token).unwrap_or(NOT_A_CELL)).collect()
        } else {
            text.chars().take(self.width + 2).collect()
        };
        let of_words = self.symbols.iter().any(|&symbol| is_word(symbol));
        let familiar =
            cells.iter().filter(|&&cell| self.symbols.contains(&cell) || (of_words && is_word(cell))).count();
        let is_largely_cells = if text.contains([' ']) && !of_words {
            // Half is not enough here, or `Level 1` would be a row.
            2 * familiar > cells.len()
        } else {
            let fills_columns = cells.len() == self.width && text.contains([',', ';', '\t', '|']);
            2 * familiar >= cells.len() || (fills_columns && familiar > 0)
        };
        (cells.len().abs_diff(self.width) <= 1 && is_largely_cells)
            || (!cells.contains(&NOT_A_CELL) && distinct(&[&self.symbols[..], &cells].concat()).len() <= 2)
    }
}

/// Up to three of the different cells, which is enough to tell "at most two".
fn distinct(cells: &[char]) -> Vec<char> {
    let mut found = Vec::new();
    for cell in cells {
        if found.len() < 3 && !found.contains(cell) {
            found.push(*cell);
        }
    }
    found
}
