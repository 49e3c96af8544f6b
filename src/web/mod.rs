//! The boundary with JavaScript: the only code that names wasm-bindgen, serde-wasm-bindgen or web-sys.
//!
//! Every element on a page shares one instance, so bad input must return an error and never panic.
//! These exports are internal; `www/lib` wraps them in the public names.

mod board;
mod job;
mod paint;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::error::{Error, Result};
use crate::format::{Fields, Json, ReadOptions, decode, options_from, read_with, setup_from};
use crate::puzzle::Puzzle;

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        JsError::new(&error.to_string()).into()
    }
}

fn message(error: JsValue) -> String {
    error.unchecked_into::<js_sys::Error>().message().into()
}

fn from_js(value: JsValue) -> Result<Json, String> {
    serde_wasm_bindgen::from_value(value).map_err(|error| message(error.into()))
}

fn parse_json(text: &str) -> Result<Json, String> {
    from_js(js_sys::JSON::parse(text).map_err(message)?)
}

fn json(value: JsValue) -> Result<Json> {
    from_js(value).map_err(|cause| Error::input(format!("the input cannot be read: {cause}")))
}

fn to_js(value: &impl Serialize) -> JsValue {
    // Nothing that is sent holds a map or a 64-bit integer, which are all that can fail.
    serde_wasm_bindgen::to_value(value).unwrap_or(JsValue::UNDEFINED)
}

fn puzzle(value: JsValue) -> Result<Puzzle> {
    Puzzle::new(setup_from(&json(value)?, &ReadOptions::default(), Some(parse_json))?)
}

/// Reads a board, and returns it with the numbers of the lines skipped as titles.
#[wasm_bindgen]
pub fn read(text: &str, options: JsValue) -> Result<JsValue> {
    let options = options_from(&Fields::new(&json(options)?, "the options", "on, states")?, &ReadOptions::default())?;
    let reading = read_with(text, &options, parse_json)?;
    let titles: Vec<u32> = reading.titles.iter().map(|&line| line as u32).collect();
    Ok(to_js(&(reading.only()?, titles)))
}

/// A file's bytes as text.
#[wasm_bindgen(js_name = decodeText)]
pub fn decode_text(bytes: &[u8]) -> Result<String> {
    decode(bytes)
}
