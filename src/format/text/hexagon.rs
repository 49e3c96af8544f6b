//! Hexagons: rows of n, n + 1, …, 2n − 1, …, n cells.
//!
//! The first row gives the length of every other, so no cell can go missing unseen. Blanks are thus only indentation,
//! and one hexagon may follow another with nothing between.

use super::header::{Header, lone_number};
use super::layout::{rows_on_line, skip_titles};
use super::line::{Line, Lines};
use super::row::Row;
use super::symbols;
use super::token::{MARKS, holds_word, is_separator};
use crate::error::{Error, Fault, Result};
use crate::format::limits::MAX_BOARDS;
use crate::format::note::{Note, Remarks};
use crate::format::options::ReadOptions;
use crate::puzzle::{Grid, size_is_possible};

/// The rows of one, in order and of the right lengths.
pub(super) struct Hexagon(Vec<Row>);

impl Hexagon {
    pub fn board(&self, options: &ReadOptions) -> Result<Grid> {
        Ok(Grid::hexagon(self.0.len(), symbols::states(&self.0, options)?))
    }

    /// The error for a hexagon under any other rule.
    pub fn ragged(&self) -> Error {
        let (first, second) = (&self.0[0], &self.0[1]);
        let fault = Fault::RaggedRow { count: second.cells.len(), expected: first.cells.len(), is_hexagon: true };
        place(second, 2, first, fault)
    }

    /// Takes as many rows as the first calls for.
    fn take(lines: &mut dyn Iterator<Item = Line<'_>>, options: &ReadOptions) -> Result<Self> {
        let mut rows = vec![Row::new(lines.next().ok_or(Fault::EmptyInput)?)?];
        let (side, line) = (rows[0].cells.len(), rows[0].line);
        // A lone cell is no hexagon, which the row below it is left to say.
        let height = 2 * side.max(2) - 1;
        if !size_is_possible(height, height) {
            return Err(Error::line(line, Fault::TooLarge));
        }
        for number in 2..=height {
            let too_few = || Error::line(line, Fault::HexagonRows { side, rows: height, found: number - 1 });
            let row = Row::new(lines.next().ok_or_else(too_few)?)?;
            let (count, expected) = (row.cells.len(), height - side.abs_diff(number));
            let fault = if side < 2 { Fault::HexagonTip } else { Fault::HexagonRow { count, expected, side } };
            let misfit = (count != expected || side < 2).then(|| place(&row, number, &rows[0], fault));
            rows.push(row);
            if let Some(misfit) = misfit {
                // A stray symbol often causes the difference, and is the more useful thing to name.
                symbols::check_digits(&rows, options)?;
                return Err(misfit);
            }
        }
        Ok(Self(rows))
    }

    /// From rows that must all be its own.
    pub fn of_rows(lines: &[Line], options: &ReadOptions) -> Result<Self> {
        let hexagon = Self::take(&mut lines.iter().copied(), options)?;
        let (side, rows, found) = (hexagon.0[0].cells.len(), hexagon.0.len(), lines.len());
        if found > rows {
            return Err(Error::line(lines[rows].number, Fault::HexagonRows { side, rows, found }));
        }
        Ok(hexagon)
    }

    /// From one row with just the cells to fill it: 7, 19, 37 and so on.
    pub fn folded(line: Line) -> Option<(Self, Note)> {
        // In `101/011` the mark ends a row, and is no seventh cell.
        let cells = Row::new(line).ok().filter(|row| !row.cells.contains(&'/'))?.cells;
        let side = (2..cells.len()).find(|side| 3 * side * (side - 1) + 1 == cells.len())?;
        let mut rest = cells.iter().copied();
        let row = |number| {
            let cells = rest.by_ref().take(2 * side - 1 - side.abs_diff(number)).collect();
            Row { line: line.number, cells, ends_empty: false }
        };
        let note = Note::TakenAsHexagon { line: line.number, count: cells.len() };
        Some((Self((1..2 * side).map(row).collect()), note))
    }
}

/// A row that shares its line is named too.
fn place(row: &Row, number: usize, first: &Row, fault: Fault) -> Error {
    Error::line(row.line, if row.line == first.line { Error::row(number, fault) } else { fault.into() })
}

