use crate::algebra::{Vector, set_bits};
use crate::task::Meter;

/// The bit of a term that says whether the starting solution presses its cell.
pub(super) const PRESSED: u64 = 1 << 63;

/// Every solution of a puzzle: `start` plus any combination of `basis`. Vectors have an entry for each cell.
pub(crate) struct Coset {
    pub start: Vector,
    /// Press patterns that change nothing. Independent with two states, and in Howell form with more.
    pub basis: Vec<Vector>,
    /// How many multiples of each basis vector it takes to list every solution once.
    pub orders: Vec<u8>,
    /// The board's width.
    pub cols: usize,
}

impl Coset {
    /// The number of solutions, or the greatest number if there are more.
    pub fn size(&self) -> u64 {
        self.orders.iter().fold(1, |size, &order| size.saturating_mul(order.into()))
    }

    /// Whether a choice of basis vectors fits in one word, as the transform methods need.
    pub fn fits_word(&self) -> bool {
        self.start.modulus() == 2 && self.basis.len() < 64
    }

    /// A word for each cell: which basis vectors press it, and [`PRESSED`].
    /// The solution for `choice` presses the cell when `term & (choice | PRESSED)` has an odd number of ones.
    pub async fn terms(&self, meter: &Meter) -> Vec<u64> {
        let mut terms = vec![0; self.start.len()];
        self.start.for_each_nonzero(|cell, _| terms[cell] = PRESSED);
        for (bit, vector) in self.basis.iter().enumerate() {
            vector.for_each_nonzero(|cell, _| terms[cell] |= 1 << bit);
            meter.spend(terms.len()).await;
        }
        terms
    }

    /// The solution that adds the basis vectors whose bits are set in `choice`.
    pub fn solution(&self, choice: u64) -> Vector {
        let mut presses = self.start.clone();
        set_bits(choice).for_each(|bit| presses.add(&self.basis[bit]));
        presses
    }
}
