//! What makes a room sound, and sealing one that is.

use super::code;
use super::model::{Guard, Room, Spot};
use crate::error::{Error, Result, RoomFault};
use crate::lock::address::check_picture;
use crate::lock::{SALT_LEN, check_lengths, check_theme};
use crate::task::Task;

const MOST_HINTS: usize = 5;

impl Room {
    /// Makes the room's code, once every lock has been shown to open. `on_lock` hears which is being searched.
    pub fn seal(self, salt: [u8; SALT_LEN], on_lock: impl Fn(usize) + 'static) -> Task<Result<String>> {
        Task::new(async move {
            self.check()?;
            check_theme(&self.theme)?;
            for (index, entry) in self.entries.iter().enumerate() {
                let Some(lock) = entry.lock() else { continue };
                on_lock(index);
                let result = lock.check_names().and(lock.check_opens().await);
                result.map_err(|error| error.in_lock(index, &entry.id))?;
            }
            code::encode(&self, salt)
        })
    }

    pub fn from_code(code: &str) -> Result<Self> {
        let room = code::decode(code)?;
        // Anyone can make a code, so one that decrypts has not been vetted.
        room.check()?;
        Ok(room)
    }

    fn check(&self) -> Result<()> {
        check_lengths(&[
            ("title", &self.title, 200),
            ("intro", &self.intro, 5000),
            ("lang", &self.lang, 35),
            ("words", &self.words, 20_000),
            ("ending", &self.ending, 5000),
            ("code", &self.code, 200),
        ])?;
        check_picture("backdrop", &self.backdrop)?;
        let check = |index| self.check_entry(index).map_err(|error| error.in_lock(index, &self.entries[index].id));
        (0..self.entries.len()).try_for_each(check)
    }

    fn check_entry(&self, index: usize) -> Result<()> {
        let entry = &self.entries[index];
        check_lengths(&[
            ("id", &entry.id, 100),
            ("name", &entry.name, 200),
            ("intro", &entry.intro, 2000),
            ("barred", &entry.barred, 2000),
        ])?;
        if self.awaited_by(index)[index] {
            return Err(Error::field("needs", RoomFault::NeedsCircle));
        }
        if entry.spot.is_some_and(|spot| !is_on_backdrop(spot)) {
            return Err(Error::field("spot", RoomFault::BadSpot));
        }
        match &entry.guard {
            Guard::Puzzle(lock) => lock.check(),
            Guard::Question(question) if question.answers.is_empty() => {
                Err(Error::field("answers", RoomFault::NoAnswer))
            }
            Guard::Question(question) if question.hints.len() > MOST_HINTS => {
                Err(Error::field("hints", RoomFault::TooManyHints))
            }
            Guard::Question(question) => {
                question.hints.iter().try_for_each(|hint| check_lengths(&[("hints", hint, 2000)]))?;
                let (src, alt) = question.picture.as_ref().map_or(("", ""), |picture| (&picture.src, &picture.alt));
                check_picture("picture", src)?;
                check_lengths(&[
                    ("question", &question.text, 2000),
                    ("clue", &question.clue, 2000),
                    ("picture", alt, 2000),
                ])
            }
        }
    }
}

fn is_on_backdrop(Spot { x, y, width, height }: Spot) -> bool {
    // Rounded fractions may add up to a little over 1.
    [(x, width), (y, height)]
        .iter()
        .all(|&(start, length)| (0.0..1.0).contains(&start) && length > 0.0 && start + length <= 1.01)
}
