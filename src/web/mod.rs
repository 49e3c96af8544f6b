//! The boundary with JavaScript: the only code that names wasm-bindgen, serde-wasm-bindgen or web-sys.
//!
//! Input comes as JSON text, so that it is read exactly as on the command line. Every element on a page shares one
//! instance, so bad input must return an error and never panic. `www/lib` wraps these exports in the public names.

#[cfg(feature = "web")]
mod free_board;
mod job;
#[cfg(feature = "web")]
mod orders;
mod paint;
#[cfg(feature = "web")]
mod picture;
#[cfg(feature = "web")]
mod reading;
#[cfg(feature = "rooms")]
mod room;
mod session;
mod stage;
mod values;
#[cfg(feature = "solve-page")]
mod why;
