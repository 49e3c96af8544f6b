//! What a team has done in a room, and its stored form.

use super::clock::{Clock, Time};
use super::code::MARK;
use super::model::MOST_LOCKS;
use crate::format::Progress;
use crate::format::bytes::{Reader, Writer, from_marked_text, to_marked_text};

/// SCORM 1.2 keeps this many characters for a learner.
pub(super) const MAX_LEN: usize = 4096;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Visit {
    pub fingerprint: [u8; 8],
    pub is_started: bool,
    pub clock: Clock,
    pub team: String,
    pub tries: Vec<Try>,
}

/// What has been done to one lock.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Try {
    pub is_open: bool,
    /// Presses that count but are no longer listed, such as all those of an open lock.
    pub unlisted: u32,
    pub played: Progress,
}

impl Try {
    pub fn count(&self) -> u32 {
        self.unlisted.saturating_add(self.played.presses.len() as u32)
    }

    /// Lists these presses in place of those made, and keeps the count.
    pub fn relist(&mut self, presses: Vec<u32>) {
        self.unlisted = self.count().saturating_sub(presses.len() as u32);
        self.played.hint = self.played.hint.filter(|_| !presses.is_empty());
        self.played.presses = presses;
    }
}

impl Visit {
    pub fn encode(&self) -> String {
        let mut bytes = Writer(self.fingerprint.to_vec());
        bytes.0.push(self.is_started.into());
        bytes.number(self.clock.counted);
        bytes.0.extend(self.clock.since.map_or(0, |since| since.saturating_add(1)).to_le_bytes());
        bytes.text(&self.team);
        bytes.number(self.tries.len() as u32);
        for attempt in &self.tries {
            bytes.0.push(attempt.is_open.into());
            bytes.number(attempt.unlisted);
            attempt.played.write(&mut bytes);
        }
        to_marked_text(MARK, &bytes.0)
    }

    pub fn decode(text: &str) -> Option<Self> {
        let bytes = from_marked_text(MARK, Some(text).filter(|text| text.len() <= MAX_LEN)?)?;
        let reader = &mut Reader(&bytes);
        let mut visit = Self {
            fingerprint: reader.take(8)?.try_into().ok()?,
            is_started: reader.byte()? == 1,
            clock: Clock {
                counted: reader.number()?,
                since: Time::from_le_bytes(reader.take(8)?.try_into().ok()?).checked_sub(1),
            },
            team: reader.text()?,
            tries: Vec::new(),
        };
        for _ in 0..Some(reader.number()?).filter(|&count| count as usize <= MOST_LOCKS)? {
            let (is_open, unlisted) = (reader.byte()? == 1, reader.number()?);
            visit.tries.push(Try { is_open, unlisted, played: Progress::read(reader)? });
        }
        reader.0.is_empty().then_some(visit)
    }
}

/// The same progress with its clock stopped. Restoring it starts the clock again.
pub(crate) fn paused(progress: &str, now: Time) -> Option<String> {
    let visit = Visit::decode(progress)?;
    Some(Visit { clock: visit.clock.at(now, false), ..visit }.encode())
}
