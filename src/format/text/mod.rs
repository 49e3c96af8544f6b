//! Boards as people type and save them. The reader never guesses: what is unclear is an error that names the line.

mod layout;
mod line;
mod row;
mod symbols;
mod tidy;
mod title;
mod token;

pub(super) use layout::{boards, grid_from_rows};
pub(super) use tidy::tidy;
