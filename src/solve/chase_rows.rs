//! Reduces a plain board by chasing the lights down it, a row of machine words at a time.
//!
//! The first row's presses, the *seed*, decide all the others: below a light that is still on, one must press.
//! What is left on in the last row is linear in the seed, which gives a system only as wide as the board.

use crate::algebra::{Echelon, Vector};
use crate::task::Meter;

/// Rows of bits, each starting on a word.
pub(super) type Rows = Vec<u64>;

pub(super) struct RowChase {
    pub rows: usize,
    pub cols: usize,
    /// Words in a row.
    pub stride: usize,
    /// Each row is what a seed leaves on in the last row, then that seed.
    system: Echelon,
}

impl RowChase {
    pub async fn new(rows: usize, cols: usize, meter: &Meter) -> Self {
        let stride = cols.div_ceil(64);
        let mut chase = Self { rows, cols, stride, system: Echelon { pivots: Vec::new(), rest: Vec::new() } };
        let mut first_cell = vec![0; stride];
        first_cell[0] = 1;
        // What a seed leaves is a polynomial in "spread to both sides" applied to it, and so commutes with that
        // spreading. One chase therefore gives the first cell's effect, and each next one follows from the last two.
        let mut effect = chase.chase(&first_cell, &[]).split_off(rows * stride);
        let mut before = vec![0; stride];
        let mut equations = Vec::with_capacity(cols);
        for col in 0..cols {
            let mut equation = chase.joined(&[&effect, &[]]);
            equation.set(stride * 64 + col, 1);
            equations.push(equation);
            chase.add_neighbours(&mut before, &effect);
            std::mem::swap(&mut before, &mut effect);
        }
        chase.system = Echelon::new(equations, &mut (0..cols), meter).await;
        chase
    }

    /// The seeds of a basis of the press patterns that change nothing.
    pub fn quiet_seeds(&self) -> impl ExactSizeIterator<Item = &[u64]> {
        self.system.rest.iter().map(|equation| &equation.words()[self.stride..2 * self.stride])
    }

    /// Presses that turn `lights` off as far as can be done, then one more row: the last row's lights left on.
    pub fn solve(&self, lights: &[u64]) -> Rows {
        let unseeded = self.chase(&vec![0; self.stride], lights);
        let mut equation = self.joined(&[&unseeded[self.rows * self.stride..], &[]]);
        self.system.reduce(&mut equation);
        self.chase(&equation.words()[self.stride..2 * self.stride], lights)
    }

    /// The presses that follow from a seed, then the last row's lights left on. No `lights` means a dark board.
    pub fn chase(&self, seed: &[u64], lights: &[u64]) -> Rows {
        let stride = self.stride;
        let mut presses = vec![0; (self.rows + 1) * stride];
        presses[..stride].copy_from_slice(seed);
        presses[stride..stride + lights.len()].copy_from_slice(lights);
        for row in 1..=self.rows {
            let (above, rest) = presses.split_at_mut(row * stride);
            if row >= 2 {
                add_row(&mut rest[..stride], &above[(row - 2) * stride..]);
            }
            self.add_presses(&mut rest[..stride], &above[(row - 1) * stride..]);
        }
        presses
    }

    /// Adds what a row of presses does to its own row.
    pub fn add_presses(&self, sum: &mut [u64], presses: &[u64]) {
        add_row(sum, presses);
        self.add_neighbours(sum, presses);
    }

    fn add_neighbours(&self, sum: &mut [u64], row: &[u64]) {
        let mut carry = 0;
        for (index, word) in sum.iter_mut().enumerate() {
            let next = row.get(index + 1).map_or(0, |next| next << 63);
            *word ^= (row[index] << 1 | carry) ^ (row[index] >> 1 | next);
            carry = row[index] >> 63;
        }
        sum[self.stride - 1] &= u64::MAX >> (self.stride * 64 - self.cols);
    }

    /// One vector of several rows side by side. An empty row stands for zeros.
    pub fn joined(&self, rows: &[&[u64]]) -> Vector {
        let mut vector = Vector::zero(2, rows.len() * self.stride * 64);
        vector.words_mut().chunks_mut(self.stride).zip(rows).for_each(|(words, row)| add_row(words, row));
        vector
    }

    pub fn pack(&self, cells: &[u8]) -> Rows {
        let word = |cells: &[u8]| cells.iter().rev().fold(0, |word, &cell| word << 1 | u64::from(cell));
        cells.chunks(self.cols).flat_map(|row| row.chunks(64).map(word)).collect()
    }

    /// The board's rows as a vector with one entry for each cell.
    pub fn flatten(&self, rows: &[u64]) -> Vector {
        let mut vector = Vector::zero(2, self.rows * self.cols);
        let words = vector.words_mut();
        for (row, bits) in rows.chunks(self.stride).take(self.rows).enumerate() {
            let (first, shift) = (row * self.cols / 64, row * self.cols % 64);
            for (index, &word) in bits.iter().enumerate() {
                words[first + index] |= word << shift;
                let overflow = word >> 1 >> (63 - shift);
                if overflow != 0 {
                    words[first + index + 1] |= overflow;
                }
            }
        }
        vector
    }
}

fn add_row(sum: &mut [u64], row: &[u64]) {
    sum.iter_mut().zip(row).for_each(|(a, b)| *a ^= b);
}
