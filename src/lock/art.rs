//! The author's pictures, colours and font, and where the lights stand.

use serde::{Serialize, Serializer};

use super::address::check_picture;
use super::check_name;
use crate::error::{Error, Fault, Result};
use crate::puzzle::{Cell, Puzzle, locate};

const COLOURS: &str =
    "plate, text, on, off, mid, wall, rim, symbol, mark, preview, warning, success, label, label-background";
const FONTS: &str = "host, sans, serif, mono";

/// How a lock is drawn. A picture is an address, and empty where there is none.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Art {
    /// One for each state, or none.
    pub lights: Vec<String>,
    pub backdrop: String,
    /// One for each light and button, or none.
    pub places: Vec<Placement>,
    /// Each is a name, such as `plate`, and a colour, such as `#101814`.
    #[serde(serialize_with = "as_object")]
    pub colours: Vec<(String, String)>,
    /// `host`, `sans`, `serif` or `mono`; empty for the theme's.
    pub font: String,
}

fn as_object<S: Serializer>(colours: &[(String, String)], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(colours.iter().map(|(name, colour)| (name, colour)))
}

/// Nothing but hex is taken, since other CSS could fetch an address.
fn is_colour(text: &str) -> bool {
    let is_hex = |digits: &str| digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    text.strip_prefix('#').is_some_and(|digits| matches!(digits.len(), 3 | 4 | 6 | 8) && is_hex(digits))
}

/// The centre as fractions of the backdrop's width and height, and the width as a fraction of its width.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Placement {
    pub cell: Cell,
    pub x: f32,
    pub y: f32,
    pub size: f32,
}

impl Placement {
    pub fn new(cell: Cell, x: f32, y: f32, size: f32) -> Self {
        Self { cell, x, y, size }
    }
}

/// An address, and the words that stand for the picture.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Picture {
    pub src: String,
    pub alt: String,
}

impl Picture {
    pub fn new(src: impl Into<String>, alt: impl Into<String>) -> Self {
        Self { src: src.into(), alt: alt.into() }
    }
}

impl Art {
    /// Not checked in a code, so that one with a later release's names still opens.
    pub(crate) fn check_names(&self) -> Result<()> {
        self.colours.iter().try_for_each(|(name, _)| check_name("art", name, COLOURS))?;
        if self.font.is_empty() { Ok(()) } else { check_name("art", &self.font, FONTS) }
    }

    pub(crate) fn check(&self, puzzle: &Puzzle) -> Result<()> {
        let (count, states) = (self.lights.len(), puzzle.states());
        let refuse = |fault| Err(Error::field("art", fault));
        if count != 0 && count != usize::from(states) {
            return refuse(Fault::LightPictures { count, states });
        }
        if let Some((_, colour)) = self.colours.iter().find(|(_, colour)| !is_colour(colour)) {
            return refuse(Fault::BadColour { text: colour.as_str().into() });
        }
        self.lights.iter().chain([&self.backdrop]).try_for_each(|picture| check_picture("art", picture))?;
        let board = puzzle.board();
        let mut unplaced: Vec<bool> =
            (0..puzzle.cell_count()).map(|at| !board.is_hole(at) || puzzle.can_press(at)).collect();
        for &Placement { cell, x, y, size } in &self.places {
            if !std::mem::take(&mut unplaced[locate("art", board, cell)?]) {
                return refuse(Fault::StrayPlace { at: cell.into() });
            }
            if size == 0.0 || ![x, y, size].iter().all(|fraction| (0.0..=1.0).contains(fraction)) {
                return refuse(Fault::BadPlace { at: cell.into() });
            }
        }
        match unplaced.iter().position(|&is_unplaced| is_unplaced) {
            Some(index) if !self.places.is_empty() => refuse(Fault::MissingPlace { at: board.cell(index).into() }),
            _ => Ok(()),
        }
    }
}
