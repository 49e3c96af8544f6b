use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::HtmlImageElement;

use super::paint::{Painter, Pictures, ratio};
use super::values::{placements, to_js};
use crate::error::Result;
use crate::generate::blank_board;
use crate::puzzle::{Cell, Puzzle, Setup};
use crate::scene::{Board, Facts, Layout, Look, Moment, Theme, View};

/// A board as it is shown, wherever it came from.
#[wasm_bindgen]
pub struct Stage {
    pub(super) board: Board,
    layout: Layout,
    look: Look,
    pictures: Pictures,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Outline {
    rows: usize,
    cols: usize,
    width: f32,
    height: f32,
    has_dials: bool,
    count_from: u8,
    has_goal: bool,
    is_placed: bool,
    is_hex: bool,
    is_hexagon: bool,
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
        let board = Board::still(Puzzle::new(Setup::new(blank_board(1, 1)?))?);
        Ok(Self { board, layout: Layout::default(), look: Look::default(), pictures: Pictures::default() })
    }

    pub(super) fn show(&mut self, board: Board) {
        (self.layout, self.board) = (Layout::new(&board.puzzle, &self.look), board);
    }

    /// Sets the look of the next board shown. `places` has a row, column, x, y and size for each.
    pub fn dress(&mut self, theme: &str, backdrop: Option<HtmlImageElement>, places: &[f32]) {
        let places = placements(places);
        self.look =
            Look { theme: Theme::named(theme), backdrop: backdrop.as_ref().map(ratio), places, ..Look::default() };
        self.pictures = Pictures { backdrop, ..Pictures::default() };
    }

    #[wasm_bindgen(js_name = dressState)]
    pub fn dress_state(&mut self, state: usize, picture: HtmlImageElement) {
        if let Some(slot) = self.pictures.lights.get_mut(state) {
            (*slot, self.look.pictured[state]) = (Some(picture), true);
        }
    }

    pub fn outline(&self) -> JsValue {
        let (puzzle, Layout { width, height, .. }) = (&self.board.puzzle, &self.layout);
        to_js(&Outline {
            rows: puzzle.board().rows(),
            cols: puzzle.board().cols(),
            width: *width,
            height: *height,
            has_dials: puzzle.states() > 2,
            count_from: puzzle.setup().count_from,
            is_placed: self.layout.is_placed,
            is_hex: self.layout.row_height < 1.0,
            is_hexagon: puzzle.is_hexagon(),
            has_goal: self.board.has_picture_goal(),
        })
    }

    /// The cells within `reach` rows and columns of one, in reading order.
    pub fn cells(&self, row: u16, col: u16, reach: u16) -> JsValue {
        let grid = &self.board.before;
        let around = |at: u16, len: usize| at.saturating_sub(reach)..=at.saturating_add(reach).min(len as u16);
        let listed = |cell| {
            let index = grid.index(cell)?;
            Some(Listed { cell, bounds: self.layout.bounds(index)?, facts: self.board.facts(index) })
        };
        to_js(
            &around(row, grid.rows())
                .flat_map(|row| around(col, grid.cols()).filter_map(move |col| listed([row, col])))
                .collect::<Vec<_>>(),
        )
    }

    /// The cell at a point given as fractions of the canvas.
    #[wasm_bindgen(js_name = cellAt)]
    pub fn cell_at(&self, x: f32, y: f32) -> JsValue {
        to_js(&self.layout.cell_at(x, y).map(|index| self.board.before.cell(index)))
    }

    /// The nearest cell from one in a direction.
    pub fn neighbour(&self, row: u16, col: u16, down: f32, right: f32) -> JsValue {
        let grid = &self.board.before;
        to_js(
            &grid.index([row, col]).and_then(|from| self.layout.neighbour(from, [down, right])).map(|to| grid.cell(to)),
        )
    }

    /// `preview` is a cell or empty. Returns 0 if the picture is still, 1 if it flickers, and 2 if it is changing.
    pub fn paint(
        &self,
        painter: &Painter,
        preview: &[u16],
        age: f32,
        is_win: bool,
        time: f32,
        is_editor: bool,
    ) -> Result<u8, JsValue> {
        let view = self.view(painter, Moment { age, is_win, time, preview: preview.try_into().ok(), is_editor });
        painter.paint(&view.shapes(), &self.pictures)?;
        Ok(view.motion() as u8)
    }

    #[wasm_bindgen(js_name = paintGoal)]
    pub fn paint_goal(&self, painter: &Painter) -> Result<(), JsValue> {
        painter.paint(&self.view(painter, Moment::STILL).goal_shapes(), &self.pictures)
    }

    fn view(&self, painter: &Painter, moment: Moment) -> View<'_> {
        View { board: &self.board, layout: &self.layout, look: &self.look, pixels_per_cell: painter.size, moment }
    }
}
