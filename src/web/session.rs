use wasm_bindgen::prelude::*;

use super::stage::Stage;
use super::values::{placements, to_js};
use crate::error::Result;
use crate::format::saves;
use crate::lock::{Art, Lock};
use crate::session::{self, Action};
use crate::solve::is_quick_to_walk;

/// Each action is one call, and returns the status after it.
#[wasm_bindgen]
pub struct Session(pub(super) session::Session);

#[derive(serde::Serialize)]
struct Labels<'a> {
    title: &'a str,
    theme: &'a str,
    lang: &'a str,
    origin: &'a str,
    words: &'a str,
    art: &'a Art,
    sound: bool,
}

#[wasm_bindgen]
impl Session {
    pub fn lock(code: &str) -> Result<Session> {
        Ok(Self(session::Session::of_lock(Lock::from_code(code)?)))
    }

    /// What a lock tells from the start; nothing in free play.
    pub fn labels(&self) -> JsValue {
        to_js(&self.0.lock().map(|lock| Labels {
            title: &lock.title,
            theme: &lock.theme,
            lang: &lock.lang,
            origin: &lock.origin,
            words: &lock.words,
            art: &lock.art,
            sound: lock.sound,
        }))
    }

    /// Whether a lock's hints are optimal without the whole solver.
    #[wasm_bindgen(js_name = isLight)]
    pub fn is_light(&self) -> bool {
        self.0.lock().is_some_and(|lock| lock.terms.hints == 0 || is_quick_to_walk(&lock.puzzle))
    }

    pub fn picture(&self) -> JsValue {
        to_js(&self.0.picture())
    }

    /// Whether a host's own art suits this puzzle. It comes in pieces, as a JSON reader would be a tenth of the lock's
    /// script. `colours` has each name and then its colour, and `places` a row, column, x, y and size for each.
    #[wasm_bindgen(js_name = checkArt)]
    pub fn check_art(
        &self,
        lights: Vec<String>,
        backdrop: String,
        places: &[f32],
        colours: Vec<String>,
        font: String,
    ) -> Result<()> {
        let colours = colours.as_chunks().0.iter().map(|[name, colour]| (name.clone(), colour.clone())).collect();
        let art = Art { lights, backdrop, places: placements(places), colours, font };
        art.check_names()?;
        art.check(self.0.start())
    }

    pub fn start(&self) -> JsValue {
        to_js(self.0.start())
    }

    pub fn status(&self) -> JsValue {
        to_js(&self.0.status())
    }

    fn act(&mut self, action: Action) -> Result<JsValue> {
        self.0.act(action)?;
        Ok(self.status())
    }

    pub fn press(&mut self, row: u16, col: u16) -> Result<JsValue> {
        self.act(Action::Press([row, col]))
    }

    pub fn undo(&mut self) -> Result<JsValue> {
        self.act(Action::Undo)
    }

    pub fn redo(&mut self) -> Result<JsValue> {
        self.act(Action::Redo)
    }

    pub fn reset(&mut self) -> Result<JsValue> {
        self.act(Action::Reset)
    }

    #[wasm_bindgen(js_name = newGame)]
    pub fn new_game(&mut self) -> Result<JsValue> {
        self.act(Action::NewGame)
    }

    pub fn hint(&mut self) -> Result<JsValue> {
        self.act(Action::Hint)
    }

    #[wasm_bindgen(js_name = showAnswer)]
    pub fn show_answer(&mut self, shows: bool) -> Result<JsValue> {
        self.act(Action::ShowAnswer(shows))
    }

    #[wasm_bindgen(js_name = showMinimum)]
    pub fn show_minimum(&mut self, shows: bool) -> Result<JsValue> {
        self.act(Action::ShowMinimum(shows))
    }

    pub fn challenge(&mut self, challenge: bool) -> Result<JsValue> {
        self.act(Action::Challenge(challenge))
    }

    pub fn open(&mut self) -> Result<JsValue> {
        self.act(Action::ForceOpen)
    }

    pub fn restore(&mut self, progress: &str) -> Result<JsValue> {
        self.act(Action::Restore(progress))
    }

    pub fn load(&mut self, saves: &str) -> Result<JsValue> {
        self.act(Action::Load(saves))
    }

    /// The puzzle of the status's question, for a job, which may run in another instance.
    pub fn question(&self) -> String {
        self.0.in_question().map(session::pack_question).unwrap_or_default()
    }

    pub fn learn(&mut self, question: u32, findings: &[u8], is_last: bool) -> JsValue {
        self.0.learn(question, findings, is_last);
        self.status()
    }

    #[wasm_bindgen(js_name = showOn)]
    pub fn show_on(&self, stage: &mut Stage) {
        stage.show(self.0.board());
    }
}

/// Whether a storage key holds a game of the puzzle or room that `progress` is of.
#[wasm_bindgen(js_name = holdsSave)]
pub fn holds_save(saves: &str, progress: &str) -> bool {
    saves::find(saves, progress).is_some()
}

/// What a storage key holds, with this progress in it.
#[wasm_bindgen(js_name = withSave)]
pub fn with_save(saves: &str, progress: &str) -> String {
    saves::with(saves, progress)
}
