//! The grid seen straight on: the homography from the unit square to its corners.

use super::colour::{Colour, Mean};
use super::{Corners, Pixels, Point};
use crate::error::Fault;

/// The share of a cell's width that gives its colour. It stays inside when the corners are off by a fifth of a cell.
const MIDDLE: f32 = 0.6;

pub(crate) struct Frame<'a> {
    pixels: &'a Pixels<'a>,
    /// Each corner as homogeneous `[x, y, w]`, weighted so that blending them linearly gives perspective.
    corners: [[f32; 3]; 4],
    /// The grid's mean width and height, in pixels.
    pub(super) lengths: [f32; 2],
}

impl<'a> Frame<'a> {
    pub fn new(pixels: &'a Pixels, corners: Corners) -> Result<Self, Fault> {
        let mut frame = Self { pixels, corners: [[0.0; 3]; 4], lengths: [0.0; 2] };
        let mut is_convex = true;
        for index in 0..4 {
            let ([x, y], next, last) = (corners[index], corners[(index + 1) % 4], corners[(index + 3) % 4]);
            if !(x >= 0.0 && x <= pixels.width as f32 && y >= 0.0 && y <= pixels.height as f32) {
                return Err(Fault::CornerOutside);
            }
            let (right, down) = (next[0] - x, next[1] - y);
            frame.lengths[index % 2] += (right * right + down * down).sqrt() / 2.0;
            // A corner's weight is the area of the triangle that the other three make.
            let area = right * (last[1] - y) - down * (last[0] - x);
            let opposite = (index + 2) % 4;
            frame.corners[opposite] = [corners[opposite][0] * area, corners[opposite][1] * area, area];
            is_convex &= area >= 0.5;
        }
        if is_convex { Ok(frame) } else { Err(Fault::CornersCrossed) }
    }

    /// The pixel at a point given as fractions of the grid.
    #[inline(always)]
    pub fn point(&self, across: f32, down: f32) -> Point {
        let [origin, right, _, below] = &self.corners;
        let rest = 1.0 - across - down;
        let x = origin[0] * rest + right[0] * across + below[0] * down;
        let y = origin[1] * rest + right[1] * across + below[1] * down;
        let w = origin[2] * rest + right[2] * across + below[2] * down;
        [x / w, y / w]
    }

    pub(super) fn colour(&self, across: f32, down: f32) -> Colour {
        let [x, y] = self.point(across, down);
        self.pixels.colour(x, y)
    }

    pub(super) fn cell_colour(&self, [col, row]: [usize; 2], [cols, rows]: [usize; 2]) -> Colour {
        let samples = (60_000 / (cols * rows)).min(300);
        let mut mean = Mean::default();
        for sample in 0..samples {
            let across = col as f32 + 0.5 + MIDDLE * ((sample as f32 + 0.5) / samples as f32 - 0.5);
            let down = row as f32 + 0.5 + MIDDLE * (scattered(sample) - 0.5);
            mean.add(&self.colour(across / cols as f32, down / rows as f32));
        }
        mean.colour
    }
}

/// Fractions a golden ratio apart, which cover `0..1` evenly and fall in step with no pattern.
pub(super) fn scattered(index: usize) -> f32 {
    f32::from((index as u16).wrapping_mul(40_503) ^ 0x8000) / 65_536.0
}
