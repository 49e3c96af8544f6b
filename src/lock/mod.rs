//! A puzzle that guards a secret.

pub(crate) mod address;
mod art;
pub(crate) mod code;
pub(crate) mod file;
mod model;
#[cfg(test)]
mod tests;
mod words;

pub use art::{Art, Picture, Placement};
pub use code::SALT_LEN;
pub use model::{Lock, SealedWords, Secret, Terms};

use serde_json::value::RawValue;

use crate::error::{Error, Fault, Result};
use crate::puzzle::check_drawable;
use crate::solve::{Findings, search};
use crate::task::{Meter, Task, watch};

const THEMES: &str = "lockbox, neon, contrast, bare, candles, windows";
const MAX_COUNT: u32 = 1_000_000;

/// Checked only on sealing, so that a code with a later release's theme still opens.
pub(crate) fn check_theme(theme: &str) -> Result<()> {
    if theme.is_empty() { Ok(()) } else { check_name("theme", theme, THEMES) }
}

fn check_name(field: &'static str, name: &str, names: &'static str) -> Result<()> {
    if names.split(',').any(|known| known.trim_ascii() == name) {
        return Ok(());
    }
    Err(Error::field(field, Fault::UnknownName { text: name.into(), names }))
}

/// A page could not open a lock whose words it cannot parse.
fn check_words(words: &str) -> Result<()> {
    let is_object = serde_json::from_str::<&RawValue>(words).is_ok_and(|json| json.get().starts_with('{'));
    if is_object || words.is_empty() { Ok(()) } else { Err(Error::field("words", Fault::NotAnObject)) }
}

/// Each is a field's name, its text, and the most characters that it may have.
pub(crate) fn check_lengths(texts: &[(&'static str, &str, usize)]) -> Result<()> {
    let too_long = texts.iter().find(|(_, text, limit)| text.chars().nth(*limit).is_some());
    too_long.map_or(Ok(()), |&(field, _, limit)| Err(Error::field(field, Fault::TooLong { limit })))
}

impl Lock {
    /// Makes the lock's code, once the search has shown that the lock can be opened. `salt` must be random.
    pub fn seal(mut self, salt: [u8; SALT_LEN]) -> Task<Result<String>> {
        Task::new(async move {
            self.hide_words();
            self.check()?;
            self.check_names()?;
            check_words(&self.words)?;
            let code = code::encode(&self, salt)?;
            self.check_opens().await?;
            Ok(code)
        })
    }

    /// Reads a lock code, secret and all.
    pub fn from_code(code: &str) -> Result<Self> {
        let lock = code::decode(code)?;
        // Anyone can make a code, so one that decrypts has not been vetted.
        lock.check()?;
        Ok(lock)
    }

    pub(crate) fn check_names(&self) -> Result<()> {
        check_theme(&self.theme)?;
        self.art.check_names()
    }

    pub(crate) fn check(&self) -> Result<()> {
        check_drawable(self.puzzle.board())?;
        if self.puzzle.is_solved() {
            return Err(Error::field("puzzle", Fault::AlreadySolved));
        }
        let Secret { clue, reward, code, next, words } = &self.secret;
        let (src, alt) = self.picture.as_ref().map_or(("", ""), |picture| (&picture.src, &picture.alt));
        check_lengths(&[
            ("title", self.title.as_str(), 200),
            ("clue", clue, 2000),
            ("reward", reward, 200),
            ("code", code, 200),
            ("next", next, 2000),
            ("lang", &self.lang, 35),
            ("origin", &self.origin, 300),
            ("words", &self.words, 20_000),
            ("words", words.unlocked.as_deref().unwrap_or_default(), 20_000),
            ("words", words.next.as_deref().unwrap_or_default(), 20_000),
            ("picture", alt, 2000),
        ])?;
        for (field, count) in [("hints", self.terms.hints), ("pressLimit", self.terms.press_limit.unwrap_or(0))] {
            if count > MAX_COUNT {
                return Err(Error::field(field, Fault::TooHigh));
            }
        }
        address::check_link(next)?;
        address::check_origin(&self.origin)?;
        address::check_picture("picture", src)?;
        self.art.check(&self.puzzle)
    }

    /// Searches only until it is clear whether some solution fits the press limit.
    pub(crate) async fn check_opens(&self) -> Result<()> {
        let (findings, meter) = (Findings::default(), Meter::default());
        let limit = self.terms.press_limit.unwrap_or(u32::MAX);
        let is_clear = || findings.range().is_some_and(|(bound, count)| count <= limit || bound > limit);
        watch(search(&self.puzzle, &findings, &meter), &mut || !is_clear()).await;
        match findings.range() {
            None => Err(Error::field("puzzle", Fault::Unsolvable)),
            Some((bound, _)) if bound > limit => {
                Err(Error::field("pressLimit", Fault::LimitBelowMinimum { limit, minimum: bound }))
            }
            Some(_) => Ok(()),
        }
    }
}
