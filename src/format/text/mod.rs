//! Boards as people type and save them. The reader never guesses: what is unclear is an error that names the line.

mod layout;
mod row;
mod symbols;
mod tidy;
mod title;

pub(super) use layout::{boards, grid_from_rows};
pub(super) use tidy::tidy;

/// A line that holds something, without its stray spaces and trailing separators.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
    /// Whether an empty line comes just before it.
    after_gap: bool,
    /// The tabs before it, which in a tab-separated row may be empty cells.
    indent: usize,
}
