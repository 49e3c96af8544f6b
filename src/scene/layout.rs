//! Where each cell stands in the picture. Lengths are in cells of the plain grid.

use crate::puzzle::{Cell, Grid, Puzzle};

/// The room round a grid, for the glow.
const MARGIN: f32 = 0.1;

/// A square, by its centre and its side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Square {
    pub x: f32,
    pub y: f32,
    pub side: f32,
}

pub(crate) struct Layout {
    pub width: f32,
    pub height: f32,
    /// In reading order.
    pub squares: Vec<Square>,
}

impl Layout {
    pub fn grid(puzzle: &Puzzle) -> Self {
        let board = puzzle.board();
        let square = |index| {
            let [y, x] = board.cell(index).map(|at| MARGIN + f32::from(at) + 0.5);
            Square { x, y, side: 1.0 }
        };
        let [width, height] = [board.cols(), board.rows()].map(|cells| cells as f32 + 2.0 * MARGIN);
        Self { width, height, squares: (0..puzzle.cell_count()).map(square).collect() }
    }

    /// A cell's left, top, width and height, as fractions of the picture.
    pub fn bounds(&self, index: usize) -> [f32; 4] {
        let Square { x, y, side } = self.squares[index];
        [(x - side / 2.0) / self.width, (y - side / 2.0) / self.height, side / self.width, side / self.height]
    }

    /// The cell at a point given as fractions of the picture.
    pub fn cell_at(&self, board: &Grid, x: f32, y: f32) -> Option<Cell> {
        let along = |position: f32, cells: usize| (0.0..cells as f32).contains(&position).then_some(position as u16);
        Some([along(y * self.height - MARGIN, board.rows())?, along(x * self.width - MARGIN, board.cols())?])
    }
}
