//! Reads a board from a screenshot or a photo. The work is bounded by sampling, whatever the picture's size.

mod colour;
mod corners;
mod edges;
mod frame;
mod groups;
mod size;
#[cfg(test)]
mod tests;

pub(crate) use corners::guess_corners;
pub(crate) use frame::Frame;

use crate::error::{Error, Fault, Result};
use crate::puzzle::Grid;

pub(crate) type Point = [f32; 2];

/// The grid's outer corners as `[x, y]` pixels, clockwise from the top left.
pub(crate) type Corners = [Point; 4];

/// At least one pixel, as a canvas gives them.
pub(crate) struct Pixels<'a> {
    rgba: &'a [u8],
    width: usize,
    height: usize,
}

impl<'a> Pixels<'a> {
    pub fn new(rgba: &'a [u8], width: usize, height: usize) -> Result<Self> {
        let is_whole = !rgba.is_empty() && width.saturating_mul(height).saturating_mul(4) == rgba.len();
        is_whole.then_some(Self { rgba, width, height }).ok_or_else(|| Error::field("imageData", Fault::NotPixels))
    }

    pub fn corners(&self) -> Corners {
        let (right, bottom) = (self.width as f32, self.height as f32);
        [[0.0, 0.0], [right, 0.0], [right, bottom], [0.0, bottom]]
    }
}

/// The states are numbered from the darkest. A size left out is guessed.
pub(crate) fn read(frame: &Frame, rows: Option<usize>, cols: Option<usize>, states: u8) -> Result<Grid> {
    for (field, side) in [("rows", rows), ("cols", cols)] {
        if side.is_some_and(|side| side == 0 || side > size::MOST_CELLS) {
            return Err(Error::field(field, Fault::BadSide));
        }
    }
    let [cols, rows] = size::guess(frame, [cols, rows]);
    let mut colours = vec![[0.0; 3]; rows * cols];
    for (index, colour) in colours.iter_mut().enumerate() {
        *colour = frame.cell_colour([index % cols, index / cols], [cols, rows]);
    }
    Grid::new(cols, groups::states(&colours, cols, states.into()))
}

// `f32::min` and `f32::max` are library calls in wasm.
fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}
