//! Boards in pictures.

use wasm_bindgen::prelude::*;

use super::values::{arguments, to_js};
use crate::error::{Error, Fault, Result};
use crate::format::json::value;
use crate::format::puzzle;
use crate::picture::{self, Frame, Pixels, Reading};

/// Returns the board's rows, the points where its lines cross in reading order, and whether the reading is sure.
#[wasm_bindgen(js_name = readPicture)]
pub fn read_picture(rgba: &[u8], width: usize, height: usize, options: &str) -> Result<JsValue> {
    let pixels = Pixels::new(rgba, width, height)?;
    let [corners, rows, cols, states] = arguments(options);
    let corners = match value::<Vec<[f64; 2]>>("corners", corners, Fault::NotCorners)?.as_deref() {
        None => pixels.corners(),
        Some(&[a, b, c, d]) => [a, b, c, d].map(|[x, y]| [x as f32, y as f32]),
        Some(_) => return Err(Error::field("corners", Fault::NotCorners)),
    };
    let side = |name, field| value::<u32>(name, field, Fault::BadSide).map(|side| side.map(|side| side as usize));
    let frame = Frame::new(&pixels, corners)?;
    let Reading { board, doubt } =
        picture::read(&frame, side("rows", rows)?, side("cols", cols)?, puzzle::states(states)?.unwrap_or(2))?;
    let mut crossings = Vec::new();
    for row in 0..=board.rows() {
        for col in 0..=board.cols() {
            crossings.push(frame.point(col as f32 / board.cols() as f32, row as f32 / board.rows() as f32));
        }
    }
    Ok(to_js(&(board, crossings, doubt.is_none())))
}

/// Returns `{ corners, rows, cols, states, isDarkLit }`.
#[cfg(feature = "solve-page")]
#[wasm_bindgen(js_name = guessBoard)]
pub fn guess_board(rgba: &[u8], width: usize, height: usize) -> Result<JsValue> {
    Ok(to_js(&picture::guess(&Pixels::new(rgba, width, height)?)))
}
