/// The span of some one-word binary vectors. Each basis vector carries a tag that is added along with it.
#[derive(Default)]
pub(crate) struct Span {
    basis: Vec<u64>,
    /// Sums of basis vectors, each the only one with its pivot, so that reducing by one need not wait for another.
    reduced: Vec<Tagged>,
}

struct Tagged {
    vector: u64,
    pivot: u32,
    tag: u64,
}

impl Span {
    pub fn rank(&self) -> usize {
        self.basis.len()
    }

    /// What is left of `vector` outside the span, and the sum of the tags of the basis vectors taken off it.
    pub fn reduce(&self, vector: u64) -> (u64, u64) {
        let (mut remainder, mut tags) = (vector, 0);
        for sum in &self.reduced {
            let used = (vector >> sum.pivot & 1).wrapping_neg();
            remainder ^= sum.vector & used;
            tags ^= sum.tag & used;
        }
        (remainder, tags)
    }

    /// Adds a non-zero remainder of [`Self::reduce`] to the basis.
    pub fn push(&mut self, remainder: u64, tag: u64) {
        let pivot = remainder.trailing_zeros();
        for sum in self.reduced.iter_mut().filter(|sum| sum.vector >> pivot & 1 == 1) {
            (sum.vector, sum.tag) = (sum.vector ^ remainder, sum.tag ^ tag);
        }
        self.basis.push(remainder);
        self.reduced.push(Tagged { vector: remainder, pivot, tag });
    }

    /// The basis vectors that sum to `vector`, a bit each. The basis grows if it must.
    pub fn coordinates(&mut self, vector: u64) -> u64 {
        let (remainder, used) = self.reduce(vector);
        if remainder == 0 {
            return used;
        }
        let own = 1 << self.rank();
        self.push(remainder, own);
        used | own
    }

    /// The dot product of `vector` with each basis vector, a bit each.
    pub fn project(&self, vector: u64) -> u64 {
        self.basis.iter().rev().fold(0, |bits, basis| bits << 1 | u64::from((basis & vector).count_ones() & 1))
    }
}
