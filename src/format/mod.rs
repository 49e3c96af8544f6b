//! Boards and puzzles from text and JSON, and the bytes that are stored.

pub(crate) mod bytes;
pub(crate) mod json;
mod limits;
mod note;
mod options;
mod progress;
pub(crate) mod puzzle;
mod read;
mod rows;
#[cfg(any(feature = "play", test))]
pub(crate) mod saves;
pub(crate) mod tagged;
mod text;

pub use limits::MAX_INPUT_BYTES;
pub use note::Note;
pub use options::ReadOptions;
pub(crate) use progress::Progress;
#[cfg(feature = "json")]
pub use read::read_bytes;
pub use read::{Reading, read};
#[cfg(feature = "play")]
pub(crate) use rows::only;
