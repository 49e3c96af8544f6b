//! A board, its look and its size give shapes, and a point gives a cell. It is pure, and knows no game.

mod board;
mod candles;
mod faces;
mod gears;
mod layout;
mod look;
mod shape;
mod spot;
#[cfg(test)]
mod tests;
mod view;
mod windows;

pub(crate) use board::Board;
#[cfg(feature = "play")]
pub(crate) use {
    board::Facts,
    layout::Layout,
    look::{Look, Theme},
    shape::{Figure, Paint, Shape},
    view::{Moment, View},
};
