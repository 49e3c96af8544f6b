/// Why an input was refused. The messages are for people, so they count rows and lines from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A fault on one line of a text.
    #[error("line {line}: {cause}")]
    Line { line: usize, cause: String },
    /// A fault in one field of a puzzle, lock or request.
    #[error("{field}: {cause}")]
    Field { field: &'static str, cause: String },
    /// A fault in the input as a whole.
    #[error("{0}")]
    Input(String),
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    pub(crate) fn line(line: usize, cause: impl Into<String>) -> Self {
        Self::Line { line, cause: cause.into() }
    }

    pub(crate) fn field(field: &'static str, cause: impl Into<String>) -> Self {
        Self::Field { field, cause: cause.into() }
    }

    pub(crate) fn input(cause: impl Into<String>) -> Self {
        Self::Input(cause.into())
    }
}

/// Quotes a piece of the user's input, cut short so that the message stays readable.
pub(crate) fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(24).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    let more = if text.chars().nth(24).is_some() { "…" } else { "" };
    format!("\"{shown}{more}\"")
}
