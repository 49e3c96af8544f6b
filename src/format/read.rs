//! The one reader behind the command line, the `board` field, `parse` and the paste box.

use super::options::ReadOptions;
use super::puzzle::setups_in;
use super::rows::only;
use crate::error::Result;
use crate::puzzle::{Puzzle, Setup};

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
    let mut titles = Vec::new();
    let setups = setups_in(text, options, 0, &mut titles)?;
    let several = setups.len() > 1;
    let check = |(number, setup): (usize, Setup)| {
        Puzzle::new(setup).map_err(|error| if several { error.in_puzzle(number) } else { error })
    };
    Ok(Reading { puzzles: (1..).zip(setups).map(check).collect::<Result<_>>()?, titles })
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
    super::puzzle::check_length(bytes.len())?;
    read(&encoding_rs::UTF_8.decode(bytes).0, options)
}
