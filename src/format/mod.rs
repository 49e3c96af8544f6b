//! Boards and puzzles from text and JSON, and the bytes that are stored.

pub(crate) mod bytes;
pub(crate) mod json;
mod options;
mod progress;
pub(crate) mod puzzle;
mod read;
mod rows;
#[cfg(any(feature = "web", test))]
pub(crate) mod saves;
mod text;

pub use options::ReadOptions;
pub(crate) use progress::Progress;
pub use puzzle::MAX_INPUT_BYTES;
#[cfg(feature = "json")]
pub use read::read_bytes;
pub use read::{Reading, read};
