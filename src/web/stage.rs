use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::paint::Painter;
use super::values::to_js;
use crate::error::Result;
use crate::format::puzzle::puzzle_from_json;
use crate::puzzle::Cell;
use crate::scene::{Board, Facts, Layout, Moment, Theme, View};

/// A board as it is shown, wherever it came from.
#[wasm_bindgen]
pub struct Stage {
    board: Board,
    layout: Layout,
    theme: Theme,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Outline {
    rows: usize,
    cols: usize,
    width: f32,
    height: f32,
    has_dials: bool,
    has_goal: bool,
}

#[derive(Serialize)]
struct Listed {
    cell: Cell,
    bounds: [f32; 4],
    facts: Facts,
}

#[wasm_bindgen]
impl Stage {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Stage> {
        let board = Board::still(puzzle_from_json("[[0]]")?);
        Ok(Self { layout: Layout::grid(&board.puzzle), board, theme: Theme::default() })
    }

    pub(super) fn show(&mut self, board: Board) {
        (self.layout, self.board) = (Layout::grid(&board.puzzle), board);
    }

    /// Shows a puzzle at rest.
    #[wasm_bindgen(js_name = showPuzzle)]
    pub fn show_puzzle(&mut self, puzzle: &str) -> Result<()> {
        self.show(Board::still(puzzle_from_json(puzzle)?));
        Ok(())
    }

    #[wasm_bindgen(js_name = setTheme)]
    pub fn set_theme(&mut self, theme: &str) {
        self.theme = Theme::named(theme);
    }

    pub fn outline(&self) -> JsValue {
        let (puzzle, Layout { width, height, .. }) = (&self.board.puzzle, &self.layout);
        to_js(&Outline {
            rows: puzzle.board().rows(),
            cols: puzzle.board().cols(),
            width: *width,
            height: *height,
            has_dials: puzzle.states() > 2,
            has_goal: self.board.has_picture_goal(),
        })
    }

    /// The cells within `reach` rows and columns of one, in reading order.
    pub fn cells(&self, row: u16, col: u16, reach: u16) -> JsValue {
        let around = |at: u16| at.saturating_sub(reach)..=at.saturating_add(reach);
        let listed = |cell| {
            let index = self.board.puzzle.board().index(cell)?;
            Some(Listed { cell, bounds: self.layout.bounds(index), facts: self.board.facts(index) })
        };
        to_js(&around(row).flat_map(|row| around(col).filter_map(move |col| listed([row, col]))).collect::<Vec<_>>())
    }

    /// The cell at a point given as fractions of the canvas.
    #[wasm_bindgen(js_name = cellAt)]
    pub fn cell_at(&self, x: f32, y: f32) -> JsValue {
        to_js(&self.layout.cell_at(self.board.puzzle.board(), x, y))
    }

    /// `preview` is a cell or empty.
    pub fn paint(
        &self,
        painter: &Painter,
        preview: &[u16],
        change: f32,
        wave: f32,
        is_editor: bool,
    ) -> Result<(), JsValue> {
        let moment = Moment { change, wave, preview: preview.try_into().ok(), is_editor };
        painter.paint(&self.view(painter, moment).shapes())
    }

    #[wasm_bindgen(js_name = paintGoal)]
    pub fn paint_goal(&self, painter: &Painter) -> Result<(), JsValue> {
        painter.paint(&self.view(painter, Moment::STILL).goal_shapes())
    }

    fn view(&self, painter: &Painter, moment: Moment) -> View<'_> {
        View { board: &self.board, layout: &self.layout, theme: self.theme, pixels_per_cell: painter.size, moment }
    }
}
