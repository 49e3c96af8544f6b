use std::fmt;

use serde::{Serialize, Serializer};

use crate::error::{Fault, Result};

/// A position, as `[row, column]` from 0.
pub type Cell = [u16; 2];

/// A rectangle of digits and holes: a board, a goal, a stencil, or how often to press each cell.
///
/// ```
/// use lights_out::Grid;
///
/// let grid = Grid::new(3, vec![1, 0, 2, 0, Grid::HOLE, 1])?;
/// assert_eq!((grid.rows(), grid.to_string().as_str()), (2, "102\n0_1"));
/// # Ok::<(), lights_out::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    cols: usize,
    cells: Vec<u8>,
}

impl Grid {
    /// The value of a cell that has no light.
    pub const HOLE: u8 = 15;
    /// In a goal, a light that may end in any state. It is written `?`.
    pub const ANY: u8 = 14;

    /// A grid of `cells` in reading order, each 0 to 9, [`Self::HOLE`] or [`Self::ANY`].
    pub fn new(cols: usize, cells: Vec<u8>) -> Result<Self> {
        if cells.is_empty() || !cells.len().is_multiple_of(cols) {
            return Err(Fault::NotARectangle.into());
        }
        if cells.iter().any(|&cell| cell > 9 && cell != Self::HOLE && cell != Self::ANY) {
            return Err(Fault::BadCell.into());
        }
        Ok(Self { cols, cells })
    }

    pub(super) fn of_valid(cols: usize, cells: Vec<u8>) -> Self {
        Self { cols, cells }
    }

    /// A grid of this one's size, from cells known to be valid.
    pub(crate) fn with_cells(&self, cells: Vec<u8>) -> Self {
        debug_assert_eq!(cells.len(), self.cells.len());
        Self { cols: self.cols, cells }
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.cols
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The cells in reading order.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    pub(crate) fn cells_mut(&mut self) -> &mut [u8] {
        &mut self.cells
    }

    /// Where a cell comes in reading order, if it is on the grid.
    pub(crate) fn index(&self, [row, col]: Cell) -> Option<usize> {
        let (row, col) = (usize::from(row), usize::from(col));
        (row < self.rows() && col < self.cols).then(|| row * self.cols + col)
    }

    pub(crate) fn cell(&self, index: usize) -> Cell {
        [(index / self.cols) as u16, (index % self.cols) as u16]
    }

    pub(crate) fn is_hole(&self, index: usize) -> bool {
        self.cells[index] == Self::HOLE
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = String> {
        let symbol = |&cell: &u8| match cell {
            Self::HOLE => '_',
            Self::ANY => '?',
            digit => char::from(b'0' + digit),
        };
        self.cells.chunks(self.cols).map(move |row| row.iter().map(symbol).collect())
    }
}

/// One row a line, with no line end after the last.
impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.lines().collect::<Vec<_>>().join("\n"))
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.lines())
    }
}
