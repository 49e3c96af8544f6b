//! A board, its look and its size give shapes, and a point gives a cell. It is pure, and knows no game.

mod board;
mod faces;
mod layout;
mod look;
mod shape;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use board::Board;
#[cfg(feature = "web")]
pub(crate) use {
    board::Facts,
    layout::Layout,
    look::Theme,
    shape::{Figure, Paint, Shape},
    view::{Moment, View},
};
