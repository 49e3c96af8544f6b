//! Finds the boards in a text: titles, headers, and where rows end.

use super::line::{Line, Lines};
use super::row::{Row, tokens};
use super::symbols;
use super::tidy::{tidy, unquote};
use super::title::Look;
use super::token::{holds_word, single_cell, without_decimals};
use crate::error::{Error, Fault, Result};
use crate::format::options::ReadOptions;
use crate::puzzle::{Grid, size_is_possible};

#[derive(Clone, Copy)]
struct Header {
    line: usize,
    rows: usize,
    cols: usize,
}

/// Every board in a tidied text. The numbers of the lines skipped as titles are added to `titles`.
pub(crate) fn boards(text: &str, options: &ReadOptions, titles: &mut Vec<usize>) -> Result<Vec<Grid>> {
    let text = unquote(text);
    let mut lines = Lines::new(&text);
    skip_titles(&mut lines, options.states, titles)?;
    let first = lines.peek().ok_or(Fault::EmptyInput)?;
    if holds_word(first.text) && first_look(lines.clone(), options.states).is_none() {
        return Err(Error::line(first.number, Fault::NoBoard { text: first.text.into() }));
    }
    if lines.clone().nth(1).is_none() {
        let (header, rows) = one_line(first, options.states)?;
        return Ok(vec![board(header, &mut rows.into_iter(), options)?]);
    }
    if next_header(&lines, options.states).is_none() {
        refuse_blocks(lines.clone())?;
        return Ok(vec![board(None, &mut lines, options)?]);
    }
    let mut boards = Vec::new();
    while let Some(header) = next_header(&lines, options.states) {
        lines.next();
        boards.push(board(Some(header), &mut lines.by_ref().take(header.rows), options)?);
        skip_titles(&mut lines, options.states, titles)?;
        if let Some(line) = lines.peek().filter(|_| next_header(&lines, options.states).is_none()) {
            let Header { line: header, rows, cols } = header;
            return Err(Error::line(line.number, Fault::PastTheEnd { header, rows, cols }));
        }
    }
    Ok(boards)
}

/// A board whose rows are already apart, as in JSON. A row's number stands in for the line's.
pub(crate) fn grid_from_rows(rows: &[String], options: &ReadOptions) -> Result<Grid> {
    let rows: Vec<String> = rows.iter().map(|row| unquote(tidy(row).trim_ascii_end())).collect();
    let grid = board(None, &mut (1..).zip(&rows).map(|(number, row)| Line::new(number, row)), options)?;
    // In typed text `_` alone means off, but here it can only be a hole.
    let all_holes = rows.iter().all(|row| row.bytes().all(|byte| byte == b'_'));
    Ok(if all_holes { grid.with_cells(vec![Grid::HOLE; grid.cells().len()]) } else { grid })
}

fn skip_titles(lines: &mut Lines, states: u8, titles: &mut Vec<usize>) -> Result<()> {
    // The look of the rows below, and the line that it came from. One serves a whole run of titles.
    let mut below: Option<(usize, Look)> = None;
    while let Some(line) = lines.peek().filter(|line| holds_word(line.text)) {
        if below.as_ref().is_none_or(|below| below.0 <= line.number) {
            let mut rest = lines.clone();
            rest.next();
            below = first_look(rest, states);
        }
        if !below.as_ref().map_or(Ok(false), |below| below.1.is_title(line))? {
            break;
        }
        titles.push(line.number);
        lines.next();
    }
    Ok(())
}

/// The look of the first sound row.
fn first_look(mut lines: Lines, states: u8) -> Option<(usize, Look)> {
    loop {
        let is_header = next_header(&lines, states).is_some();
        let mut line = lines.next()?;
        if lines.peek().is_none() {
            let rows = one_line(line, states).map(|(_, rows)| rows).unwrap_or_default();
            let is_even = rows.windows(2).all(|pair| pair[0].text.chars().count() == pair[1].text.chars().count());
            line = rows.first().copied().filter(|_| is_even).unwrap_or(line);
        }
        if let Some(look) = Row::new(line).ok().filter(|_| !is_header).and_then(|row| Look::of(&row, states)) {
            return Some((line.number, look));
        }
    }
}

impl Header {
    fn of(line: Line, states: u8) -> Option<Self> {
        let mut words = line.text.split_ascii_whitespace();
        let (rows, cols) = (whole_number(words.next()?)?, whole_number(words.next()?)?);
        // Two digits with a tab between are a spreadsheet's row, if they can be.
        let could_be_row = line.text.contains(['\t']) && rows.max(cols) < states.into();
        (words.next().is_none() && !could_be_row).then_some(Self { line: line.number, rows, cols })
    }

    fn check(self) -> Result<()> {
        match (self.rows, self.cols) {
            (0, _) | (_, 0) => Err(Error::line(self.line, Fault::EmptyHeader)),
            (rows, cols) if size_is_possible(rows, cols) => Ok(()),
            _ => Err(Error::line(self.line, Fault::TooLarge)),
        }
    }
}

/// Numbers too large for any board are all alike.
fn whole_number(word: &str) -> Option<usize> {
    let digits = without_decimals(word);
    let add_digit = |number: usize, digit: char| Some((number * 10 + digit.to_digit(10)? as usize).min(99_999_999));
    digits.chars().try_fold(0, add_digit)
}

