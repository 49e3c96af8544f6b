//! Solves and generates Lights Out puzzles, with a proven minimum number of presses.
//!
//! ```
//! use std::time::Duration;
//! use lights_out::{ReadOptions, read, solve};
//!
//! let puzzle = read("100/010/001", &ReadOptions::default())?.only()?;
//! let outcome = solve(&puzzle, Duration::from_secs(10));
//! assert_eq!(outcome.minimum(), Some(3));
//! # Ok::<(), lights_out::Error>(())
//! ```
//!
//! A [`Setup`] describes any variant, and [`Puzzle::new`] checks it. [`Search`] is [`solve`] in resumable steps, and
//! [`census`] also counts the solutions.
//! [`generate`] makes a puzzle with an exact minimum, [`Game`] plays one, and a [`Lock`] seals a clue behind one.

// The smaller builds of the wasm call only a part of this, and the linker drops the rest.
#![cfg_attr(all(feature = "play", not(feature = "solve-page")), allow(dead_code, unused_imports))]

mod advice;
mod algebra;
mod error;
mod format;
mod game;
mod generate;
mod lock;
mod luck;
#[cfg(any(feature = "web", test))]
mod picture;
mod puzzle;
mod random;
#[cfg(any(feature = "rooms", test))]
mod room;
#[cfg(any(feature = "play", test))]
mod scene;
#[cfg(any(feature = "play", test))]
mod session;
mod solve;
mod task;
mod threads;
#[cfg(feature = "play")]
mod web;

pub use error::{Error, Place};
#[cfg(feature = "json")]
pub use format::read_bytes;
pub use format::{MAX_INPUT_BYTES, Note, ReadOptions, Reading, read};
pub use game::{Game, Press};
pub use generate::{blank_board, generate};
pub use lock::{Art, Lock, Picture, Placement, SALT_LEN, SealedWords, Secret, Terms};
pub use luck::{BLIND_PRESSES, chance_of_luck};
pub use puzzle::{Cell, Goal, Grid, Light, Puzzle, Rule, Setup, Wire};
#[cfg(all(any(feature = "rooms", test), not(target_arch = "wasm32")))]
#[doc(hidden)]
pub use room::fuzz_room;
pub use solve::{Census, Outcome, Search, Shortest, Solution};
#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
pub use solve::{census, solve};
pub use task::Task;
