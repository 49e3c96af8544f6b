//! How much is read. Each limit is checked before the work that it bounds.

use crate::error::{Error, Fault, Result};

/// The longest input that is read.
pub const MAX_INPUT_BYTES: usize = 32 << 20;
/// Enough for the largest board on one line, with a separator after each cell.
const MAX_LINE_BYTES: usize = 8 << 20;
const MAX_LINES: usize = 1_000_000;
pub(super) const MAX_BOARDS: usize = 100_000;
/// Above one board.
pub(super) const MAX_TITLES: usize = 1000;
/// No board has more rows, or more cells in a row.
pub(super) const MAX_SIDE: usize = 4096;

pub(super) fn check_length(bytes: usize) -> Result<()> {
    if bytes > MAX_INPUT_BYTES { Err(Fault::InputTooLong.into()) } else { Ok(()) }
}

/// For board text. JSON may be laid out in any way.
pub(super) fn check_lines(text: &str) -> Result<()> {
    for (number, line) in (1..).zip(text.split_terminator('\n')) {
        if line.len() > MAX_LINE_BYTES {
            return Err(Error::line(number, Fault::LineTooLong));
        }
        if number > MAX_LINES {
            return Err(Fault::TooManyLines.into());
        }
    }
    Ok(())
}
