//! Finds the boards in a text: titles, headers, and where rows end.

use super::header::{Header, lone_number};
use super::line::{Line, Lines};
use super::row::{Row, tokens};
use super::title::Look;
use super::token::{MARKS, holds_word, single_cell};
use super::{blanks, labels, symbols};
use crate::error::{Error, Fault, Result};
use crate::format::limits::{MAX_BOARDS, MAX_SIDE, MAX_TITLES};
use crate::format::note::{Note, Remarks};
use crate::format::options::ReadOptions;
use crate::puzzle::{Grid, size_is_possible};

/// Every rectangular board in a text.
pub(super) fn rectangles(text: &str, options: &ReadOptions, remarks: &mut Remarks) -> Result<Vec<Grid>> {
    let (mut lines, titles) = (Lines::new(text), remarks.titles.len());
    skip_titles(&mut lines, options, &mut remarks.titles)?;
    let first = lines.peek().ok_or(Fault::EmptyInput)?;
    if holds_word(first.text) && first_look(lines.clone(), options).is_none() {
        let is_long = lines.nth(MAX_TITLES).is_some();
        let fault = if is_long { Fault::TooManyTitles } else { Fault::NoBoard { text: first.text.into() } };
        return Err(Error::line(first.number, fault));
    }
    let follows_title = remarks.titles.len() > titles;
    if lines.clone().nth(1).is_none() {
        return Ok(vec![board_on_one_line(&lines, first, follows_title, options, remarks)?]);
    }
    let Some(count) = lone_number(first) else { return boards_on_lines(lines, follows_title, options, remarks) };
    // The number may be a count of the boards below. If that fails, it may still be a size or a row.
    let (mut below, mut titles) = (lines.clone(), Vec::new());
    below.next();
    if skip_titles(&mut below, options, &mut titles).is_err() || Header::next(&below, options).is_none() {
        return boards_on_lines(lines, follows_title, options, remarks);
    }
    let counted = remarks.attempt(|remarks| {
        remarks.titles.extend(titles);
        match boards_with_headers(below, options, remarks)? {
            boards if boards.len() == count => Ok(boards),
            boards => Err(Error::line(first.number, Fault::BoardCount { count, found: boards.len() })),
        }
    });
    counted.or_else(|error| boards_on_lines(lines, follows_title, options, remarks).map_err(|_| error))
}

fn board_on_one_line(
    lines: &Lines,
    line: Line,
    follows_title: bool,
    options: &ReadOptions,
    remarks: &mut Remarks,
) -> Result<Grid> {
    let (header, rows) = one_line(line, options)?;
    if header.is_none() {
        remarks.notes.extend(blanks::check(&lines.written().collect::<Vec<_>>(), follows_title)?);
    }
    let board = board(header, &mut rows.into_iter(), options)?;
    let count = board.cols();
    // Four dials in a row are common, but four lights are more often a square.
    let could_be_rows = matches!((count, options.states), (4, 2) | (9, _) | (12.., _));
    remarks.notes.extend(match header {
        Some(header) => Row::new(line).is_ok().then(|| header.note()),
        None => (board.rows() == 1 && could_be_rows).then_some(Note::OneRow { line: line.number, count }),
    });
    Ok(board)
}

fn boards_on_lines(
    lines: Lines,
    follows_title: bool,
    options: &ReadOptions,
    remarks: &mut Remarks,
) -> Result<Vec<Grid>> {
    if Header::next(&lines, options).is_some() {
        return boards_with_headers(lines, options, remarks);
    }
    refuse_blocks(lines.clone())?;
    labels::check(lines.clone(), options, &mut remarks.notes)?;
    remarks.notes.extend(blanks::check(&lines.written().collect::<Vec<_>>(), follows_title)?);
    let board = board(None, &mut lines.clone(), options);
    Ok(vec![board.map_err(|error| title_among_rows(lines, options).unwrap_or(error))?])
}

fn boards_with_headers(mut lines: Lines, options: &ReadOptions, remarks: &mut Remarks) -> Result<Vec<Grid>> {
    let mut boards = Vec::new();
    while let Some(header) = Header::next(&lines, options) {
        if boards.len() == MAX_BOARDS {
            return Err(Fault::TooManyBoards.into());
        }
        // In a spreadsheet it may also be a row of dials whose number of states was not given.
        let could_be_row = lines.next().is_some_and(|line| {
            let as_row = Row::new(line).ok().filter(|row| row.cells.len() == header.cols);
            as_row.is_some_and(|row| line.text.contains(MARKS) || symbols::check_digits(&[row], options).is_ok())
        });
        let start = lines.clone();
        // A header proves that no blank was a light, so blanks matter only as the cause of a misfit.
        let or_blanks = |error| {
            let written: Vec<_> = start.written().take(header.rows).collect();
            blanks::check(&written, false).err().unwrap_or(error)
        };
        boards.push(board(Some(header), &mut lines.by_ref().take(header.rows), options).map_err(or_blanks)?);
        skip_titles(&mut lines, options, &mut remarks.titles)?;
        match lines.peek() {
            Some(line) if Header::next(&lines, options).is_none() => {
                let Header { line: header, rows, cols } = header;
                return Err(Error::line(line.number, Fault::PastTheEnd { header, rows, cols }));
            }
            _ => remarks.notes.extend(could_be_row.then(|| header.note())),
        }
    }
    Ok(boards)
}

