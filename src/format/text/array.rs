//! An array pasted from a program, in whatever language: each innermost pair of brackets holds a row.
//!
//! Only names and punctuation are dropped. With anything else outside the rows, it is not taken for an array.

use super::shape::{boards, grid_from_rows};
use super::token::{holds_word, is_quote, is_separator, with_tens};
use crate::error::Result;
use crate::format::limits::{MAX_SIDE, MAX_TITLES, check_lines};
use crate::format::note::Remarks;
use crate::format::options::ReadOptions;
use crate::puzzle::Grid;

const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];

pub(crate) struct Array<'a> {
    titles: Vec<usize>,
    rows: Vec<&'a str>,
    /// It is one list, whose rows are still to be found.
    is_flat: bool,
}

impl<'a> Array<'a> {
    pub fn find(text: &'a str) -> Option<Self> {
        check_lines(text).ok()?;
        let first = text.bytes().position(|byte| b"[({".contains(&byte))?;
        let (above, code) = text.split_at(text[..first].rfind('\n').map_or(0, |end| end + 1));
        let mut titles = Vec::new();
        for (number, line) in (1..).zip(above.split('\n')).filter(|line| !line.1.trim_ascii().is_empty()) {
            let is_title = holds_word(line) || line.trim_ascii_end().ends_with(['=']);
            titles.push((is_title && titles.len() < MAX_TITLES).then_some(number)?);
        }
        // A declaration may have brackets of its own, as in `int grid[3][3] =`.
        let is_declaration = |&(name, value): &(&str, &str)| {
            name.trim_ascii_start().starts_with(is_text) && !name.contains(['\n']) && value.contains(OPENERS)
        };
        let mut rest = code.split_once('=').filter(is_declaration).map_or(code, |(_, value)| value);
        let (mut rows, mut is_flat) = (Vec::new(), false);
        while let Some((before, row, after)) = next_row(rest).filter(|_| rows.len() <= MAX_SIDE) {
            let (gap, opener) = before.split_at(before.len() - 1);
            if rows.is_empty() {
                is_flat = !gap.trim_end_matches(|c| is_space(c) || is_name(c)).ends_with(opener);
                // `Level (1)` is a title.
                let is_prose = gap.ends_with([' ']) && gap.trim_ascii_end().ends_with(is_text);
                gap.chars().all(|c| is_space(c) || is_name(c) || OPENERS.contains(&c) || c == ']').then_some(())?;
                (!is_prose).then_some(())?;
            } else {
                is_flat = false;
                // What may touch a row's bracket is a name, such as `vec!`.
                let name = gap.trim_start_matches(is_space);
                (name.is_empty() || (holds_word(name) && name.chars().all(|c| is_name(c) || c == ' '))).then_some(())?;
            }
            rows.push(row);
            rest = after;
        }
        let end = rest.trim_start_matches(|c| is_space(c) || CLOSERS.contains(&c));
        let is_type = end.starts_with("dtype=") && !end.trim_ascii_end().contains(['\n', '[']);
        let is_whole = !rows.is_empty() && (end.is_empty() || is_type || rows.len() > MAX_SIDE);
        is_whole.then_some(Self { titles, rows, is_flat })
    }

    pub fn boards(mut self, options: &ReadOptions, remarks: &mut Remarks) -> Result<Vec<Grid>> {
        remarks.titles.extend(self.titles);
        if self.is_flat {
            let list = self.rows[0];
            let pieces = || list.split(is_quote);
            if !list.contains(is_quote) || !pieces().step_by(2).all(|gap| gap.chars().all(is_space)) {
                return boards(&without_points(list.trim_matches(is_space)), options, remarks);
            }
            self.rows = pieces().skip(1).step_by(2).take(MAX_SIDE + 1).collect();
            let rows: Vec<String> = self.rows.iter().map(|row| with_tens(row, options)).collect();
            return Ok(vec![grid_from_rows(&rows, options)?]);
        }
        // A long row may be wrapped.
        let row = |row: &&str| with_tens(&without_points(row.trim_matches(is_space)).replace('\n', " "), options);
        Ok(vec![grid_from_rows(&self.rows.iter().map(row).collect::<Vec<_>>(), options)?])
    }
}

fn is_space(c: char) -> bool {
    is_separator(c) || c == '\n'
}

/// A letter of any script, near enough: Unicode's own table would add 2 KB to the wasm.
fn is_text(c: char) -> bool {
    c.is_ascii_alphabetic() || matches!(c, '\u{c0}'..='\u{1fff}' | '\u{3040}'..='\u{d7af}')
}

fn is_name(c: char) -> bool {
    c.is_ascii_alphabetic() || matches!(c, '.' | '_' | '!' | ':' | '<' | '>')
}

/// The text up to and with the next innermost bracket, what that holds, and the text after it.
fn next_row(text: &str) -> Option<(&str, &str, &str)> {
    let mut from = 0;
    loop {
        let end = from + text[from..].find(CLOSERS)?;
        let start = from + text[from..end].rfind(OPENERS)? + 1;
        // The brackets of `new int[][]` hold no row.
        if start < end || !text[..start - 1].ends_with(|c: char| c == ']' || c.is_ascii_alphabetic()) {
            return Some((&text[..start], &text[start..end], &text[end + 1..]));
        }
        from = end + 1;
    }
}

/// NumPy writes `1.0` as `1.`.
fn without_points(row: &str) -> String {
    let mut plain = String::new();
    for piece in row.split_inclusive(is_space) {
        let cell = piece.trim_end_matches(is_space);
        let whole = cell.strip_suffix('.').filter(|whole| matches!(whole.as_bytes(), [b'0'..=b'9']));
        plain.extend([whole.unwrap_or(cell), &piece[cell.len()..]]);
    }
    plain
}
