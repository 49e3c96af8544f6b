//! What makes a [`Setup`] valid.

use super::{Cell, Goal, Grid, Rule, Setup, place};
use crate::error::{Error, Result};

const MAX_PLAIN_SIDE: usize = 2000;
const MAX_VARIANT_CELLS: usize = 4096;
const MAX_DRAWN_SIDE: usize = 128;
pub(crate) const SIZE_LIMITS: &str = "a plain board may be up to 2,000 a side, and any other up to 4,096 cells";

/// Whether some kind of puzzle may have this size.
pub(crate) fn size_is_possible(rows: usize, cols: usize) -> bool {
    rows.max(cols) <= MAX_PLAIN_SIDE || rows.saturating_mul(cols) <= MAX_VARIANT_CELLS
}

pub(crate) fn too_large(rows: usize, cols: usize) -> Error {
    Error::field("board", format_args!("{rows}×{cols} is too large: {SIZE_LIMITS}"))
}

pub(crate) fn check_drawable(board: &Grid) -> Result<()> {
    let (rows, cols) = (board.rows(), board.cols());
    if rows.max(cols) > MAX_DRAWN_SIDE {
        return Err(Error::field("board", format_args!("{rows}×{cols} is too large to draw: the limit is 128 a side")));
    }
    Ok(())
}

pub(crate) fn check_states(states: u64) -> Result<u8> {
    match states {
        2..=10 => Ok(states as u8),
        _ => Err(Error::field("states", "must be a whole number from 2 to 10")),
    }
}

/// Checks the setup, and returns whether it is plain.
pub(super) fn check(setup: &Setup) -> Result<bool> {
    let board = &setup.board;
    let states = check_states(setup.states.into())?;
    let plain = states == 2
        && setup.rule == Rule::Plus
        && !setup.wrap
        && setup.fixed.is_empty()
        && setup.wiring.is_none()
        && !board.cells().contains(&Grid::HOLE);
    let (rows, cols) = (board.rows(), board.cols());
    if if plain { rows.max(cols) > MAX_PLAIN_SIDE } else { rows * cols > MAX_VARIANT_CELLS } {
        return Err(too_large(rows, cols));
    }
    if board.cells().iter().all(|&cell| cell == Grid::HOLE) {
        return Err(Error::field("board", "has no lights at all, only holes"));
    }
    check_digits("board", board, states)?;
    if let Goal::Pattern(goal) = &setup.goal {
        check_goal(goal, board, states)?;
    }
    if let Rule::Stencil(stencil) = &setup.rule {
        check_stencil(stencil)?;
    }
    for &cell in &setup.fixed {
        locate("fixed", "the cell", board, cell)?;
    }
    check_wiring(setup)?;
    Ok(plain)
}

fn check_digits(field: &'static str, grid: &Grid, states: u8) -> Result<()> {
    let Some(index) = grid.cells().iter().position(|&cell| cell >= states && cell != Grid::HOLE) else { return Ok(()) };
    let (at, digit) = (place(grid.cell(index)), grid.cells()[index]);
    Err(Error::field(field, format_args!("{at} is {digit}, too high for {states} states")))
}

fn check_goal(goal: &Grid, board: &Grid, states: u8) -> Result<()> {
    let [rows, cols, board_rows, board_cols] = [goal.rows(), goal.cols(), board.rows(), board.cols()];
    if (rows, cols) != (board_rows, board_cols) {
        return Err(Error::field(
            "goal",
            format_args!("its shape is {rows}×{cols}, but the board's is {board_rows}×{board_cols}"),
        ));
    }
    if let Some(index) = (0..rows * cols).find(|&index| goal.is_hole(index) != board.is_hole(index)) {
        let at = place(goal.cell(index));
        return Err(Error::field("goal", format_args!("its shape is not the board's: only one has a hole at {at}")));
    }
    check_digits("goal", goal, states)
}

fn check_stencil(stencil: &Grid) -> Result<()> {
    let (rows, cols) = (stencil.rows(), stencil.cols());
    if rows % 2 == 0 || cols % 2 == 0 {
        return Err(Error::field(
            "rule",
            format_args!("a stencil needs an odd height and width, but this is {rows}×{cols}"),
        ));
    }
    match stencil.cells().iter().position(|&cell| cell > 1) {
        Some(index) => {
            Err(Error::field("rule", format_args!("{} of the stencil is not 0 or 1", place(stencil.cell(index)))))
        }
        None => Ok(()),
    }
}

fn check_wiring(setup: &Setup) -> Result<()> {
    let (Some(wiring), board) = (&setup.wiring, &setup.board) else { return Ok(()) };
    let mut wired = vec![false; board.cells().len()];
    for wire in wiring {
        let button = place(wire.button);
        if std::mem::replace(&mut wired[locate("wiring", "the button", board, wire.button)?], true) {
            return Err(Error::field("wiring", format_args!("the button at {button} is wired twice")));
        }
        for &light in &wire.lights {
            if board.is_hole(locate("wiring", "the light", board, light)?) {
                return Err(Error::field(
                    "wiring",
                    format_args!("the button at {button} is wired to a hole, at {}", place(light)),
                ));
            }
        }
    }
    Ok(())
}

fn locate(field: &'static str, what: &str, board: &Grid, cell: Cell) -> Result<usize> {
    board.index(cell).ok_or_else(|| {
        Error::field(
            field,
            format_args!("{what} at {} is off the {}×{} board", place(cell), board.rows(), board.cols()),
        )
    })
}
