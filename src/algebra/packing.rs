/// Arithmetic on a few digits modulo 2 to 10, side by side in one word.
pub(crate) struct Packing {
    modulus: u64,
    /// The bits of a digit. Past two states, the top one is room for a sum.
    width: u32,
    /// The lowest bit of each digit.
    ones: u64,
}

impl Packing {
    pub fn new(modulus: u8) -> Self {
        let width = if modulus == 2 { 1 } else { (modulus - 1).ilog2() + 2 };
        Self { modulus: modulus.into(), width, ones: (0..64 / width).fold(0, |ones, _| ones << width | 1) }
    }

    pub fn capacity(&self) -> usize {
        (64 / self.width) as usize
    }

    pub fn pack(&self, digits: &mut dyn Iterator<Item = u8>) -> u64 {
        digits.fold(0, |word, digit| word << self.width | u64::from(digit))
    }

    #[inline]
    pub fn add(&self, a: u64, b: u64) -> u64 {
        if self.modulus == 2 {
            return a ^ b;
        }
        // Raised so, a digit's top bit says whether it has reached the modulus.
        let raised = a + b + self.ones * ((1 << (self.width - 1)) - self.modulus);
        a + b - (raised >> (self.width - 1) & self.ones) * self.modulus
    }

    pub fn subtract(&self, a: u64, b: u64) -> u64 {
        self.add(a, if self.modulus == 2 { b } else { self.ones * self.modulus - b })
    }
}
