use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::error::Error;

pub(super) fn to_js(value: &impl Serialize) -> JsValue {
    // Only an integer past 2^53 can fail, and none is sent.
    serde_wasm_bindgen::to_value(value).unwrap_or(JsValue::UNDEFINED)
}

/// An `Error` with the kind, place and arguments as its properties.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        js_sys::Object::assign(&js_sys::Error::new(&error.to_string()), to_js(error.details()).unchecked_ref()).into()
    }
}
