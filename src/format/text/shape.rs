//! Chooses between the two shapes in which boards are written: rectangles and hexagons.

use super::hexagon::{self, Hexagon};
use super::layout::{rectangle, rectangles, skip_titles};
use super::line::{Line, Lines};
use super::tidy::{plain_borders, tidy, unquote};
use super::token::with_tens;
use crate::error::{Error, Fault, Result};
use crate::format::limits::{MAX_SIDE, check_lines};
use crate::format::note::Remarks;
use crate::format::options::ReadOptions;
use crate::puzzle::Grid;

/// Every board in a tidied text.
pub(crate) fn boards(text: &str, options: &ReadOptions, remarks: &mut Remarks) -> Result<Vec<Grid>> {
    check_lines(text)?;
    // Pictures, archives and documents all have this byte.
    if text.as_bytes().contains(&0) {
        return Err(Fault::NotText.into());
    }
    let text = plain_borders(unquote(&with_tens(text, options)));
    if !options.is_hex() {
        return rectangles(&text, options, remarks).map_err(|error| {
            let hexagons = hexagon::all(&hexagon::closed_up(&text), options, &mut Remarks::default());
            hexagons.map_or(error, |hexagons| hexagons[0].ragged())
        });
    }
    let closed = hexagon::closed_up(&text);
    let misfit = match remarks.attempt(|remarks| hexagon::all(&closed, options, remarks)) {
        Ok(hexagons) => return hexagons.iter().map(|hexagon| hexagon.board(options)).collect(),
        Err(misfit) => misfit,
    };
    let (mut lines, mut titles) = (Lines::new(&closed), Vec::new());
    // A fault in a title is found again below.
    let _ = skip_titles(&mut lines, options, &mut titles);
    let only_line = lines.peek().filter(|_| lines.clone().nth(1).is_none());
    if let Some((hexagon, note)) = only_line.and_then(Hexagon::folded) {
        remarks.titles.extend(titles);
        remarks.notes.push(note);
        return Ok(vec![hexagon.board(options)?]);
    }
    rectangles(&text, options, remarks).map_err(|error| if hexagon::grows(&mut lines) { misfit } else { error })
}

/// A board whose rows are already apart, as in JSON. An error names the row.
pub(crate) fn grid_from_rows(rows: &[String], options: &ReadOptions) -> Result<Grid> {
    grid_from_numbered_rows(rows, options).map_err(Error::with_line_as_row)
}

fn grid_from_numbered_rows(rows: &[String], options: &ReadOptions) -> Result<Grid> {
    // Even `false, ` takes fewer bytes than this for each cell.
    if rows.iter().any(|row| row.len() > 32 * MAX_SIDE) {
        return Err(Fault::TooLarge.into());
    }
    let rows: Vec<String> = rows.iter().map(|row| unquote(tidy(row).trim_end_matches('\n'))).collect();
    let written: Vec<_> = (1..).zip(rows.iter().map(String::as_str)).collect();
    rectangle(&written, options).or_else(|error| {
        let lines: Vec<_> = written.iter().map(|&(number, row)| Line::new(number, row)).collect();
        match (Hexagon::of_rows(&lines, options), options.is_hex()) {
            (Ok(hexagon), true) => hexagon.board(options),
            (Ok(hexagon), false) => Err(hexagon.ragged()),
            (Err(misfit), true) if hexagon::grows(&mut lines.into_iter()) => Err(misfit),
            _ => Err(error),
        }
    })
}
