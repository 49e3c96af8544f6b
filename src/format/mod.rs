//! Text and JSON in; lock codes and saved progress in and out.

mod bytes;
#[cfg(feature = "json")]
mod deserialize;
mod fields;
mod json;
mod lock_code;
mod progress;
mod read;
mod text;

#[cfg(feature = "web")]
pub(crate) use fields::{Fields, lock_from, options_from, setup_from};
#[cfg(feature = "web")]
pub(crate) use json::Json;
pub use lock_code::SALT_LEN;
pub(crate) use lock_code::{decode_lock, encode_lock};
pub(crate) use progress::Progress;
#[cfg(feature = "web")]
pub(crate) use read::read_with;
pub use read::{MAX_INPUT_BYTES, ReadOptions, Reading};
#[cfg(feature = "json")]
pub use read::{read, read_bytes};
