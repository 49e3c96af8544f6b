//! A JSON value. Reading fields from this, not through a derive, lets errors name them.

use std::borrow::Cow;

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

impl Json {
    /// Deep enough for a lock's wiring, and far too shallow to overflow the stack.
    pub const MAX_DEPTH: u8 = 8;
    pub const TOO_DEEP: &str = "it is nested too deeply";

    pub fn list(items: Vec<Self>) -> Self {
        if let [Self::Number(a), Self::Number(b)] = items[..] { Self::Pair([a, b]) } else { Self::List(items.into()) }
    }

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
