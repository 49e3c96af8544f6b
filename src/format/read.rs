//! The one reader behind the command line, the `board` field, `parse` and the paste box.

use super::note::{Note, Remarks};
use super::options::{BoardReader, ReadOptions};
use super::puzzle::drafts_in;
use super::rows::{counted_from_0, only};
use crate::error::Result;
use crate::puzzle::{Puzzle, Setup, check_first_number};

/// The puzzles in an input, of which there is at least one.
#[derive(Debug)]
pub struct Reading {
    pub puzzles: Vec<Puzzle>,
    /// The numbers of the lines that were skipped as titles.
    pub titles: Vec<usize>,
}

impl Reading {
    /// The puzzle, where there must be only one.
    pub fn only(self) -> Result<Puzzle> {
        only(self.puzzles)
    }
}

/// Reads boards as people type them, or puzzles as JSON. `docs/puzzles.md` lists the forms.
///
/// ```
/// use lights_out::{ReadOptions, read};
///
/// let reading = read("Level 4\n##.\n.##", &ReadOptions::default())?;
/// assert_eq!(reading.titles, [1]);
/// assert_eq!(reading.only()?.board().to_string(), "110\n011");
/// # Ok::<(), lights_out::Error>(())
/// ```
pub fn read(text: &str, options: &ReadOptions) -> Result<Reading> {
    Ok(BoardReader::new(options.clone()).read(text)?.0)
}

/// Like [`read`], for a file in UTF-8, or in UTF-16 with a byte order mark.
///
/// ```
/// let reading = lights_out::read_bytes(b"\xff\xfe1\x000\x00", &Default::default())?;
/// assert_eq!(reading.only()?.board().cells(), [1, 0]);
/// # Ok::<(), lights_out::Error>(())
/// ```
#[cfg(feature = "json")]
pub fn read_bytes(bytes: &[u8], options: &ReadOptions) -> Result<Reading> {
    Ok(BoardReader::new(options.clone()).read_bytes(bytes)?.0)
}

impl BoardReader {
    /// Like [`read`], with the notes.
    pub fn read(&self, text: &str) -> Result<(Reading, Vec<Note>)> {
        let (mut reader, mut remarks) = (self.clone(), Remarks::default());
        check_first_number("lowest", self.lowest.into())?;
        reader.options.goal = counted_from_0(reader.options.goal, self.lowest)?;
        let drafts = drafts_in(text, &reader, 0, &mut remarks)?;
        let (several, mut puzzles, mut has_repeats) = (drafts.len() > 1, Vec::new(), false);
        for (number, draft) in (1..).zip(drafts) {
            let listed = wired_lights(&draft.setup);
            let puzzle = draft.checked().map_err(|error| if several { error.in_puzzle(number) } else { error })?;
            has_repeats |= wired_lights(puzzle.setup()) < listed;
            puzzles.push(puzzle);
        }
        remarks.notes.extend(has_repeats.then_some(Note::ListedTwice));
        Ok((Reading { puzzles, titles: remarks.titles }, remarks.notes))
    }

    /// Like [`read_bytes`], with the notes.
    #[cfg(feature = "json")]
    pub fn read_bytes(&self, bytes: &[u8]) -> Result<(Reading, Vec<Note>)> {
        super::limits::check_length(bytes.len())?;
        self.read(&encoding_rs::UTF_8.decode(bytes).0)
    }
}

fn wired_lights(setup: &Setup) -> usize {
    setup.wiring.iter().flatten().map(|wire| wire.lights.len()).sum()
}