fn next_header(lines: &Lines, states: u8) -> Option<Header> {
    let mut lines = lines.clone();
    Header::of(lines.next()?, states).filter(|header| match (header.rows, header.cols) {
        (1, 1) => lines.next().is_some_and(|line| single_cell(line.text).is_some()),
        (rows, cols) => rows.max(cols) > 1,
    })
}

/// The header, if any, and the rows of an input that is all on one line.
fn one_line(line: Line, states: u8) -> Result<(Option<Header>, Vec<Line>)> {
    let (mut header, mut text) = (None, line.text);
    let is_break = |c: char| matches!(c, ' ' | '\t' | '/' | '|' | ';' | ',');
    let mut words = text.split(is_break).filter(|word| !word.is_empty());
    if let (2, Some(first), Some(second)) = (states, words.next(), words.next()) {
        let end = second.as_ptr().addr() - text.as_ptr().addr() + second.len();
        let (start, rest) = (&text[..end], text[end..].trim_start_matches(is_break));
        if let Some(found) =
            Header::of(Line { text: start, ..line }, states).filter(|found| found.rows.max(found.cols) > 1)
        {
            let cell_count = |word: &str| if single_cell(word).is_some() { 1 } else { word.chars().count() };
            let fits = words.map(cell_count).sum::<usize>() == found.rows.saturating_mul(found.cols);
            // `10 11 01` is three rows, but `10 11` before 110 cells is a header.
            let could_be_rows = first.len() == second.len() && start.bytes().all(|byte| byte <= b'1');
            if fits || !could_be_rows || (rest.is_empty() && !first.starts_with('0') && !second.starts_with('0')) {
                (header, text) = (Some(found), rest);
            }
        }
    }
    let row = |text| Line::new(line.number, text);
    let most_rows = 4097;
    let ends: Vec<char> = ['/', ';', '|'].into_iter().filter(|&end| text.contains([end])).collect();
    let pieces: Vec<&str> = if let Some(&end) = ends.first() {
        // In `1;0/0;1` the weaker mark is between cells. In `10;01/11` it cannot be.
        let marks_cells = |piece| Row::new(row(piece)).is_ok();
        let ends = if text.split(end).take(most_rows).all(marks_cells) { &[end][..] } else { &ends };
        text.trim_end_matches(ends).split(ends).take(most_rows).collect()
    } else if tokens(row(text))?.all(|token| token.is_empty() || single_cell(token).is_some()) {
        header.map_or(vec![text], |header| split_every(text, header.cols, most_rows))
    } else {
        tokens(row(text))?.take(most_rows).collect()
    };
    Ok((header, pieces.into_iter().map(row).collect()))
}

/// Cuts separated cells into rows of `cols`.
fn split_every(mut text: &str, cols: usize, most_rows: usize) -> Vec<&str> {
    let mut rows = Vec::new();
    while !text.is_empty() && rows.len() < most_rows {
        let next_row = text.split([' ', '\t', ',']).filter(|cell| !cell.is_empty()).nth(cols.max(1));
        let (row, rest) =
            text.split_at(next_row.map_or(text.len(), |cell| cell.as_ptr().addr() - text.as_ptr().addr()));
        rows.push(row);
        text = rest;
    }
    rows
}

fn refuse_blocks(lines: Lines) -> Result<()> {
    let (mut start, mut length, mut blocks) = (0, 0, 0);
    for line in lines {
        (start, length) = if line.after_gap { (line.number, 1) } else { (start, length + 1) };
        blocks += usize::from(length == 2);
        if blocks == 2 {
            return Err(Error::line(start, Fault::SeveralBlocks));
        }
    }
    Ok(())
}

fn board(header: Option<Header>, lines: &mut dyn Iterator<Item = Line<'_>>, options: &ReadOptions) -> Result<Grid> {
    header.map_or(Ok(()), Header::check)?;
    let mut rows: Vec<Row> = Vec::new();
    let mut indent = None;
    for line in lines {
        let row = Row::new(line)?;
        let (count, number) = (row.cells.len(), rows.len() + 1);
        let shares_line = rows.first().is_some_and(|first| first.line == line.number);
        let fault = |cause: Fault| {
            Err(Error::line(line.number, if shares_line { Error::row(number, cause) } else { cause.into() }))
        };
        match (header, rows.first()) {
            _ if count == 0 => return fault(Fault::EmptyRow),
            (Some(Header { line: header, rows, cols }), _) if count != cols => {
                return fault(Fault::HeaderColumns { count, header, rows, cols });
            }
            (_, Some(first)) if count != first.cells.len() => {
                let expected = first.cells.len();
                rows.push(row);
                // A stray symbol often causes the difference, and is the more useful thing to name.
                symbols::check_digits(&rows, options.states)?;
                return fault(Fault::RaggedRow { count, expected });
            }
            _ if !size_is_possible(number, count) => return fault(Fault::TooLarge),
            _ if line.text.contains(['\t']) && *indent.get_or_insert(line.indent) != line.indent => {
                return fault(Fault::UnevenTabs);
            }
            _ => rows.push(row),
        }
    }
    match header {
        Some(header) if rows.len() != header.rows => {
            Err(Error::line(header.line, Fault::HeaderRows { rows: header.rows, found: rows.len() }))
        }
        _ => Grid::new(rows.first().ok_or(Fault::EmptyInput)?.cells.len(), symbols::states(&rows, options)?),
    }
}
