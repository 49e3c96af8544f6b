use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::paint::Painter;
use super::{json, puzzle, to_js};
use crate::error::{Error, Result};
use crate::format::Fields;
use crate::game::{Game, Press};
use crate::lock::{Lock, Secret};
use crate::luck::chance_of_luck;
use crate::puzzle::{Cell, Grid, check_drawable};
use crate::scene::{MARGIN, View, cell_at};
use crate::solve::{Outcome, Solution};

/// A game, with what the solver has said about it and what it takes to draw it.
#[wasm_bindgen]
pub struct Board {
    game: Game,
    lock: Option<Lock>,
    outcome: Outcome,
    shows_answer: bool,
    /// The lights before the last change, and the cell that was pressed.
    before: Grid,
    pressed: Option<Cell>,
}

/// `Status` in `www/lib/element/session.js`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Status<'a> {
    count: u32,
    solved: bool,
    won: bool,
    forced: bool,
    can_undo: bool,
    redo: Option<Cell>,
    hint: Option<Cell>,
    hints_used: u32,
    hints_left: Option<u32>,
    presses_left: Option<u32>,
    lights: &'a Grid,
    outcome: &'a Outcome,
    shows_answer: bool,
    secret: Option<&'a Secret>,
    progress: String,
}

#[wasm_bindgen]
impl Board {
    pub fn play(input: JsValue) -> Result<Board> {
        let puzzle = puzzle(input)?;
        check_drawable(puzzle.board())?;
        Ok(Self::new(Game::new(puzzle, None), None))
    }

    pub fn lock(code: &str) -> Result<Board> {
        let lock = Lock::from_code(code)?;
        Ok(Self::new(Game::new(lock.puzzle.clone(), Some(lock.terms)), Some(lock)))
    }

    fn new(game: Game, lock: Option<Lock>) -> Self {
        Self {
            before: game.lights().clone(),
            game,
            lock,
            outcome: Outcome::Unknown,
            shows_answer: false,
            pressed: None,
        }
    }

    /// The lock's title, theme, language and origin; nothing in free play.
    pub fn labels(&self) -> JsValue {
        to_js(&self.lock.as_ref().map(|lock| [&lock.title, &lock.theme, &lock.lang, &lock.origin]))
    }

    pub fn start(&self) -> JsValue {
        to_js(self.game.start())
    }

    pub fn now(&self) -> JsValue {
        to_js(self.game.now())
    }

    pub fn status(&self) -> JsValue {
        let game = &self.game;
        to_js(&Status {
            count: game.count(),
            solved: game.is_solved(),
            won: game.is_won(),
            forced: game.is_forced(),
            can_undo: game.can_undo(),
            redo: game.next_redo(),
            hint: game.hint(),
            hints_used: game.hints_used(),
            hints_left: game.hints_left(),
            presses_left: game.presses_left(),
            lights: game.lights(),
            outcome: &self.outcome,
            shows_answer: self.shows_answer,
            secret: self.lock.as_ref().filter(|_| game.is_won()).map(|lock| &lock.secret),
            progress: game.progress(),
        })
    }

    #[wasm_bindgen(js_name = isButton)]
    pub fn is_button(&self, row: u16, col: u16) -> bool {
        self.game.lights().index([row, col]).is_some_and(|index| self.game.now().is_button(index))
    }

    /// Returns the count that the press made, which is more than the game's if it hit the limit; 0 if it was ignored.
    pub fn press(&mut self, row: u16, col: u16, is_redo: bool) -> Result<u32> {
        let (before, count) = (self.game.lights().clone(), self.game.count() + 1);
        match if is_redo { self.game.redo() } else { self.game.press([row, col])? } {
            Press::Ignored => return Ok(0),
            Press::Made => self.changed(before, Some(([row, col], 1))),
            Press::LimitReached => self.changed(before, None),
        }
        Ok(count)
    }

    pub fn undo(&mut self) -> bool {
        let before = self.game.lights().clone();
        let undone = self.game.undo();
        undone.inspect(|&cell| self.changed(before, Some((cell, self.game.now().states() - 1)))).is_some()
    }

    pub fn reset(&mut self) {
        let before = self.game.lights().clone();
        self.game.reset();
        self.changed(before, None);
    }

