//! JSON through serde derives, with errors that have a kind and name the field.

use serde::{Deserialize, Deserializer};
use serde_json::error::Category;
use serde_json::value::RawValue;
use serde_path_to_error::Segment;

use crate::error::{Error, Fault, Result};

/// A JSON object that derives its reading. A field that is `null` counts as left out.
pub(crate) trait Object<'a>: Deserialize<'a> {
    /// What to say when a field holds another type of value. A `RawValue` takes any, so it needs no entry.
    const MISFITS: &'static [(&'static str, Fault)];

    fn from_json(json: &'a str) -> Result<Self> {
        // A derive would also take a list, as the fields in order.
        if !json.trim_ascii_start().starts_with('{') {
            return Err(Fault::NotAnObject.into());
        }
        serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json))
            .map_err(|error| explain(&error, Self::MISFITS))
    }
}

fn explain(error: &serde_path_to_error::Error<serde_json::Error>, misfits: &[(&'static str, Fault)]) -> Error {
    let key = |segment: Option<&'_ Segment>| match segment {
        Some(Segment::Map { key }) => key.clone(),
        _ => String::new(),
    };
    let (outer, inner) = (key(error.path().iter().next()), key(error.path().iter().next_back()));
    // serde tells these two apart from a wrong type by its wording alone.
    let detail = without_position(error.inner());
    if let Some(known) = detail.strip_prefix(&format!("unknown field `{inner}`, ")) {
        return Fault::UnknownField { name: inner.as_str().into(), detail: known.into() }.into();
    }
    if let Some(name) = detail.strip_prefix("duplicate field ") {
        return Fault::RepeatedField { name: name.trim_matches('`').into() }.into();
    }
    match misfits.iter().find(|misfit| misfit.0 == outer) {
        Some((field, fault)) => Error::field(field, fault.clone()),
        None => invalid(error.inner()),
    }
}

fn without_position(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message.rsplit_once(" at line ").map_or(&*message, |parts| parts.0).into()
}

pub(super) fn invalid(error: &serde_json::Error) -> Error {
    // The end of the text is on no line of its own.
    let line = error.line() - usize::from(error.classify() == Category::Eof && error.column() == 0 && error.line() > 1);
    Error::line(line, Fault::InvalidJson { column: error.column().max(1), detail: without_position(error) })
}

/// A value of any self-describing format as JSON, so that one reader serves them all.
pub(crate) fn through_json<'de, D: Deserializer<'de>, T>(
    source: D,
    read: fn(&str) -> Result<T>,
) -> Result<T, D::Error> {
    read(&serde_json::Value::deserialize(source)?.to_string()).map_err(serde::de::Error::custom)
}

pub(super) fn as_text(json: &RawValue) -> Option<String> {
    json.get().starts_with('"').then(|| serde_json::from_str(json.get()).ok())?
}

pub(super) fn as_list(json: &RawValue) -> Option<Vec<&RawValue>> {
    serde_json::from_str(json.get()).ok()
}

pub(crate) fn required<T>(field: &'static str, value: Option<T>) -> Result<T> {
    value.ok_or_else(|| Error::field(field, Fault::MissingField))
}

/// JSON has one type of number, so `2.0` is whole too.
pub(crate) fn whole(field: &'static str, number: Option<f64>) -> Result<Option<u64>> {
    let exact = |number: f64| Some(number as u64).filter(|&whole| whole as f64 == number);
    number.map(|number| exact(number).ok_or_else(|| Error::field(field, Fault::NotWhole))).transpose()
}

/// A whole number; one too large to be valid anywhere stays too large.
pub(crate) fn count(field: &'static str, number: Option<f64>) -> Result<Option<u32>> {
    Ok(whole(field, number)?.map(|count| count.try_into().unwrap_or(u32::MAX)))
}