/// The text without the empty cells by which a spreadsheet indents its rows, or staggers their cells.
pub(super) fn closed_up(text: &str) -> String {
    let mut closed = String::new();
    for line in text.split('\n') {
        let line = line.trim_matches(is_separator);
        let cells = || line.split(MARKS);
        let is_staggered = cells().skip(1).step_by(2).all(|cell| cell.trim_ascii().is_empty());
        match line.matches(MARKS).next().filter(|_| is_staggered) {
            Some(mark) => cells().step_by(2).for_each(|cell| closed.extend([cell, mark])),
            None => closed.push_str(line),
        }
        closed.push('\n');
    }
    closed
}

/// Every hexagon in a text that has been closed up, and that must hold nothing else.
pub(super) fn all(text: &str, options: &ReadOptions, remarks: &mut Remarks) -> Result<Vec<Hexagon>> {
    let mut lines = Lines::new(text);
    skip_titles(&mut lines, options, &mut remarks.titles)?;
    remarks.attempt(|remarks| in_turn(lines.clone(), options, remarks)).or_else(|error| {
        // The first line may be the number of hexagons.
        let Some((first, count)) = lines.next().and_then(|line| Some((line, lone_number(line)?))) else {
            return Err(error);
        };
        match in_turn(lines, options, remarks) {
            Ok(found) if found.len() == count => Ok(found),
            Ok(found) if count < 10 => Err(Error::line(first.number, Fault::BoardCount { count, found: found.len() })),
            Err(below) if (2..10).contains(&count) => Err(below),
            _ => Err(error),
        }
    })
}

fn in_turn(mut lines: Lines, options: &ReadOptions, remarks: &mut Remarks) -> Result<Vec<Hexagon>> {
    let mut hexagons = Vec::new();
    loop {
        skip_titles(&mut lines, options, &mut remarks.titles)?;
        if starts_with_size(lines.clone()) {
            lines.next();
        }
        let Some(first) = lines.peek() else { break };
        if hexagons.len() == MAX_BOARDS {
            return Err(Fault::TooManyBoards.into());
        }
        let hexagon = match several_rows(first) {
            Some(rows) => {
                lines.next();
                Hexagon::of_rows(&rows, options)
            }
            None => Hexagon::take(&mut lines, options),
        };
        if hexagon.is_err() && !hexagons.is_empty() && holds_word(first.text) {
            return Err(Error::line(first.number, Fault::NoBoard { text: first.text.into() }));
        }
        hexagons.push(hexagon?);
    }
    if hexagons.is_empty() { Err(Fault::EmptyInput.into()) } else { Ok(hexagons) }
}

/// The rows of a line such as `00/101/00`. In `1;0;1` the marks are between cells.
fn several_rows(line: Line<'_>) -> Option<Vec<Line<'_>>> {
    rows_on_line(line, None).ok().filter(|rows| rows.len() > 2 && width(rows[0]) > 1)
}

fn width(line: Line) -> usize {
    Row::new(line).map_or(0, |row| row.cells.len())
}

/// Whether the first line gives the side of the hexagon below it, or its height, as `4`, `7` or `7 7` may.
fn starts_with_size(mut lines: Lines) -> bool {
    let (Some(line), Some(first), Some(second)) = (lines.next(), lines.next(), lines.next()) else { return false };
    let header = Header::of(line, &[' ', '\t', ',', ';', '|']).filter(|header| header.rows == header.cols);
    let (size, side) = (lone_number(line).or(header.map(|header| header.rows)), width(first));
    side > 1 && width(second) == side + 1 && (size == Some(side) || size == Some(2 * side - 1))
}

/// Whether the first rows grow, so that a fault is best put as a hexagon's.
pub(super) fn grows(lines: &mut dyn Iterator<Item = Line<'_>>) -> bool {
    let rows = lines.flat_map(|line| several_rows(line).unwrap_or_else(|| vec![line]));
    let widths: Vec<usize> = rows.take(6).map(width).collect();
    let [first, below @ ..] = &widths[..] else { return false };
    let is_header = below.len() > 2 && below.iter().all(|&width| width == below[0]);
    below.iter().take(2).any(|width| width > first) && !is_header
}
