use std::fmt;

/// Says that an input was read in one way, where another may have been meant.
///
/// It serializes with a stable `kind`, its name in kebab-case. Its fields are the arguments of its translations.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Note {
    /// Cells on one line, which could have filled several rows.
    #[non_exhaustive]
    OneRow { line: usize, count: usize },
    /// Two digits that could have been cells.
    #[non_exhaustive]
    TakenAsHeader { line: usize, rows: usize, cols: usize },
    /// A first row that could have been the numbers of the columns, or the board's size.
    #[non_exhaustive]
    HeaderAsRow { line: usize },
    /// A first column that could have been the numbers of the rows.
    #[non_exhaustive]
    NumbersAsColumn { line: usize },
    /// Underscores that could have been unlit lights.
    TakenAsHoles,
    /// Spaces or empty cells that could have been unlit lights.
    #[non_exhaustive]
    BlanksIgnored { line: usize },
    /// Cells on one line, just as many as fill a hexagon.
    #[non_exhaustive]
    TakenAsHexagon { line: usize, count: usize },
    /// Rows of one length under the hex rule, which may have been meant as a hexagon or as a wall of bricks.
    Slanted,
    /// A light that one button lists twice, perhaps to turn it by two.
    ListedTwice,
}

impl fmt::Display for Note {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OneRow { count, .. } => {
                write!(out, "the {count} cells were read as one row (1×{count}); for several rows, put / between them")
            }
            Self::TakenAsHeader { line, rows, cols } => write!(
                out,
                "\"{rows} {cols}\" on line {line} was read as a header (rows columns); \
                 if these are cells, write them with no spaces"
            ),
            Self::HeaderAsRow { line } => {
                write!(out, "line {line} was read as cells; if it is a header (column numbers, or the size), remove it")
            }
            Self::NumbersAsColumn { .. } => {
                out.write_str("the first column was read as cells; if it holds row numbers, remove it")
            }
            Self::TakenAsHoles => out.write_str("each _ was read as a hole; if they are unlit lights, write them as 0"),
            Self::BlanksIgnored { line } => {
                write!(out, "the blanks on line {line} were not read as unlit lights; if they are, fill them in")
            }
            Self::TakenAsHexagon { count, .. } => write!(out, "the {count} cells were read as a hexagon, row by row"),
            Self::Slanted => out.write_str(
                "the rows are of one length, so they were read as a slanted board, each half a cell left of the one \
                 above; a hexagon's rows grow by one cell, and then shrink",
            ),
            Self::ListedTwice => out.write_str(
                "a button lists a light twice, which counts once; to turn it further, give a step: [row, column, 2]",
            ),
        }
    }
}

/// What is gathered while reading.
#[derive(Default)]
pub(crate) struct Remarks {
    /// The numbers of the lines that were skipped as titles.
    pub titles: Vec<usize>,
    pub notes: Vec<Note>,
}

impl Remarks {
    /// Tries one way to read, whose remarks are dropped if it fails.
    pub fn attempt<T, E>(&mut self, read: impl FnOnce(&mut Self) -> Result<T, E>) -> Result<T, E> {
        let (titles, notes) = (self.titles.len(), self.notes.len());
        read(self).inspect_err(|_| {
            self.titles.truncate(titles);
            self.notes.truncate(notes);
        })
    }
}
