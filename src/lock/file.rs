//! A lock as JSON: what `seal` takes and the designer saves.

use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::model::{Lock, Secret, Terms};
use crate::error::{Error, Fault, Result};
use crate::format::json::{Object, count, required, through_json};
use crate::format::puzzle::puzzle_from_json;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct LockFields<'a> {
    version: Option<f64>,
    #[serde(borrow)]
    puzzle: Option<&'a RawValue>,
    title: Option<String>,
    theme: Option<String>,
    lang: Option<String>,
    clue: Option<String>,
    next: Option<String>,
    code: Option<String>,
    hints: Option<f64>,
    press_limit: Option<f64>,
    allow_open: Option<bool>,
    origin: Option<String>,
}

impl<'a> Object<'a> for LockFields<'a> {
    const MISFITS: &'static [(&'static str, Fault)] = &[
        ("version", Fault::NotWhole),
        ("title", Fault::NotAString),
        ("theme", Fault::NotAString),
        ("lang", Fault::NotAString),
        ("clue", Fault::NotAString),
        ("next", Fault::NotAString),
        ("code", Fault::NotAString),
        ("hints", Fault::NotWhole),
        ("pressLimit", Fault::NotWhole),
        ("allowOpen", Fault::NotAFlag),
        ("origin", Fault::NotAString),
    ];
}

pub(crate) fn lock_from_json(json: &str) -> Result<Lock> {
    let fields = LockFields::from_json(json)?;
    if let Some(version) = count("version", fields.version)?.filter(|&version| version != 1) {
        return Err(Error::field("version", Fault::UnknownVersion { version }));
    }
    let text = Option::unwrap_or_default;
    Ok(Lock {
        puzzle: puzzle_from_json(required("puzzle", fields.puzzle)?.get())?,
        title: text(fields.title),
        theme: text(fields.theme),
        lang: text(fields.lang),
        origin: text(fields.origin),
        terms: Terms {
            hints: count("hints", fields.hints)?.unwrap_or(0),
            press_limit: count("pressLimit", fields.press_limit)?,
            allow_open: fields.allow_open.unwrap_or(false),
        },
        secret: Secret { clue: text(fields.clue), code: text(fields.code), next: text(fields.next) },
    })
}

impl<'de> Deserialize<'de> for Lock {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        through_json(source, lock_from_json)
    }
}