    pub fn restore(&mut self, progress: &str) -> Result<()> {
        let before = self.game.lights().clone();
        self.game.restore(progress)?;
        self.changed(before, None);
        Ok(())
    }

    #[wasm_bindgen(js_name = forceOpen)]
    pub fn force_open(&mut self) -> Result<()> {
        self.before = self.game.lights().clone();
        self.game.force_open()
    }

    fn changed(&mut self, before: Grid, press: Option<(Cell, u8)>) {
        let known = std::mem::replace(&mut self.outcome, Outcome::Unknown);
        match press {
            Some((cell, times)) => self.outcome = known.after_press(self.game.now(), cell, times),
            None if before == *self.game.lights() => self.outcome = known,
            None => {}
        }
        (self.before, self.pressed) = (before, press.map(|press| press.0));
    }

    /// Takes in the solver's Result for the board as it is now.
    pub fn learn(&mut self, result: JsValue) -> Result<()> {
        let result = json(result)?;
        let fields = Fields::new(&result, "the result", "status, count, lowerBound, presses, nearest")?;
        let (count, lower_bound) = (fields.count("count")?.unwrap_or(0), fields.count("lowerBound")?.unwrap_or(0));
        let outcome = match (fields.digits("presses")?, fields.digits("nearest")?) {
            (Some(grid), _) | (_, Some(grid)) if grid.cells().len() != self.before.cells().len() => {
                return Err(Error::input("the result is for another board"));
            }
            (Some(presses), _) => Solution { presses, count, lower_bound }.into(),
            (_, Some(nearest)) => Outcome::Unsolvable { nearest },
            _ => Outcome::Unknown,
        };
        self.outcome = std::mem::replace(&mut self.outcome, Outcome::Unknown).merged(outcome);
        Ok(())
    }

    #[wasm_bindgen(js_name = takeHint)]
    pub fn take_hint(&mut self) {
        if let Some(solution) = self.outcome.solution() {
            self.game.take_hint(&solution.presses);
        }
    }

    #[wasm_bindgen(js_name = showAnswer)]
    pub fn show_answer(&mut self, shows: bool) {
        self.shows_answer = shows && self.lock.is_none();
    }

    #[wasm_bindgen(js_name = chanceOfLuck)]
    pub fn chance_of_luck(&self, press_limit: Option<u32>) -> f64 {
        chance_of_luck(self.game.start(), press_limit)
    }

    pub fn margin() -> f32 {
        MARGIN
    }

    /// The cell at a point given as fractions of the canvas.
    #[wasm_bindgen(js_name = cellAt)]
    pub fn cell_at(&self, x: f32, y: f32) -> JsValue {
        to_js(&cell_at(self.game.lights(), x, y))
    }

    /// `preview` is a cell or empty. `change` and `wave` are how far the two animations have got, from 0 to 1.
    pub fn paint(
        &self,
        painter: &Painter,
        preview: &[u16],
        change: f32,
        wave: f32,
        is_editor: bool,
    ) -> Result<(), JsValue> {
        let (puzzle, lights) = (self.game.now(), self.game.lights());
        let mut thrown = vec![0; puzzle.cell_count()];
        for index in self.game.history().filter_map(|cell| lights.index(cell)) {
            thrown[index] = (thrown[index] + 1) % puzzle.states();
        }
        let mut marks = vec![0; puzzle.cell_count()];
        if let Some(solution) = self.outcome.solution().filter(|_| self.shows_answer) {
            marks.copy_from_slice(solution.presses.cells());
        } else if let Some(hint) = self.game.hint().and_then(|cell| lights.index(cell)) {
            marks[hint] = 1;
        }
        let view = View {
            before: &self.before,
            change,
            pressed: self.pressed,
            thrown: &thrown,
            preview: preview.try_into().ok().filter(|_| !self.game.is_won()),
            marks: &marks,
            nearest: if let Outcome::Unsolvable { nearest } = &self.outcome { Some(nearest) } else { None },
            wave,
            is_editor,
            ..View::still(puzzle, painter.theme, painter.size)
        };
        painter.paint(&view.shapes())
    }

    #[wasm_bindgen(js_name = paintGoal)]
    pub fn paint_goal(&self, painter: &Painter) -> Result<(), JsValue> {
        let mut goal = self.game.start().clone();
        goal.set_to_goal();
        painter.paint(&View::still(&goal, painter.theme, painter.size).shapes())
    }
}
