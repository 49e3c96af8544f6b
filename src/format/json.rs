//! JSON through serde derives, with errors that have a kind and name the field.
//!
//! An object's derive takes each field as it is written. The field is then read by its name, so a value of the wrong
//! type gets a message of ours.

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::error::Category;
use serde_json::value::RawValue;

use crate::error::{Error, Fault, Result};

/// A field as it is written. One that is `null` counts as left out.
pub(crate) type Field<'a> = Option<&'a RawValue>;

/// An object's keys and values, in order and as they are written.
#[derive(Default)]
pub(crate) struct Members<'a>(pub Vec<(&'a RawValue, &'a RawValue)>);

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}

pub(crate) fn object<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T> {
    // A derive would also take a list, as the fields in order.
    if !json.trim_ascii_start().starts_with('{') {
        return Err(Fault::NotAnObject.into());
    }
    serde_json::from_str(json).map_err(|error| misnamed(&error).map_or_else(|| invalid(&error), Error::from))
}

/// A field's value; `misfit` is what to say if it is of another type.
pub(crate) fn value<'a, T: Deserialize<'a>>(name: &'static str, field: Field<'a>, misfit: Fault) -> Result<Option<T>> {
    let value = field.map(|json| serde_json::from_str(json.get())).transpose();
    value.map_err(|error| Error::field(name, misnamed(&error).unwrap_or(misfit)))
}

/// serde tells these two from other errors by its wording alone.
fn misnamed(error: &serde_json::Error) -> Option<Fault> {
    let message = without_position(error);
    let (lead, rest) = message.split_once('`')?;
    let (name, known) = rest.split_once('`')?;
    match lead {
        "unknown field " => Some(Fault::UnknownField { name: name.into(), detail: known.into() }),
        "duplicate field " => Some(Fault::RepeatedField { name: name.into() }),
        _ => None,
    }
}

fn without_position(error: &serde_json::Error) -> String {
    let (message, position) = (error.to_string(), format!(" at line {} column {}", error.line(), error.column()));
    message.strip_suffix(&position).unwrap_or(&message).into()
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

pub(crate) fn as_text(json: &RawValue) -> Option<String> {
    json.get().starts_with('"').then(|| serde_json::from_str(json.get()).ok())?
}

pub(super) fn as_list(json: &RawValue) -> Option<Vec<&RawValue>> {
    serde_json::from_str(json.get()).ok()
}

pub(crate) fn required<T>(field: &'static str, value: Option<T>) -> Result<T> {
    value.ok_or_else(|| Error::field(field, Fault::MissingField))
}

/// Empty where the field is left out.
pub(crate) fn text(name: &'static str, field: Field) -> Result<String> {
    Ok(value(name, field, Fault::NotAString)?.unwrap_or_default())
}

pub(crate) fn flag(name: &'static str, field: Field) -> Result<Option<bool>> {
    value(name, field, Fault::NotAFlag)
}

/// JSON has one type of number, so `2.0` is whole too.
pub(crate) fn whole(name: &'static str, field: Field) -> Result<Option<u64>> {
    let exact = |number: f64| Some(number as u64).filter(|&whole| whole as f64 == number);
    let number = value(name, field, Fault::NotWhole)?;
    number.map(|number| exact(number).ok_or_else(|| Error::field(name, Fault::NotWhole))).transpose()
}

/// A whole number; one too large to be valid anywhere stays too large.
pub(crate) fn count(name: &'static str, field: Field) -> Result<Option<u32>> {
    Ok(whole(name, field)?.map(|count| count.try_into().unwrap_or(u32::MAX)))
}
