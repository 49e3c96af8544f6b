use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::error::Error;
use crate::format::json::Field;
use crate::lock::Placement;

pub(super) fn to_js(value: &impl Serialize) -> JsValue {
    // Only an integer past 2^53 can fail, and none is sent.
    value.serialize(&Serializer::new().serialize_maps_as_objects(true)).unwrap_or(JsValue::UNDEFINED)
}

/// The items of a JSON list, in which `www/lib` passes a function's named arguments.
pub(super) fn arguments<const N: usize>(json: &str) -> [Field<'_>; N] {
    let items: Vec<&serde_json::value::RawValue> = serde_json::from_str(json).unwrap_or_default();
    std::array::from_fn(|index| items.get(index).copied().filter(|item| item.get() != "null"))
}

/// From a row, column, x, y and size for each.
pub(super) fn placements(numbers: &[f32]) -> Vec<Placement> {
    let place = |&[row, col, x, y, size]: &[f32; 5]| Placement { cell: [row as u16, col as u16], x, y, size };
    numbers.as_chunks().0.iter().map(place).collect()
}

/// An `Error` with the kind, place and arguments as its properties.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        js_sys::Object::assign(&js_sys::Error::new(&error.to_string()), to_js(error.details()).unchecked_ref()).into()
    }
}
