//! Playing and showing a board that is no lock's. It takes the board reader, which the lock's own script leaves out.

use wasm_bindgen::prelude::*;

use super::session::Session;
use super::stage::Stage;
use crate::error::Result;
use crate::format::puzzle::puzzle_from_json;
use crate::scene::Board;
use crate::session;

#[wasm_bindgen]
impl Session {
    pub fn play(puzzle: &str) -> Result<Session> {
        Ok(Self(session::Session::play(puzzle_from_json(puzzle)?)?))
    }
}

#[wasm_bindgen]
impl Stage {
    /// Shows a puzzle at rest.
    #[wasm_bindgen(js_name = showPuzzle)]
    pub fn show_puzzle(&mut self, puzzle: &str) -> Result<()> {
        self.show(Board::still(puzzle_from_json(puzzle)?));
        Ok(())
    }

    /// Shows a puzzle's goal in the place of its lights.
    #[wasm_bindgen(js_name = showGoal)]
    pub fn show_goal(&mut self, puzzle: &str) -> Result<()> {
        self.show(Board::of_goal(puzzle_from_json(puzzle)?));
        Ok(())
    }

    /// Marks the wires of a switch on the board that is shown.
    pub fn select(&mut self, row: u16, col: u16) {
        self.board.select([row, col]);
    }
}
