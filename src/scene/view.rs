use super::board::Board;
use super::faces::Spot;
use super::layout::Layout;
use super::look::Theme;
use super::shape::{Ink, Shape};
use crate::puzzle::{Cell, Grid};

/// Below this many pixels a cell, detail is lost and there are many cells, so they are plain squares.
const DETAILED_FROM: f32 = 16.0;
/// Blur is by far the slowest thing that a canvas does.
const MOST_GLOWING: usize = 256;

/// What the eye and the hand add to a board at one instant.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    /// How far the last change and the wave of a win have got, from 0 to 1.
    pub change: f32,
    pub wave: f32,
    /// The button whose reach is outlined.
    pub preview: Option<Cell>,
    /// The editor shows holes, so that they can be filled again, and a preview as the wiring being taught.
    pub is_editor: bool,
}

impl Moment {
    pub const STILL: Self = Self { change: 1.0, wave: 1.0, preview: None, is_editor: false };
}

pub(crate) struct View<'a> {
    pub board: &'a Board,
    pub layout: &'a Layout,
    pub theme: Theme,
    pub pixels_per_cell: f32,
    pub moment: Moment,
}

impl View<'_> {
    pub fn shapes(&self) -> Vec<Shape> {
        let (puzzle, board) = (&self.board.puzzle, self.board.puzzle.board());
        let Moment { change, wave, preview, is_editor } = self.moment;
        let index_of = |cell: Option<Cell>| cell.and_then(|cell| board.index(cell));
        let (pressed, previewed) = (index_of(self.board.pressed), index_of(preview));
        let mut reached = vec![false; puzzle.cell_count()];
        previewed.into_iter().flat_map(|button| puzzle.lights_of(button)).for_each(|light| reached[light] = true);
        let is_wiring = is_editor && previewed.is_some();
        let mut fixed = vec![false; puzzle.cell_count()];
        puzzle.setup().fixed.iter().filter_map(|&cell| board.index(cell)).for_each(|index| fixed[index] = true);

        let mut shapes = Vec::new();
        for (index, &state) in board.cells().iter().enumerate() {
            let [row, col] = board.cell(index).map(f32::from);
            let dip = if pressed == Some(index) { 1.0 - (2.0 * change - 1.0).abs() } else { 0.0 };
            let mut spot = self.spot(&mut shapes, index);
            if state != Grid::HOLE {
                spot.light(self.board.before.cells()[index], state, change, dip);
            } else if spot.is_button {
                spot.lever(self.board.thrown[index], if pressed == Some(index) { change } else { 1.0 });
            } else if is_editor {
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
            let facts = self.board.facts(index);
            if facts.mark > 0 {
                spot.mark(Ink::Mark, (puzzle.states() > 2).then_some(char::from(b'0' + facts.mark)));
            }
            if facts.is_flagged {
                spot.mark(Ink::Warning, Some('?'));
            }
            if wave < 1.0 && state != Grid::HOLE {
                let [from_row, from_col] = self.board.pressed.unwrap_or_default().map(f32::from);
                let distance = ((row - from_row).abs() + (col - from_col).abs()) / (board.rows() + board.cols()) as f32;
                spot.flash(1.0 - (wave * 1.6 - 0.3 - distance).abs() / 0.3);
            }
        }
        if self.pixels_per_cell < DETAILED_FROM { grouped_by_state(shapes) } else { shapes }
    }

    /// The picture to match, in plain tiles that read at half the board's size.
    pub fn goal_shapes(&self) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for index in 0..self.board.puzzle.cell_count() {
            if let Some(goal) = self.board.facts(index).goal {
                self.spot(&mut shapes, index).goal_tile(goal, self.pixels_per_cell);
            }
        }
        shapes
    }

    fn spot<'a>(&self, shapes: &'a mut Vec<Shape>, index: usize) -> Spot<'a> {
        let (puzzle, square) = (&self.board.puzzle, self.layout.squares[index]);
        Spot {
            shapes,
            x: square.x,
            y: square.y,
            theme: self.theme,
            states: puzzle.states(),
            is_button: puzzle.can_press(index),
            is_detailed: self.pixels_per_cell >= DETAILED_FROM,
            glows: self.theme != Theme::Contrast && puzzle.cell_count() <= MOST_GLOWING,
        }
    }
}

/// Puts the lights of each state together, under everything else, as a change of colour is slow on a canvas.
fn grouped_by_state(mut shapes: Vec<Shape>) -> Vec<Shape> {
    let mut grouped = Vec::with_capacity(shapes.len());
    for ink in [Ink::Rim, Ink::Off, Ink::On] {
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
