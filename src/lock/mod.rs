//! A puzzle that guards a secret.

mod address;

use crate::error::{Error, Quoted, Result};
use crate::format::{SALT_LEN, decode_lock, encode_lock};
use crate::puzzle::{Puzzle, check_drawable};
use crate::solve::{Findings, search};
use crate::task::{Meter, Task, race};

const MAX_COUNT: u32 = 1_000_000;

/// Text fields are empty when not given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lock {
    pub puzzle: Puzzle,
    pub title: String,
    pub theme: String,
    pub lang: String,
    /// In an iframe, the only parent origin that is told or obeyed.
    pub origin: String,
    pub terms: Terms,
    pub secret: Secret,
}

/// What a lock allows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    pub hints: u32,
    /// The board resets when this many presses have not opened it.
    pub press_limit: Option<u32>,
    /// The host may force the lock open.
    pub allow_open: bool,
}

/// What a lock gives up when it opens.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Secret {
    pub clue: String,
    /// For the host page; not shown.
    pub code: String,
    /// An http(s) or relative link onward.
    pub next: String,
}

impl Lock {
    /// Makes the lock's code, once the search has shown that the lock can be opened. `salt` must be random.
    pub fn seal(self, salt: [u8; SALT_LEN]) -> Task<Result<String>> {
        Task::new(async move {
            self.check()?;
            if !matches!(self.theme.as_str(), "" | "lockbox" | "neon" | "contrast") {
                return Err(Error::field(
                    "theme",
                    format_args!("{} is not one of lockbox, neon, contrast", Quoted(&self.theme)),
                ));
            }
            let code = encode_lock(&self, salt)?;
            self.check_opens().await?;
            Ok(code)
        })
    }

    /// Reads a lock code, secret and all.
    pub fn from_code(code: &str) -> Result<Self> {
        let lock = decode_lock(code)?;
        // Anyone can make a code, so one that decrypts has not been vetted.
        lock.check()?;
        Ok(lock)
    }

    fn check(&self) -> Result<()> {
        check_drawable(self.puzzle.board())?;
        if self.puzzle.is_solved() {
            return Err(Error::field("puzzle", "it is already solved, so the lock would start open"));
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
                return Err(Error::field(field, format_args!("too long: the limit is {limit} characters")));
            }
        }
        for (field, count) in [("hints", self.terms.hints), ("pressLimit", self.terms.press_limit.unwrap_or(0))] {
            if count > MAX_COUNT {
                return Err(Error::field(field, "too high: the limit is 1,000,000"));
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
            None => Err(Error::field("puzzle", "it is unsolvable, so the lock could never open")),
            Some((bound, _)) if bound > limit => Err(Error::field(
                "pressLimit",
                format_args!("{limit} is below the minimum: the puzzle needs at least {bound} presses"),
            )),
            Some(_) => Ok(()),
        }
    }
}
