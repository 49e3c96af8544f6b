//! A hexagon is kept in a square of odd side, whose top right and bottom left corners are holes.

use super::{Grid, Puzzle, Rule};

impl Grid {
    /// The stencil that [`Rule::Hex`] stands for.
    pub(crate) fn hex_stencil() -> Self {
        Self::of_valid(3, vec![1, 1, 0, 1, 1, 1, 0, 1, 1])
    }

    /// The hexagon of this many rows, from its own cells in reading order.
    pub(crate) fn hexagon(rows: usize, cells: impl IntoIterator<Item = u8>) -> Self {
        let (square, mut cells) = (Self::of_valid(rows, vec![0; rows * rows]), cells.into_iter());
        let cell = |index| if square.is_beyond_hexagon(index) { None } else { cells.next() };
        square.with_cells((0..rows * rows).map(cell).map(|cell| cell.unwrap_or(Self::HOLE)).collect())
    }

    /// The hexagon within it, as it is drawn: one indented row a line.
    ///
    /// ```
    /// let grid = lights_out::Grid::new(3, vec![1, 2, 0, 3, 4, 5, 0, 6, 7])?;
    /// assert_eq!(grid.to_hexagon_text(), " 1 2\n3 4 5\n 6 7");
    /// # Ok::<(), lights_out::Error>(())
    /// ```
    pub fn to_hexagon_text(&self) -> String {
        let line = |(row, cells): (usize, String)| {
            let own = (row * self.cols()..).zip(cells.chars()).filter(|&(index, _)| !self.is_beyond_hexagon(index));
            let own: Vec<String> = own.map(|(_, cell)| cell.into()).collect();
            " ".repeat(self.cols() - own.len()) + &own.join(" ")
        };
        self.lines().enumerate().map(line).collect::<Vec<_>>().join("\n")
    }

    pub(crate) fn could_hold_hexagon(&self) -> bool {
        self.rows() == self.cols() && self.cols() % 2 == 1
    }

    pub(crate) fn is_beyond_hexagon(&self, index: usize) -> bool {
        (index / self.cols()).abs_diff(index % self.cols()) > self.cols() / 2
    }

    /// Whether all that lies beyond the hexagon is holes, of which none `is_used`.
    pub(crate) fn fits_hexagon(&self, is_used: impl Fn(usize) -> bool) -> bool {
        let is_clear = |index| !self.is_beyond_hexagon(index) || (self.is_hole(index) && !is_used(index));
        self.could_hold_hexagon() && (0..self.cells().len()).all(is_clear)
    }
}

impl Puzzle {
    /// Whether it has the hex rule, and neither a light nor a button outside a hexagon.
    pub fn is_hexagon(&self) -> bool {
        matches!(self.setup.rule, Rule::Hex) && self.board().fits_hexagon(|index| self.can_press(index))
    }
}
