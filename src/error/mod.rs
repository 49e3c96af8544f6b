//! Why an input was refused, and where.

mod fault;
#[cfg(any(feature = "rooms", test))]
mod room;

use std::fmt;

pub(crate) use fault::{At, Fault, Quoted};
#[cfg(any(feature = "rooms", test))]
pub(crate) use room::RoomFault;

/// Why an input was refused. The message is for people, so it counts rows and lines from 1.
///
/// ```
/// use lights_out::{Place, ReadOptions, read};
///
/// let error = read("110\n01", &ReadOptions::default()).unwrap_err();
/// assert_eq!((error.kind(), error.place()), ("ragged-row", Place::Line(2)));
/// assert_eq!(error.to_string(), "line 2: it has 2 cells, but the first row has 3");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

/// Boxed, so that a `Result` stays small. `line`, `field` and `row` are the outermost of each that is known.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Details {
    kind: &'static str,
    fault: Fault,
    line: Option<usize>,
    field: Option<&'static str>,
    row: Option<usize>,
    /// Which of a room's locks it is in, from 0.
    lock: Option<usize>,
    #[serde(skip)]
    place: Place,
    #[serde(skip)]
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

impl From<Fault> for Error {
    #[cold]
    fn from(fault: Fault) -> Self {
        let (kind, cause) = (serde_variant::to_variant_name(&fault).unwrap_or_default(), fault.to_string());
        let (line, field, row, lock) = (None, None, None, None);
        Self(Box::new(Details { kind, fault, line, field, row, lock, place: Place::Input, cause }))
    }
}

impl Error {
    pub(crate) fn line(line: usize, error: impl Into<Self>) -> Self {
        let mut error = error.into().within(Place::Line(line), format_args!(""));
        error.0.line = Some(line);
        error
    }

    pub(crate) fn field(field: &'static str, error: impl Into<Self>) -> Self {
        let mut error = error.into().within(Place::Field(field), format_args!(""));
        error.0.field = Some(field);
        error
    }

    /// For a row that has no line to itself.
    pub(crate) fn row(row: usize, error: impl Into<Self>) -> Self {
        let mut error = error.into().within(Place::Input, format_args!("row {row}: "));
        error.0.row = Some(row);
        error
    }

    /// For a fault in a list of rows, which the reader numbered as if they were lines.
    pub(crate) fn with_line_as_row(self) -> Self {
        if let Place::Line(row) = self.place() { Self::row(row, self.0.fault) } else { self }
    }

    pub(crate) fn in_puzzle(self, number: usize) -> Self {
        self.within(Place::Input, format_args!("puzzle {number}: "))
    }

    fn within(mut self, place: Place, lead: fmt::Arguments) -> Self {
        (self.0.cause, self.0.place) = (format!("{lead}{self}"), place);
        self
    }

    /// A name for the cause, such as `ragged-row`, that stays the same in later releases, as the message may not.
    pub fn kind(&self) -> &'static str {
        self.0.kind
    }

    pub fn place(&self) -> Place {
        self.0.place
    }

    /// The message without its place.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    #[cfg(feature = "play")]
    pub(crate) fn details(&self) -> &Details {
        &self.0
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
