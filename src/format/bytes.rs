//! The binary form shared by lock codes and saved progress. It is frozen: `docs/formats.md` specifies it.

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD};
use blake2::{Blake2s256, Digest};

use crate::puzzle::{Cell, Goal, Grid, Puzzle, Rule, Setup, Wire};

/// Bytes as URL-safe text, after the format version.
pub(crate) fn to_text(version: u8, bytes: &[u8]) -> String {
    to_marked_text(&format!("{version}."), bytes)
}

pub(crate) fn from_text(version: u8, text: &str) -> Option<Vec<u8>> {
    from_marked_text(&format!("{version}."), text)
}

pub(crate) fn to_marked_text(mark: &str, bytes: &[u8]) -> String {
    mark.to_owned() + &URL_SAFE_NO_PAD.encode(bytes)
}

pub(crate) fn from_marked_text(mark: &str, text: &str) -> Option<Vec<u8>> {
    URL_SAFE_NO_PAD.decode(text.strip_prefix(mark)?).ok()
}

pub(crate) fn hash(parts: &[&[u8]]) -> [u8; 32] {
    parts.iter().fold(Blake2s256::new(), |hasher, part| hasher.chain_update(part)).finalize().into()
}

pub(crate) fn short_hash(parts: &[&[u8]]) -> [u8; 8] {
    let hash = hash(parts);
    std::array::from_fn(|index| hash[index])
}

#[derive(Default)]
pub(crate) struct Writer(pub Vec<u8>);

impl Writer {
    pub fn number(&mut self, number: u32) {
        // Writing to a vector cannot fail.
        let _ = leb128::write::unsigned(&mut self.0, number.into());
    }

    pub fn optional(&mut self, number: Option<u32>) {
        self.number(number.map_or(0, |number| number + 1));
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        self.number(bytes.len() as u32);
        self.0.extend_from_slice(bytes);
    }

    pub fn text(&mut self, text: &str) {
        self.bytes(text.as_bytes());
    }

    /// What follows an address's comma is kept as bytes if it is base64, which would otherwise be encoded twice.
    pub fn picture(&mut self, address: &str) {
        let (start, data) = address.split_at(address.find(',').map_or(address.len(), |comma| comma + 1));
        let (start, data) = STANDARD.decode(data).map_or((address, Vec::new()), |data| (start, data));
        self.text(start);
        self.bytes(&data);
    }

    pub fn fraction(&mut self, fraction: f32) {
        self.0.extend(fraction.to_le_bytes());
    }

    pub fn cell(&mut self, cell: Cell) {
        cell.into_iter().for_each(|number| self.number(number.into()));
    }

    pub fn grid(&mut self, grid: &Grid) {
        self.number(grid.rows() as u32);
        self.number(grid.cols() as u32);
        self.0.extend(grid.cells().chunks(2).map(|pair| pair[0] | pair.get(1).map_or(0, |second| second << 4)));
    }

    /// Without what changes only how it is shown: `count_from`, and whether a stencil is the hex rule.
    pub fn puzzle(&mut self, puzzle: &Puzzle) {
        let Setup { board, states, rule, wrap, goal, fixed, wiring, count_from: _ } = puzzle.setup();
        let (wires, has_steps) = (wiring.as_deref().unwrap_or_default(), puzzle.setup().has_wired_steps());
        self.grid(board);
        self.0.extend([*states, u8::from(*wrap)]);
        self.0.push(match rule {
            _ if has_steps => 6,
            Rule::Plus => 0,
            Rule::Diagonal => 1,
            Rule::Square => 2,
            Rule::Lines => 3,
            Rule::Knight => 4,
            Rule::Hex | Rule::Stencil(_) => 5,
        });
        match rule {
            Rule::Hex if !has_steps => self.grid(&Grid::hex_stencil()),
            Rule::Stencil(stencil) => self.grid(stencil),
            _ => {}
        }
        if has_steps {
            self.number(wires.len() as u32);
            for wire in wires {
                self.number(wire.lights.len() as u32);
                self.0.extend(wire.lights.iter().map(|light| light.step as u8));
            }
        }
        self.0.push(match goal {
            Goal::Off => 0,
            Goal::On => 1,
            Goal::Same => 2,
            Goal::Pattern(_) => 3,
        });
        if let Goal::Pattern(pattern) = goal {
            self.grid(pattern);
        }
        self.number(fixed.len() as u32);
        fixed.iter().for_each(|&cell| self.cell(cell));
        self.optional(wiring.as_ref().map(|wiring| wiring.len() as u32));
        for wire in wires {
            self.cell(wire.button);
            self.number(wire.lights.len() as u32);
            wire.lights.iter().for_each(|light| self.cell(light.cell));
        }
    }
}

