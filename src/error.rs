use std::fmt;

/// Why an input was refused. The message is for people, so it counts rows and lines from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Fault>);

/// Boxed, because moving a large error through every `?` makes the wasm much bigger.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Fault {
    place: Place,
    cause: String,
}

/// Where in the input a fault is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// One line of a text.
    Line(usize),
    /// One field of a puzzle, lock or request.
    Field(&'static str),
    /// The input as a whole.
    Input,
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    #[cold]
    #[inline(never)]
    fn new(place: Place, cause: &dyn fmt::Display) -> Self {
        Self(Box::new(Fault { place, cause: cause.to_string() }))
    }

    pub(crate) fn line(line: usize, cause: impl fmt::Display) -> Self {
        Self::new(Place::Line(line), &cause)
    }

    pub(crate) fn field(field: &'static str, cause: impl fmt::Display) -> Self {
        Self::new(Place::Field(field), &cause)
    }

    pub(crate) fn input(cause: impl fmt::Display) -> Self {
        Self::new(Place::Input, &cause)
    }

    pub fn place(&self) -> Place {
        self.0.place
    }

    /// The message without its place.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place() {
            Place::Line(line) => write!(out, "line {line}: ")?,
            Place::Field(field) => write!(out, "{field}: ")?,
            Place::Input => {}
        }
        out.write_str(self.cause())
    }
}

impl std::error::Error for Error {}

/// Shows a piece of the user's input in quotes, cut short so that the message stays readable.
pub(crate) struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("\"")?;
        let mut chars = self.0.chars();
        for c in chars.by_ref().take(24) {
            fmt::Write::write_char(out, if c.is_control() { char::REPLACEMENT_CHARACTER } else { c })?;
        }
        out.write_str(if chars.next().is_some() { "…\"" } else { "\"" })
    }
}
