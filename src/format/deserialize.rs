//! Puzzles and locks from serde, by way of [`Json`].

use std::fmt;

use serde::de::{Deserialize, DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::ReadOptions;
use super::fields::{lock_from, setup_from};
use super::json::{Decoder, Json};
use crate::lock::Lock;
use crate::puzzle::Puzzle;

pub(super) const DECODER: Decoder = |text| serde_json::from_str(text).map_err(|error| error.to_string());

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let setup = setup_from(&Json::deserialize(source)?, &ReadOptions::default(), Some(DECODER));
        setup.and_then(Puzzle::new).map_err(Error::custom)
    }
}

impl<'de> Deserialize<'de> for Lock {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        lock_from(&Json::deserialize(source)?, Some(DECODER)).map_err(Error::custom)
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        Depth(0).deserialize(source)
    }
}

#[derive(Clone, Copy)]
struct Depth(u8);

impl<'de> DeserializeSeed<'de> for Depth {
    type Value = Json;

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<Json, D::Error> {
        if self.0 > Json::MAX_DEPTH {
            return Err(Error::custom(Json::TOO_DEEP));
        }
        source.deserialize_any(Depth(self.0 + 1))
    }
}

impl<'de> Visitor<'de> for Depth {
    type Value = Json;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("plain JSON data")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Json, E> {
        Ok(Json::Bool(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Json, E> {
        Ok(Json::Number(value as f64))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Json, E> {
        Ok(Json::Number(value as f64))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Json, E> {
        Ok(Json::Number(value))
    }

    fn visit_str<E>(self, value: &str) -> Result<Json, E> {
        Ok(Json::Text(value.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> Result<Json, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = source.next_element_seed(self)? {
            items.push(item);
        }
        Ok(Json::list(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut source: A) -> Result<Json, A::Error> {
        let mut entries = Vec::new();
        while let Some(entry) = source.next_entry_seed(self, self)? {
            entries.push(entry);
        }
        Ok(Json::Object(entries.into()))
    }
}