/// Every read returns `None` if the bytes are cut off or make no sense.
pub(crate) struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn take(&mut self, len: usize) -> Option<&'a [u8]> {
        self.0.split_off(..len)
    }

    pub fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    pub fn number(&mut self) -> Option<u32> {
        leb128::read::unsigned(&mut self.0).ok()?.try_into().ok()
    }

    pub fn optional(&mut self) -> Option<Option<u32>> {
        Some(self.number()?.checked_sub(1))
    }

    pub fn bytes(&mut self) -> Option<&'a [u8]> {
        let len = self.number()?;
        self.take(len as usize)
    }

    pub fn text(&mut self) -> Option<String> {
        Some(str::from_utf8(self.bytes()?).ok()?.into())
    }

    pub fn picture(&mut self) -> Option<String> {
        Some(self.text()? + &STANDARD.encode(self.bytes()?))
    }

    pub fn fraction(&mut self) -> Option<f32> {
        Some(f32::from_le_bytes(self.take(4)?.try_into().ok()?))
    }

    pub fn grid(&mut self) -> Option<Grid> {
        let (rows, cols) = (self.number()? as usize, self.number()? as usize);
        let len = rows.checked_mul(cols)?;
        let packed = self.take(len.div_ceil(2))?;
        Grid::new(cols, (0..len).map(|index| packed[index / 2] >> (index % 2 * 4) & 15).collect()).ok()
    }

    pub fn cell(&mut self) -> Option<Cell> {
        Some([self.number()?.try_into().ok()?, self.number()?.try_into().ok()?])
    }

    fn cells(&mut self) -> Option<Vec<Cell>> {
        let mut cells = Vec::new();
        for _ in 0..self.number()? {
            cells.push(self.cell()?);
        }
        Some(cells)
    }

    pub fn setup(&mut self) -> Option<Setup> {
        let (board, states, wrap) = (self.grid()?, self.byte()?, self.byte()? == 1);
        let mut steps = Vec::new();
        let rule = match self.byte()? {
            0 => Rule::Plus,
            1 => Rule::Diagonal,
            2 => Rule::Square,
            3 => Rule::Lines,
            4 => Rule::Knight,
            5 => Rule::Stencil(self.grid()?),
            6 => {
                for _ in 0..self.number()? {
                    steps.push(self.bytes()?);
                }
                Rule::Plus
            }
            _ => return None,
        };
        let goal = match self.byte()? {
            0 => Goal::Off,
            1 => Goal::On,
            2 => Goal::Same,
            3 => Goal::Pattern(self.grid()?),
            _ => return None,
        };
        let (fixed, wire_count) = (self.cells()?, self.optional()?);
        let mut wires = Vec::new();
        for _ in 0..wire_count.unwrap_or(0) {
            wires.push(Wire::new(self.cell()?, self.cells()?));
        }
        for (index, steps) in steps.into_iter().enumerate() {
            let wire = wires.get_mut(index).filter(|wire| wire.lights.len() == steps.len())?;
            wire.lights.iter_mut().zip(steps).for_each(|(light, &step)| light.step = step as i8);
        }
        Some(Setup { board, states, rule, wrap, goal, fixed, wiring: wire_count.map(|_| wires), count_from: 0 })
    }
}
