//! The one reader behind the command line, the `board` field, `parse` and the paste box.

use super::fields::{only, setup_from};
use super::json::Decoder;
use super::text;
use crate::error::{Error, Result};
use crate::puzzle::{Goal, Grid, Puzzle, Rule, Setup, check_states};

pub const MAX_INPUT_BYTES: usize = 32 << 20;

/// How to read a board, and the rules for any puzzle that does not state its own.
#[derive(Clone, Debug)]
pub struct ReadOptions {
    /// The symbol that means lit, where that is not plain.
    pub on: Option<String>,
    pub states: u8,
    pub rule: Rule,
    pub wrap: bool,
    pub goal: Goal,
}

impl Default for ReadOptions {
    fn default() -> Self {
        Self { on: None, states: 2, rule: Rule::Plus, wrap: false, goal: Goal::Off }
    }
}

impl ReadOptions {
    /// These rules on a board.
    pub fn setup(&self, board: Grid) -> Setup {
        Setup {
            states: self.states,
            rule: self.rule.clone(),
            wrap: self.wrap,
            goal: self.goal.clone(),
            ..Setup::new(board)
        }
    }
}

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

/// Reads boards as people type them, or puzzles as JSON. `docs/boards.md` lists the forms.
#[cfg(feature = "json")]
pub fn read(text: &str, options: &ReadOptions) -> Result<Reading> {
    read_with(text, options, super::deserialize::DECODER)
}

/// Like [`read`], for a file in UTF-8, or in UTF-16 with a byte order mark.
#[cfg(feature = "json")]
pub fn read_bytes(bytes: &[u8], options: &ReadOptions) -> Result<Reading> {
    read(&decode(bytes)?, options)
}

pub(crate) fn read_with(text: &str, options: &ReadOptions, decoder: Decoder) -> Result<Reading> {
    let mut titles = Vec::new();
    let setups = read_setups(text, options, Some(decoder), &mut titles)?;
    let several = setups.len() > 1;
    let check = |(number, setup): (usize, Setup)| {
        Puzzle::new(setup)
            .map_err(|error| if several { Error::input(format_args!("puzzle {number}: {error}")) } else { error })
    };
    Ok(Reading { puzzles: (1..).zip(setups).map(check).collect::<Result<_>>()?, titles })
}

/// UTF-16 with a byte order mark, or else UTF-8. Other bytes become U+FFFD, which only a title may hold.
#[cfg(feature = "json")]
fn decode(bytes: &[u8]) -> Result<String> {
    check_length(bytes.len())?;
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return Ok(String::from_utf8_lossy(bytes).into_owned()),
    };
    let (pairs, odd_byte) = bytes.as_chunks();
    let units = pairs.iter().map(|&pair| unit(pair)).chain(odd_byte.iter().map(|_| 0xfffd));
    Ok(char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
}

fn check_length(bytes: usize) -> Result<()> {
    if bytes > MAX_INPUT_BYTES { Err(Error::input("the input is too long: the limit is 32 MiB")) } else { Ok(()) }
}

pub(super) fn read_setups(
    text: &str,
    options: &ReadOptions,
    decoder: Option<Decoder>,
    titles: &mut Vec<usize>,
) -> Result<Vec<Setup>> {
    check_length(text.len())?;
    check_states(options.states.into())?;
    let text = text::tidy(text);
    match decoder {
        Some(decoder) if looks_like_json(&text) => read_json(&text, options, decoder),
        _ => Ok(text::boards(&text, options, titles)?.into_iter().map(|board| options.setup(board)).collect()),
    }
}

/// A title such as `[Level 1]` does not.
fn looks_like_json(text: &str) -> bool {
    let mut symbols = text.bytes().filter(|byte| !byte.is_ascii_whitespace());
    matches!(
        (symbols.next(), symbols.next()),
        (Some(b'{'), _) | (Some(b'['), None | Some(b'[' | b']' | b'{' | b'"' | b'\'' | b'0'..=b'9'))
    )
}

/// One value, or one a line.
fn read_json(text: &str, options: &ReadOptions, decoder: Decoder) -> Result<Vec<Setup>> {
    let invalid = |cause| format!("this is not valid JSON: {cause}");
    // A board given as text may hold JSON again, but only so far, or the input could nest without end.
    let nested =
        |line: &str| (!line.as_bytes().windows(2).any(|pair| matches!(pair, b"\\u" | b"\\\\"))).then_some(decoder);
    let whole_error = match decoder(text) {
        Ok(json) => return Ok(vec![setup_from(&json, options, nested(text))?]),
        Err(cause) => Error::input(invalid(cause)),
    };
    let mut setups = Vec::new();
    for (number, line) in (1..).zip(text.split('\n')).filter(|line| !line.1.trim_ascii().is_empty()) {
        let json = match decoder(line) {
            Ok(json) => json,
            Err(_) if setups.is_empty() => return Err(whole_error),
            Err(cause) => return Err(Error::line(number, invalid(cause))),
        };
        setups.push(setup_from(&json, options, nested(line)).map_err(|error| Error::line(number, error))?);
    }
    Ok(setups)
}
