//! What a page is told of a room. `www/lib/room/types.js` mirrors it.

use serde::Serialize;

use super::clock::Time;
use super::code::seal_lock;
use super::model::{Entry, Guard, Spot};
use super::play::Play;
use crate::format::bytes::{to_marked_text, to_text};
use crate::lock::{Lock, Picture};

/// What never changes, and is no secret.
#[derive(Debug, Serialize)]
pub(crate) struct Plan<'a> {
    /// The fingerprint as URL-safe text: it names the room for as long as its progress fits.
    pub key: String,
    pub title: &'a str,
    pub intro: &'a str,
    pub lang: &'a str,
    pub theme: &'a str,
    pub words: &'a str,
    pub backdrop: &'a str,
    pub seconds: Option<u32>,
    pub locks: Vec<Sign<'a>>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Sign<'a> {
    pub id: &'a str,
    pub name: &'a str,
    pub barred: &'a str,
    pub needs: &'a [usize],
    pub spot: Option<Spot>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Status<'a> {
    pub started: bool,
    pub team: &'a str,
    pub locks: Vec<State>,
    pub presses: u32,
    pub hints: u32,
    pub wrong_answers: u32,
    /// Only once every lock is open.
    pub ending: Option<Ending<'a>>,
    pub progress: &'a str,
    /// Goes up at each change.
    pub revision: u32,
    /// Goes up at each change of more than the clock.
    pub moves: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum State {
    Waiting,
    Ready,
    Open,
}

#[derive(Debug, Serialize)]
pub(crate) struct Ending<'a> {
    pub text: &'a str,
    pub code: &'a str,
}

/// A lock that is ready, seen close up: a question, or a lock code with what that code sets for itself.
#[derive(Debug, Default, Serialize)]
pub(crate) struct Challenge<'a> {
    pub intro: &'a str,
    pub question: &'a str,
    pub code: Option<String>,
    pub title: &'a str,
    pub theme: &'a str,
    pub lang: &'a str,
    /// A sealed text is empty here, which still tells that the room's does not stand in for it.
    pub words: String,
}

#[derive(Debug, Serialize)]
pub(crate) struct Hints<'a> {
    pub given: &'a [String],
    pub left: usize,
}

/// What an open lock has given up.
#[derive(Debug, Serialize)]
pub(crate) struct Note<'a> {
    pub clue: &'a str,
    pub reward: &'a str,
    pub picture: Option<&'a Picture>,
    pub next: &'a str,
    /// The lock's sealed words, as a JSON object.
    pub words: String,
}

fn sign(entry: &Entry) -> Sign<'_> {
    let Entry { id, name, barred, needs, spot, .. } = entry;
    let name = entry.lock().filter(|_| name.is_empty()).map_or(name, |lock| &lock.title);
    Sign { id, name, barred, needs, spot: *spot }
}

impl Play {
    pub fn plan(&self) -> Plan<'_> {
        let room = &self.room;
        Plan {
            key: to_marked_text("", &room.fingerprint),
            title: &room.title,
            intro: &room.intro,
            lang: &room.lang,
            theme: &room.theme,
            words: &room.words,
            backdrop: &room.backdrop,
            seconds: room.seconds,
            locks: room.entries.iter().map(sign).collect(),
        }
    }

    pub fn status(&self) -> Status<'_> {
        let tries = &self.visit.tries;
        let state = |index: usize| match () {
            _ if tries[index].is_open => State::Open,
            _ if self.is_ready(index) => State::Ready,
            _ => State::Waiting,
        };
        let ending = Ending { text: &self.room.ending, code: &self.room.code };
        Status {
            started: self.visit.is_started,
            team: &self.visit.team,
            locks: (0..tries.len()).map(state).collect(),
            presses: tries.iter().map(|attempt| attempt.count()).fold(0, u32::saturating_add),
            hints: tries.iter().map(|attempt| attempt.played.hints_used).fold(0, u32::saturating_add),
            wrong_answers: self.visit.wrong_answers,
            ending: tries.iter().all(|attempt| attempt.is_open).then_some(ending),
            progress: &self.progress,
            revision: self.revision,
            moves: self.moves,
        }
    }

    /// In milliseconds.
    pub fn elapsed(&self, now: Time) -> u32 {
        self.seen.elapsed(now)
    }

    pub fn challenge(&self, index: usize) -> Option<Challenge<'_>> {
        let entry = self.room.entries.get(index).filter(|_| self.is_ready(index))?;
        let intro = &entry.intro;
        Some(match &entry.guard {
            Guard::Question(question) => Challenge { intro, question: &question.text, ..Challenge::default() },
            Guard::Puzzle(lock) => {
                let (version, bytes) = seal_lock(entry, &self.room.fingerprint)?.ok()?;
                let (code, Lock { title, theme, lang, .. }) = (Some(to_text(version, &bytes)), &**lock);
                Challenge { intro, question: "", code, title, theme, lang, words: lock.words_with_blanks() }
            }
        })
    }

    pub fn question_hints(&self, index: usize) -> Hints<'_> {
        let hints = self.room.entries.get(index).and_then(Entry::question).map_or(&[][..], |question| &question.hints);
        let used = self.visit.tries.get(index).map_or(0, |attempt| attempt.played.hints_used as usize);
        // The author may have taken some away since.
        let (given, left) = hints.split_at(used.min(hints.len()));
        Hints { given, left: left.len() }
    }

    /// The progress for the element that plays this puzzle, while it is shut.
    pub fn progress_of(&self, index: usize) -> Option<String> {
        Some(self.game(index, self.visit.tries.get(index).filter(|attempt| !attempt.is_open)?)?.progress())
    }

    pub fn note(&self, index: usize) -> Option<Note<'_>> {
        self.visit.tries.get(index).filter(|attempt| attempt.is_open)?;
        Some(match &self.room.entries[index].guard {
            Guard::Question(question) => Note {
                clue: &question.clue,
                reward: "",
                picture: question.picture.as_ref(),
                next: "",
                words: "{}".into(),
            },
            Guard::Puzzle(lock) => Note {
                clue: &lock.secret.clue,
                reward: &lock.secret.reward,
                picture: lock.picture.as_ref(),
                next: &lock.secret.next,
                words: serde_json::to_string(&lock.secret.words).ok()?,
            },
        })
    }
}
