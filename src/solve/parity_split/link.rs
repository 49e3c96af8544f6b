use super::class::Class;
use crate::algebra::Span;

/// The bits that one class's state takes in a packed word, and so the highest rank allowed.
pub(super) const STATE_BITS: usize = 32;
/// Where an image's check bits begin. They lie above the second peak's index.
pub(super) const CHECKS: usize = 56;

/// How the states of one pair of classes decide the other pair's.
///
/// The map is linear. An *image* packs the indices of the peaks that cover the other pair's two states, and above them
/// some check bits, which are zero when the two states of this pair can occur together.
pub(super) struct Link {
    /// Pair states, tagged with a choice of basis vectors that gives them.
    states: Span,
    /// The choices that leave this pair's states alone, with their images.
    free: Vec<(u64, u64)>,
    /// For each class of the pair and each byte of its state, the image of each value.
    images: Box<[[[u64; 256]; STATE_BITS / 8]; 2]>,
    pub check_bits: usize,
}

impl Link {
    /// `None` when the pair is so far from deciding the solution that the method would gain nothing.
    pub fn new(pair: [&Class; 2], other: [&Class; 2], nullity: usize) -> Option<Self> {
        let image_of = |choice: u64| {
            let [first, second] = other.map(|class| class.scores.peak_of(class.span.project(choice)));
            first | second << STATE_BITS
        };
        let (mut states, mut free) = (Span::default(), vec![(0, 0)]);
        for bit in 0..nullity {
            let [first, second] = pair.map(|class| class.span.project(1 << bit));
            let (remainder, used) = states.reduce(first | second << STATE_BITS);
            let choice = used ^ 1 << bit;
            if remainder != 0 {
                states.push(remainder, choice);
            } else if free.len() < 256 {
                let image = image_of(choice);
                (0..free.len()).for_each(|index| free.push((free[index].0 ^ choice, free[index].1 ^ image)));
            } else {
                return None;
            }
        }
        let mut checks = Span::default();
        let mut images = Box::new([[[0; 256]; STATE_BITS / 8]; 2]);
        for (class, tables) in images.iter_mut().enumerate() {
            for bit in 0..pair[class].span.rank() {
                let (remainder, choice) = states.reduce(1 << (class * STATE_BITS + bit));
                let image = image_of(choice) | checks.coordinates(remainder) << CHECKS;
                let (table, step) = (&mut tables[bit / 8], 1 << (bit % 8));
                (0..step).for_each(|lower| table[step + lower] = table[lower] ^ image);
            }
        }
        (checks.rank() <= 64 - CHECKS).then_some(Self { states, free, images, check_bits: checks.rank() })
    }

    pub fn free(&self) -> &[(u64, u64)] {
        &self.free
    }

    #[inline(always)]
    pub fn image(&self, class: usize, state: u32) -> u64 {
        let ([a, b, c, d], state) = (&self.images[class], state as usize);
        a[state % 256] ^ b[(state >> 8) % 256] ^ c[(state >> 16) % 256] ^ d[(state >> 24) % 256]
    }

    /// A choice of basis vectors that gives the pair these states.
    pub fn choice(&self, [first, second]: [u32; 2]) -> u64 {
        self.states.reduce(u64::from(first) | u64::from(second) << STATE_BITS).1
    }
}