/// A rectangular board whose rows are already apart.
pub(super) fn rectangle(written: &blanks::Written, options: &ReadOptions) -> Result<Grid> {
    blanks::check(written, false)?;
    let mut lines = written.iter().map(|&(number, row)| Line::new(number, row));
    // A program writes no separator without a cell after it.
    if let Some(line) = lines.clone().find(|line| line.ends_empty) {
        return Err(Row::new(line)?.empty_end());
    }
    board(None, &mut lines, options)
}

pub(super) fn skip_titles(lines: &mut Lines, options: &ReadOptions, titles: &mut Vec<usize>) -> Result<()> {
    // The look of the rows below, and the line that it came from. One serves a whole run of titles.
    let mut below: Option<(usize, Look)> = None;
    let most = titles.len() + MAX_TITLES;
    while let Some(line) = lines.peek().filter(|line| holds_word(line.text)) {
        if below.as_ref().is_none_or(|below| below.0 <= line.number) {
            let mut rest = lines.clone();
            rest.next();
            below = first_look(rest, options);
        }
        if !below.as_ref().map_or(Ok(false), |below| below.1.is_title(line))? {
            break;
        }
        if titles.len() == most {
            return Err(Error::line(line.number, Fault::TooManyTitles));
        }
        titles.push(line.number);
        lines.next();
    }
    Ok(())
}

/// The look of the first sound row, if it comes within the limit for titles, a count and a header.
fn first_look(mut lines: Lines, options: &ReadOptions) -> Option<(usize, Look)> {
    for _ in 0..MAX_TITLES + 2 {
        let is_header = Header::next(&lines, options).is_some();
        let mut line = lines.next()?;
        if is_header || (lone_number(line).is_some() && Header::next(&lines, options).is_some()) {
            continue;
        }
        if lines.peek().is_none() {
            let rows = one_line(line, options).map(|(_, rows)| rows).unwrap_or_default();
            let is_even = rows.windows(2).all(|pair| pair[0].text.chars().count() == pair[1].text.chars().count());
            line = rows.first().copied().filter(|_| is_even).unwrap_or(line);
        }
        if let Some(look) = Row::new(line).ok().and_then(|row| Look::of(&row, options.highest())) {
            return Some((line.number, look));
        }
    }
    None
}

fn title_among_rows(mut lines: Lines, options: &ReadOptions) -> Option<Error> {
    let (_, look) = first_look(lines.clone(), options)?;
    let is_title = |line: &Line| holds_word(line.text) && look.is_title(*line) == Ok(true);
    let title = lines.by_ref().take(MAX_SIDE).skip(1).find(is_title)?;
    first_look(lines, options).map(|_| Error::line(title.number, Fault::TitleAmongRows))
}

/// The header, if any, and the rows of an input that is all on one line.
fn one_line<'a>(line: Line<'a>, options: &ReadOptions) -> Result<(Option<Header>, Vec<Line<'a>>)> {
    let (mut header, mut text) = (None, line.text);
    let is_break = |c: char| matches!(c, ' ' | '\t' | '/' | '|' | ';' | ',');
    let mut words = text.split(is_break).filter(|word| !word.is_empty());
    if let (1, Some(first), Some(second)) = (options.highest(), words.next(), words.next()) {
        let end = second.as_ptr().addr() - text.as_ptr().addr() + second.len();
        let (start, rest) = (&text[..end], text[end..].trim_start_matches(is_break));
        if let Some(found) =
            Header::of(Line { text: start, ..line }, &[' ', '\t']).filter(|found| found.rows.max(found.cols) > 1)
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
    Ok((header, rows_on_line(Line { text, ..line }, header)?))
}

/// The rows that share a line, after any header.
pub(super) fn rows_on_line(line: Line<'_>, header: Option<Header>) -> Result<Vec<Line<'_>>> {
    let (text, row) = (line.text, |text| Line::new(line.number, text));
    let most_rows = MAX_SIDE + 1;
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
    Ok(pieces.into_iter().map(row).collect())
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
                let shorter = if count < expected { &row } else { first };
                let empty_end = (shorter.ends_empty && !shares_line).then(|| shorter.empty_end());
                rows.push(row);
                // A stray symbol often causes the difference, and is the more useful thing to name.
                symbols::check_digits(&rows, options)?;
                return empty_end.map_or_else(|| fault(Fault::RaggedRow { count, expected, is_hexagon: false }), Err);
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
