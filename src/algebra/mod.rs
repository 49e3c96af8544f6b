//! Linear algebra modulo 2 to 10. Nothing here knows about puzzles.

mod echelon;
mod span;
mod vector;
mod walsh;

pub(crate) use echelon::Echelon;
pub(crate) use span::Span;
pub(crate) use vector::{Vector, set_bits};
pub(crate) use walsh::Spectrum;

pub(crate) fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
