//! What to draw, and which cell a point is in. It is pure, so it is tested without a browser.
//!
//! Lengths are in cells. The picture is the board with a margin all round, which gives the glow room.

mod faces;
mod shape;
#[cfg(test)]
mod tests;

use faces::Spot;
pub(crate) use shape::{Figure, Ink, Paint, Shape};

use crate::puzzle::{Cell, Grid, Puzzle};

pub(crate) const MARGIN: f32 = 0.1;
/// Below this many pixels a cell, detail is lost and there are many cells, so they are plain squares.
const DETAILED_FROM: f32 = 16.0;
/// Blur is by far the slowest thing that a canvas does.
const MOST_GLOWING: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Theme {
    Lockbox,
    Neon,
    Contrast,
}

/// One moment of a board.
pub(crate) struct View<'a> {
    pub puzzle: &'a Puzzle,
    pub theme: Theme,
    pub pixels_per_cell: f32,
    /// The lights before the last change, and how far that change has got, from 0 to 1.
    pub before: &'a Grid,
    pub change: f32,
    pub pressed: Option<Cell>,
    /// How often each cell has been pressed, modulo the states: a lever's position.
    pub thrown: &'a [u8],
    /// The button whose reach is outlined.
    pub preview: Option<Cell>,
    /// How often the hint or answer says to press each cell.
    pub marks: &'a [u8],
    /// A solvable board; the lights that differ from it are flagged.
    pub nearest: Option<&'a Grid>,
    /// How far the wave of a win has got, from 0 to 1.
    pub wave: f32,
    /// The editor shows holes, so that they can be filled again, and a preview as the wiring being taught.
    pub is_editor: bool,
}

impl<'a> View<'a> {
    /// The board at rest, with nothing marked.
    pub fn still(puzzle: &'a Puzzle, theme: Theme, pixels_per_cell: f32) -> Self {
        Self {
            puzzle,
            theme,
            pixels_per_cell,
            before: puzzle.board(),
            change: 1.0,
            pressed: None,
            thrown: &[],
            preview: None,
            marks: &[],
            nearest: None,
            wave: 1.0,
            is_editor: false,
        }
    }

    pub fn shapes(&self) -> Vec<Shape> {
        let (puzzle, board) = (self.puzzle, self.puzzle.board());
        let index_of = |cell: Option<Cell>| cell.and_then(|cell| board.index(cell));
        let (pressed, previewed) = (index_of(self.pressed), index_of(self.preview));
        let mut reached = vec![false; puzzle.cell_count()];
        previewed.into_iter().flat_map(|button| puzzle.reach(button)).for_each(|light| reached[light] = true);
        let is_wiring = self.is_editor && previewed.is_some();
        let mut fixed = vec![false; puzzle.cell_count()];
        puzzle.setup().fixed.iter().filter_map(|&cell| board.index(cell)).for_each(|index| fixed[index] = true);

        let mut shapes = Vec::new();
        for (index, &state) in board.cells().iter().enumerate() {
            let [row, col] = board.cell(index).map(f32::from);
            let dip = if pressed == Some(index) { 1.0 - (2.0 * self.change - 1.0).abs() } else { 0.0 };
            let mut spot = Spot {
                shapes: &mut shapes,
                x: MARGIN + col + 0.5,
                y: MARGIN + row + 0.5,
                theme: self.theme,
                states: puzzle.states(),
                is_button: puzzle.is_button(index),
                is_detailed: self.pixels_per_cell >= DETAILED_FROM,
                glows: self.theme != Theme::Contrast && puzzle.cell_count() <= MOST_GLOWING,
            };
            if state != Grid::HOLE {
                spot.light(self.before.cells()[index], state, self.change, dip);
            } else if spot.is_button {
                spot.lever(
                    self.thrown.get(index).copied().unwrap_or(0),
                    if pressed == Some(index) { self.change } else { 1.0 },
                );
            } else if self.is_editor {
                spot.hole();
            }
            if fixed[index] {
                spot.padlock();
            }
            if is_wiring {
                if previewed == Some(index) {
                    spot.outline(0.08);
                }
                if reached[index] {
                    spot.mark(Ink::Success, None);
                }
                continue;
            }
            if reached[index] {
                spot.outline(0.03);
            }
            if let Some(&times) = self.marks.get(index).filter(|&&times| times > 0) {
                spot.mark(Ink::Mark, (puzzle.states() > 2).then_some(char::from(b'0' + times)));
            }
            if self.nearest.is_some_and(|nearest| nearest.cells()[index] != state) {
                spot.mark(Ink::Warning, Some('?'));
            }
            if self.wave < 1.0 && state != Grid::HOLE {
                let [from_row, from_col] = self.pressed.unwrap_or_default().map(f32::from);
                let distance = ((row - from_row).abs() + (col - from_col).abs()) / (board.rows() + board.cols()) as f32;
                spot.flash(1.0 - (self.wave * 1.6 - 0.3 - distance).abs() / 0.3);
            }
        }
        if self.pixels_per_cell < DETAILED_FROM { grouped_by_state(shapes) } else { shapes }
    }
}

/// Puts the lights of each state together, under everything else, as a change of colour is slow on a canvas.
fn grouped_by_state(mut shapes: Vec<Shape>) -> Vec<Shape> {
    let mut grouped = Vec::with_capacity(shapes.len());
    for ink in [Ink::Off, Ink::On] {
        shapes.retain(|shape| {
            if shape.ink == ink {
                grouped.push(*shape);
            }
            shape.ink != ink
        });
    }
    grouped.append(&mut shapes);
    grouped
}

/// The cell at a point given as fractions of the picture's width and height.
pub(crate) fn cell_at(board: &Grid, x: f32, y: f32) -> Option<Cell> {
    let along = |fraction: f32, cells: usize| {
        let position = fraction * (cells as f32 + 2.0 * MARGIN) - MARGIN;
        (0.0..cells as f32).contains(&position).then_some(position as u16)
    };
    Some([along(y, board.rows())?, along(x, board.cols())?])
}
