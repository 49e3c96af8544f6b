//! Tagged fields, by which a code gains a field and keeps its version.

use super::bytes::{Reader, Writer};

/// Why a code's bytes were not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unread {
    Damaged,
    /// They are whole, but hold something that a later release added.
    Newer,
}

/// Each is a tag and its bytes. A reader takes those that it knows.
#[derive(Default)]
pub(crate) struct Tagged<'a>(Vec<(u8, &'a [u8])>);

impl<'a> Tagged<'a> {
    pub fn add(&mut self, tag: u8, bytes: Option<&'a [u8]>) {
        self.0.extend(bytes.map(|bytes| (tag, bytes)));
    }

    /// An empty text is left out.
    pub fn add_text(&mut self, tag: u8, text: &'a str) {
        self.add(tag, (!text.is_empty()).then_some(text.as_bytes()));
    }

    pub fn add_flag(&mut self, tag: u8, is_set: bool) {
        self.add(tag, is_set.then_some(&[]));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn write(&self, out: &mut Writer) {
        out.number(self.0.len() as u32);
        for &(tag, bytes) in &self.0 {
            out.0.push(tag);
            out.bytes(bytes);
        }
    }

    /// There are none in a version that is not tagged.
    pub fn read_if(is_tagged: bool, reader: &mut Reader<'a>) -> Option<Self> {
        let count = if is_tagged { reader.number()? } else { 0 };
        // Each is taken by a search, so a made-up code must not hold millions.
        let count = u8::try_from(count).ok()?;
        (0..count).map(|_| Some((reader.byte()?, reader.bytes()?))).collect::<Option<_>>().map(Self)
    }

    /// Takes the first field with this tag, if it holds text.
    pub fn take_text(&mut self, tag: u8) -> Option<String> {
        let index = self.0.iter().position(|field| field.0 == tag)?;
        let text = str::from_utf8(self.0[index].1).ok()?;
        self.0.remove(index);
        Some(text.into())
    }

    pub fn take_flag(&mut self, tag: u8) -> bool {
        let index = self.0.iter().position(|&(other, bytes)| other == tag && bytes.is_empty());
        index.map(|index| self.0.remove(index)).is_some()
    }

    /// To skip a field that is left would be to misread the code.
    pub fn finish(self) -> Result<(), Unread> {
        if self.is_empty() { Ok(()) } else { Err(Unread::Newer) }
    }
}
