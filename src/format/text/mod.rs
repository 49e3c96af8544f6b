//! Boards as people type and save them. What is unclear is an error that names the line, or else has a note.

mod array;
mod blanks;
mod header;
mod hexagon;
mod labels;
mod layout;
mod line;
mod row;
mod shape;
mod symbols;
mod tidy;
mod title;
mod token;

pub(super) use array::Array;
pub(super) use shape::{boards, grid_from_rows};
pub(super) use tidy::tidy;
pub(super) use token::{is_separator, single_cell, with_tens};
