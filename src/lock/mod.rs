//! A puzzle that guards a secret.

mod address;
mod code;
mod file;
mod model;

pub use code::SALT_LEN;
#[cfg(feature = "web")]
pub(crate) use file::lock_from_json;
pub use model::{Lock, Secret, Terms};

use crate::error::{Error, Fault, Result};
use crate::puzzle::check_drawable;
use crate::solve::{Findings, search};
use crate::task::{Meter, Task, race};

const MAX_COUNT: u32 = 1_000_000;

impl Lock {
    /// Makes the lock's code, once the search has shown that the lock can be opened. `salt` must be random.
    pub fn seal(self, salt: [u8; SALT_LEN]) -> Task<Result<String>> {
        Task::new(async move {
            self.check()?;
            if !matches!(self.theme.as_str(), "" | "lockbox" | "neon" | "contrast") {
                return Err(Error::field(
                    "theme",
                    Fault::UnknownName { text: self.theme.as_str().into(), names: "lockbox, neon, contrast" },
                ));
            }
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

    fn check(&self) -> Result<()> {
        check_drawable(self.puzzle.board())?;
        if self.puzzle.is_solved() {
            return Err(Error::field("puzzle", Fault::AlreadySolved));
        }
        let Secret { clue, code, next } = &self.secret;
        for (field, text, limit) in [
            ("title", &self.title, 200),
            ("clue", clue, 2000),
            ("code", code, 200),
            ("next", next, 2000),
            ("lang", &self.lang, 35),
            ("origin", &self.origin, 300),
        ] {
            if text.chars().nth(limit).is_some() {
                return Err(Error::field(field, Fault::TooLong { limit }));
            }
        }
        for (field, count) in [("hints", self.terms.hints), ("pressLimit", self.terms.press_limit.unwrap_or(0))] {
            if count > MAX_COUNT {
                return Err(Error::field(field, Fault::TooHigh));
            }
        }
        address::check_link(next)?;
        address::check_origin(&self.origin)
    }

    /// Searches only until it is clear whether some solution fits the press limit.
    async fn check_opens(&self) -> Result<()> {
        let (findings, meter) = (Findings::default(), Meter::default());
        let limit = self.terms.press_limit.unwrap_or(u32::MAX);
        let is_clear = || findings.range().is_some_and(|(bound, count)| count <= limit || bound > limit);
        let wait =
            std::future::poll_fn(|_| if is_clear() { std::task::Poll::Ready(()) } else { std::task::Poll::Pending });
        race(search(&self.puzzle, &findings, &meter), wait).await;
        match findings.range() {
            None => Err(Error::field("puzzle", Fault::Unsolvable)),
            Some((bound, _)) if bound > limit => {
                Err(Error::field("pressLimit", Fault::LimitBelowMinimum { limit, minimum: bound }))
            }
            Some(_) => Ok(()),
        }
    }
}
