use std::rc::Rc;

use super::chase_wires::Circuit;
use crate::algebra::{Vector, set_bits};
use crate::task::Meter;

/// Every solution of a puzzle: `start` plus any combination of `basis`. Vectors have an entry for each cell.
pub(crate) struct Coset {
    pub start: Vector,
    /// Press patterns that lead from one solution to another. Those after any one of them generate a subgroup.
    pub basis: Vec<Vector>,
    /// How many multiples of each basis vector it takes to list every solution once.
    pub orders: Vec<u8>,
    /// Whether the first basis vector turns every light, as the goal `same` allows. The others change nothing.
    pub has_turn: bool,
    /// The board's width.
    pub cols: usize,
    /// The board's cell for each entry, where this is only a part of the board.
    pub cells: Option<Vec<usize>>,
    /// The wires, unless the board is plain.
    pub(super) circuit: Option<Rc<Circuit>>,
}

/// The product of `orders`, or the greatest number if that is more.
pub(super) fn count_of(orders: &[u8]) -> u64 {
    orders.iter().fold(1, |count, &order| count.saturating_mul(order.into()))
}

impl Coset {
    pub fn new(start: Vector, basis: Vec<Vector>, orders: Vec<u8>, cols: usize) -> Self {
        Self { start, basis, orders, has_turn: false, cols, cells: None, circuit: None }
    }

    /// The number of solutions, or the greatest number if there are more.
    pub fn size(&self) -> u64 {
        count_of(&self.orders)
    }

    #[inline(always)]
    pub fn cell(&self, entry: usize) -> usize {
        self.cells.as_ref().map_or(entry, |cells| cells[entry])
    }

    /// An entry's row and column on the board.
    #[inline(always)]
    pub fn place(&self, entry: usize) -> [usize; 2] {
        let (cell, cols) = (self.cell(entry) as u32, self.cols as u32);
        [(cell / cols) as usize, (cell % cols) as usize]
    }

    /// Whether a choice of basis vectors fits in one word, as the transform methods need.
    pub fn fits_word(&self) -> bool {
        self.start.modulus() == 2 && self.basis.len() <= 64
    }

    /// A word for each cell, of the basis vectors that press it.
    pub async fn terms(&self, meter: &Meter) -> Vec<u64> {
        let mut terms = vec![0; self.start.len()];
        for (bit, vector) in self.basis.iter().enumerate() {
            // Written out, as the wasm's build for size would make a call of each step of an iterator.
            for (cells, mut word) in terms.chunks_mut(64).zip(vector.words().iter().copied()) {
                while word != 0 {
                    cells[word.trailing_zeros() as usize] |= 1 << bit;
                    word &= word - 1;
                }
            }
            meter.spend(terms.len()).await;
        }
        terms
    }
}

/// The binary solution that adds to `start` the basis vectors whose bits are set in `choice`.
pub(super) fn solution(start: &Vector, basis: &[Vector], choice: u64) -> Vector {
    let mut presses = start.clone();
    set_bits(choice).for_each(|bit| presses.add(&basis[bit]));
    presses
}
