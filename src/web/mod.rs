//! The boundary with JavaScript: the only code that names wasm-bindgen, serde-wasm-bindgen or web-sys.
//!
//! Every element on a page shares one instance, so bad input must return an error and never panic.
//! These exports are internal; `www/lib` wraps them in the public names.

mod board;
mod job;
mod paint;

use js_sys::{Array, Object};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::error::{Error, Result};
use crate::format::{Fields, Json, ReadOptions, options_from, read_with, setup_from};
use crate::puzzle::Puzzle;

/// A fifth of the size of the default allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        JsError::new(&error.to_string()).into()
    }
}

/// Reads data that came from `JSON.parse`. Doing this through serde would link in the formatting of floats
/// for its error messages, a tenth of the script's size budget.
fn from_js(value: &JsValue, depth: u8) -> Result<Json, String> {
    let inner = |value: JsValue| from_js(&value, depth + 1);
    Ok(if depth > Json::MAX_DEPTH {
        return Err(Json::TOO_DEEP.into());
    } else if let Some(number) = value.as_f64() {
        Json::Number(number)
    } else if let Some(text) = value.as_string() {
        Json::Text(text.into())
    } else if let Some(flag) = value.as_bool() {
        Json::Bool(flag)
    } else if Array::is_array(value) {
        let list: &Array = value.unchecked_ref();
        let mut items = Vec::with_capacity(list.length() as usize);
        for item in list.iter() {
            items.push(inner(item)?);
        }
        Json::list(items)
    } else if value.is_object() {
        let mut entries = Vec::new();
        for entry in Object::entries(value.unchecked_ref::<Object>()).iter().map(Array::unchecked_from_js) {
            entries.push((inner(entry.get(0))?, inner(entry.get(1))?));
        }
        Json::Object(entries.into())
    } else {
        Json::Null
    })
}

fn parse_json(text: &str) -> Result<Json, String> {
    let message = |error: JsValue| error.unchecked_into::<js_sys::Error>().message().as_string().unwrap_or_default();
    from_js(&js_sys::JSON::parse(text).map_err(message)?, 0)
}

fn json(value: JsValue) -> Result<Json> {
    from_js(&value, 0).map_err(|cause| Error::input(format_args!("the input cannot be read: {cause}")))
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
