use super::class::Class;
use crate::algebra::Span;

/// The bits that one class's state takes in a packed word, and so the highest rank allowed.
pub(super) const STATE_BITS: usize = 24;

/// How the states of one pair of classes decide the other pair's.
///
/// The map is linear. An *image* packs the other pair's two states, and above them some check bits, which are zero
/// when the two states of this pair can occur together.
pub(super) struct Link {
    /// Pair states, tagged with a choice of basis vectors that gives them.
    states: Span,
    /// The choices that leave this pair's states alone, with their images.
    free: Vec<(u64, u64)>,
    /// For each class of the pair and each byte of its state, the image of each value.
    images: [Vec<[u64; 256]>; 2],
    pub check_bits: usize,
}

fn packed_states([first, second]: [&Class; 2], choice: u64) -> u64 {
    first.span.project(choice) | second.span.project(choice) << STATE_BITS
}

impl Link {
    /// `None` when the pair is so far from deciding the solution that the method would gain nothing.
    pub fn new(pair: [&Class; 2], other: [&Class; 2], nullity: usize) -> Option<Self> {
        let (mut states, mut free) = (Span::default(), vec![(0, 0)]);
        for bit in 0..nullity {
            let (remainder, used) = states.reduce(packed_states(pair, 1 << bit));
            let choice = used ^ 1 << bit;
            if remainder != 0 {
                states.push(remainder, choice);
            } else if free.len() < 256 {
                let image = packed_states(other, choice);
                (0..free.len()).for_each(|index| free.push((free[index].0 ^ choice, free[index].1 ^ image)));
            } else {
                return None;
            }
        }
        let mut checks = Span::default();
        let images = [0, 1].map(|class| {
            let mut tables = vec![[0; 256]; STATE_BITS / 8];
            for bit in 0..pair[class].span.rank() {
                let (remainder, choice) = states.reduce(1 << (class * STATE_BITS + bit));
                let image = packed_states(other, choice) | checks.coordinates(remainder) << (2 * STATE_BITS);
                let (table, step) = (&mut tables[bit / 8], 1 << (bit % 8));
                (0..step).for_each(|lower| table[step + lower] = table[lower] ^ image);
            }
            tables
        });
        (checks.rank() <= 8).then_some(Self { states, free, images, check_bits: checks.rank() })
    }

    pub fn free(&self) -> &[(u64, u64)] {
        &self.free
    }

    #[inline]
    pub fn image(&self, class: usize, state: u32) -> u64 {
        self.images[class].iter().zip(state.to_le_bytes()).fold(0, |image, (table, byte)| image ^ table[byte as usize])
    }

    /// A choice of basis vectors that gives the pair these states.
    pub fn choice(&self, [first, second]: [u32; 2]) -> u64 {
        self.states.reduce(u64::from(first) | u64::from(second) << STATE_BITS).1
    }
}
