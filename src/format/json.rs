//! A JSON value, from any serde source. Reading fields from this, not from a derive, lets errors name them.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use crate::puzzle::SIZE_LIMITS;

/// Deep enough for a lock's wiring. A JavaScript object that holds itself stops here too.
const MAX_DEPTH: u8 = 8;
/// Far more than any valid list, and few enough that an endless one is refused at once.
const MAX_ITEMS: usize = 1 << 16;

#[derive(Clone)]
pub(crate) enum Json {
    Null,
    Bool(bool),
    Number(f64),
    Text(Box<str>),
    /// A list of two numbers. A wiring may hold millions, which must not take an allocation each.
    Pair([f64; 2]),
    List(Box<[Json]>),
    Object(Box<[(Json, Json)]>),
}

/// Turns JSON text into a value, or says what is wrong with it.
pub(crate) type Decoder = fn(&str) -> Result<Json, String>;

#[cfg(feature = "json")]
pub(crate) const DECODER: Decoder = |text| serde_json::from_str(text).map_err(|error| error.to_string());

impl Json {
    pub fn items(&self) -> Option<Cow<'_, [Json]>> {
        match self {
            Self::List(items) => Some(Cow::Borrowed(items)),
            Self::Pair([a, b]) => Some(Cow::Owned(vec![Self::Number(*a), Self::Number(*b)])),
            _ => None,
        }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn whole(&self) -> Option<u64> {
        if let Self::Number(number) = *self { whole(number) } else { None }
    }
}

pub(super) fn whole(number: f64) -> Option<u64> {
    Some(number as u64).filter(|&whole| whole as f64 == number)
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
        if self.0 > MAX_DEPTH {
            return Err(Error::custom("it is nested too deeply"));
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

    fn visit_bytes<E>(self, value: &[u8]) -> Result<Json, E> {
        Ok(Json::List(value.iter().map(|&byte| Json::Number(byte.into())).collect()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> Result<Json, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = source.next_element_seed(self)? {
            items.push(item);
            if items.len() > MAX_ITEMS {
                return Err(Error::custom(format_args!("a list is too long: {SIZE_LIMITS}")));
            }
        }
        Ok(if let [Json::Number(a), Json::Number(b)] = items[..] { Json::Pair([a, b]) } else { Json::List(items.into()) })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut source: A) -> Result<Json, A::Error> {
        let mut entries = Vec::new();
        while let Some(entry) = source.next_entry_seed(self, self)? {
            entries.push(entry);
        }
        Ok(Json::Object(entries.into()))
    }
}
