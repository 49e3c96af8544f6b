//! Where each cell stands in the picture. Lengths are in cells of the plain grid.

use super::gears::is_gear_train;
use super::look::{Look, Theme};
use crate::puzzle::{Puzzle, Rule};

/// The room round a grid, for the glow.
const MARGIN: f32 = 0.1;
/// A backdrop counts as at least this many cells wide, which lets a page draw it large.
const BACKDROP_WIDTH: f32 = 9.0;
/// A finger may miss a placed light by this share of its width.
const SLACK: f32 = 0.15;
/// Rows this far apart put each light one cell from all six of its neighbours.
const HEX_ROW: f32 = 0.866;

/// A square, by its centre and its side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Square {
    pub x: f32,
    pub y: f32,
    pub side: f32,
}

#[derive(Default)]
pub(crate) struct Layout {
    pub width: f32,
    pub height: f32,
    /// In reading order. Where the author has placed the lights, a plain hole has none, and nor has any beyond a hexagon.
    pub squares: Vec<Option<Square>>,
    pub is_placed: bool,
    /// The share of its square's height that is a cell's alone. Under the hex rule, cells lie like bricks.
    pub row_height: f32,
    /// The lights are gears, and stand where they touch.
    pub is_meshed: bool,
}

/// The room that the `windows` theme takes for its house: beside the grid, above it and below it.
pub(super) fn house_margins(cols: usize) -> [f32; 3] {
    let scale = (cols as f32 / 5.0).max(0.7);
    [0.45 * scale, 1.15 * scale, 1.0 * scale]
}

impl Layout {
    pub fn new(puzzle: &Puzzle, look: &Look) -> Self {
        let (board, is_hexagon, is_placed) = (puzzle.board(), puzzle.is_hexagon(), !look.places.is_empty());
        let is_hex = matches!(puzzle.setup().rule, Rule::Hex) && !is_placed;
        let (lean, row_height) = if is_hex { (0.5, HEX_ROW) } else { (0.0, 1.0) };
        let last_row = (board.rows() - 1) as f32;
        // The row that starts furthest left, and how much wider than one row the board is.
        let (leftmost, overhang) = if is_hexagon { (last_row / 2.0, 0.0) } else { (last_row, lean * last_row) };
        let has_house = look.theme == Theme::Windows && look.has_own_setting();
        let [beside, above, below] = if has_house { house_margins(board.cols()) } else { [MARGIN; 3] };
        let across = board.cols() as f32 + overhang + 2.0 * beside;
        let down = last_row * row_height + 1.0 + above + below;
        let (width, height, side) = match look.backdrop {
            Some(ratio) => {
                let width = across.max(BACKDROP_WIDTH);
                (width, width / ratio, 0.85 * (width / across).min(width / ratio / down))
            }
            None => (across, down, 1.0),
        };
        let (left, top) = ((width - across * side) / 2.0 + beside * side, (height - down * side) / 2.0 + above * side);
        let in_grid = |index| {
            let [row, col] = board.cell(index).map(f32::from);
            let (x, y) = (col + lean * (leftmost - row) + 0.5, row * row_height + 0.5);
            let is_nowhere = is_placed || (is_hexagon && board.is_beyond_hexagon(index));
            (!is_nowhere).then_some(Square { x: left + x * side, y: top + y * side, side })
        };
        let mut squares: Vec<_> = (0..board.cells().len()).map(in_grid).collect();
        for place in &look.places {
            if let Some(index) = board.index(place.cell) {
                squares[index] = Some(Square { x: place.x * width, y: place.y * height, side: place.size * width });
            }
        }
        Self { width, height, squares, is_placed, row_height, is_meshed: !is_placed && is_gear_train(puzzle) }
    }

    /// A cell's left, top, width and height, as fractions of the picture.
    pub fn bounds(&self, index: usize) -> Option<[f32; 4]> {
        let Square { x, y, side } = self.squares[index]?;
        let tall = side * self.row_height;
        Some([(x - side / 2.0) / self.width, (y - tall / 2.0) / self.height, side / self.width, tall / self.height])
    }

    /// The cell at a point given as fractions of the picture. Where lights overlap, it is the one most nearly hit.
    pub fn cell_at(&self, x: f32, y: f32) -> Option<usize> {
        let (x, y, reach) = (x * self.width, y * self.height, if self.is_placed { 0.5 + SLACK } else { 0.5 });
        self.best(|square| {
            let (right, down) = ((square.x - x).abs() / square.side, (square.y - y).abs() / square.side);
            (right <= reach && down <= reach * self.row_height).then_some(right * right + down * down)
        })
    }

    /// The nearest cell from one in a direction, which is a step of 1 along one axis. Straight ahead counts as nearer.
    pub fn neighbour(&self, from: usize, [down, right]: [f32; 2]) -> Option<usize> {
        let from = self.squares[from]?;
        self.best(|square| {
            let (x, y) = (square.x - from.x, square.y - from.y);
            let (ahead, aside) = (x * right + y * down, (x * down + y * right).abs());
            (ahead > 0.0 && aside < 3.0 * ahead).then_some(ahead + 2.0 * aside)
        })
    }

    fn best(&self, distance: impl Fn(Square) -> Option<f32>) -> Option<usize> {
        let distances =
            self.squares.iter().enumerate().filter_map(|(index, square)| Some((index, distance((*square)?)?)));
        distances.min_by(|a, b| a.1.total_cmp(&b.1)).map(|best| best.0)
    }
}
