//! Lock codes: the public fields in the clear but authenticated, and the secret encrypted.
//!
//! The key comes from the code itself, since a page with no server has nowhere else to keep one.
//! That stops peeking and casual editing, and no more.

use chacha20poly1305::aead::{Aead, KeyInit, Payload};
use chacha20poly1305::{ChaCha20Poly1305, Nonce};

use super::art::{Art, Picture, Placement};
use super::model::{Lock, SealedWords, Secret, Terms};
use crate::error::{Fault, Result};
use crate::format::bytes::{Reader, Writer, from_text, hash, to_text};
use crate::format::tagged::{Tagged, Unread};
use crate::puzzle::{Puzzle, Rule};

/// The number of random bytes that sealing takes.
pub const SALT_LEN: usize = 12;
const MAX_CODE_LEN: usize = 8 << 20;
/// A lock takes the first version that can hold it, which older scripts open too.
const PLAIN: u8 = 1;
const DECORATED: u8 = 2;
/// With steps, lights that may end in any state, or dials that count from 1.
const GEARED: u8 = 3;
/// With tagged fields, in the open part or the sealed one.
pub(crate) const TAGGED: u8 = 4;
/// The tags of the open part. The first two come in pairs.
const COLOUR_NAME: u8 = 1;
const COLOUR: u8 = 2;
const FONT: u8 = 3;
const SOUND: u8 = 4;
const HEX: u8 = 5;
/// The tags of the sealed part.
const UNLOCKED_WORDS: u8 = 1;
const NEXT_WORDS: u8 = 2;
const REWARD: u8 = 3;
const PURPOSE: &[u8] = b"lights-out lock ";

/// Each salt gives a key of its own, which is used once, so the nonce can be zero.
pub(crate) fn cipher(purpose: &[u8], version: u8, salted: &[u8]) -> ChaCha20Poly1305 {
    ChaCha20Poly1305::new(&hash(&[purpose, &[b'0' + version], salted]).into())
}

pub(super) fn encode(lock: &Lock, mut salt: [u8; SALT_LEN]) -> Result<String> {
    loop {
        let (version, bytes) = seal(lock, salt)?;
        let code = to_text(version, &bytes);
        // Chat programs leave these two out of a link that they end.
        if !code.ends_with(['-', '_']) {
            return Ok(code);
        }
        salt = std::array::from_fn(|index| hash(&[&salt])[index]);
    }
}

/// Those of the open part, and those of the sealed one.
fn fields_of(lock: &Lock) -> [Tagged<'_>; 2] {
    let [mut open, mut sealed]: [Tagged; 2] = Default::default();
    for (name, colour) in &lock.art.colours {
        open.add_text(COLOUR_NAME, name);
        open.add_text(COLOUR, colour);
    }
    open.add_text(FONT, &lock.art.font);
    open.add_flag(SOUND, lock.sound);
    open.add_flag(HEX, matches!(lock.puzzle.setup().rule, Rule::Hex));
    sealed.add(UNLOCKED_WORDS, lock.secret.words.unlocked.as_deref().map(str::as_bytes));
    sealed.add(NEXT_WORDS, lock.secret.words.next.as_deref().map(str::as_bytes));
    sealed.add_text(REWARD, &lock.secret.reward);
    [open, sealed]
}

pub(crate) fn version_of(lock: &Lock) -> u8 {
    let setup = lock.puzzle.setup();
    if !fields_of(lock).iter().all(Tagged::is_empty) {
        TAGGED
    } else if setup.has_steps() || setup.has_free_lights() || setup.count_from != 0 {
        GEARED
    } else if !lock.words.is_empty() || lock.art != Art::default() || lock.picture.is_some() {
        DECORATED
    } else {
        PLAIN
    }
}

/// A code's version and bytes.
pub(crate) fn seal(lock: &Lock, salt: [u8; SALT_LEN]) -> Result<(u8, Vec<u8>)> {
    let version = version_of(lock);
    let mut public = Writer(salt.to_vec());
    public.puzzle(&lock.puzzle);
    let cipher = cipher(PURPOSE, version, &public.0);
    [&lock.title, &lock.theme, &lock.lang, &lock.origin].into_iter().for_each(|text| public.text(text));
    public.number(lock.terms.hints);
    public.optional(lock.terms.press_limit);
    public.number(lock.terms.allow_open.into());

    let mut secret = Writer::default();
    [&lock.secret.clue, &lock.secret.code, &lock.secret.next].into_iter().for_each(|text| secret.text(text));
    if version >= DECORATED {
        write_decor(lock, &mut public);
    }
    if version >= GEARED {
        public.0.push(lock.puzzle.setup().count_from);
    }
    if version >= TAGGED {
        let [open_fields, sealed_fields] = fields_of(lock);
        open_fields.write(&mut public);
        sealed_fields.write(&mut secret);
    }
    if let Some(picture) = &lock.picture {
        secret.picture(&picture.src);
        secret.text(&picture.alt);
    }
    let sealed = cipher.encrypt(&Nonce::default(), Payload { msg: &secret.0, aad: &public.0 });
    public.0.extend(sealed.map_err(|_| Fault::CodeTooLong)?);
    // As text it is a third longer.
    if public.0.len() > MAX_CODE_LEN / 4 * 3 - 2 {
        return Err(Fault::CodeTooLong.into());
    }
    Ok((version, public.0))
}

fn write_decor(Lock { words, art, .. }: &Lock, public: &mut Writer) {
    public.text(words);
    public.picture(&art.backdrop);
    public.number(art.lights.len() as u32);
    art.lights.iter().for_each(|light| public.picture(light));
    public.number(art.places.len() as u32);
    for place in &art.places {
        public.cell(place.cell);
        [place.x, place.y, place.size].into_iter().for_each(|fraction| public.fraction(fraction));
    }
}

fn read_art(reader: &mut Reader) -> Option<Art> {
    let mut art = Art { backdrop: reader.picture()?, ..Art::default() };
    for _ in 0..reader.number()? {
        art.lights.push(reader.picture()?);
    }
    for _ in 0..reader.number()? {
        art.places.push(Placement::new(reader.cell()?, reader.fraction()?, reader.fraction()?, reader.fraction()?));
    }
    Some(art)
}

pub(super) fn decode(code: &str) -> Result<Lock> {
    // Mail programs and editors break long codes across lines.
    let code: String = code.split_ascii_whitespace().collect();
    if code.len() > MAX_CODE_LEN {
        return Err(Fault::CodeTooLong.into());
    }
    let digits = code.bytes().take_while(u8::is_ascii_digit).count();
    let version = match (&code[..digits], code[digits..].starts_with('.')) {
        _ if code.is_empty() => Err(Fault::EmptyCode),
        ("1" | "2" | "3" | "4", _) => Ok(code.as_bytes()[0] - b'0'),
        ("", _) | (_, false) => Err(Fault::NotACode),
        _ => Err(Fault::NewerCode),
    }?;
    let bytes = from_text(version, &code).ok_or(Fault::DamagedCode)?;
    unseal(version, &bytes).map_err(|unread| match unread {
        Unread::Damaged => Fault::DamagedCode.into(),
        Unread::Newer => Fault::NewerCode.into(),
    })
}

pub(crate) fn unseal(version: u8, bytes: &[u8]) -> Result<Lock, Unread> {
    if version > TAGGED {
        return Err(Unread::Newer);
    }
    read_lock(version, bytes).ok_or(Unread::Damaged)?
}

/// Nothing if it is damaged. That is settled first, so that damage never passes for a later release's field.
fn read_lock(version: u8, bytes: &[u8]) -> Option<Result<Lock, Unread>> {
    let mut reader = Reader(bytes);
    let read_so_far = |reader: &Reader| &bytes[..bytes.len() - reader.0.len()];
    reader.take(SALT_LEN)?;
    let mut setup = reader.setup()?;
    let cipher = cipher(PURPOSE, version, read_so_far(&reader));
    let (title, theme, lang, origin) = (reader.text()?, reader.text()?, reader.text()?, reader.text()?);
    let terms = Terms { hints: reader.number()?, press_limit: reader.optional()?, allow_open: reader.number()? == 1 };
    let (words, mut art) =
        if version >= DECORATED { (reader.text()?, read_art(&mut reader)?) } else { Default::default() };
    setup.count_from = if version >= GEARED { reader.byte()? } else { 0 };
    let mut open_fields = Tagged::read_if(version >= TAGGED, &mut reader)?;
    while let Some(name) = open_fields.take_text(COLOUR_NAME) {
        art.colours.push((name, open_fields.take_text(COLOUR)?));
    }
    art.font = open_fields.take_text(FONT).unwrap_or_default();
    let sound = open_fields.take_flag(SOUND);
    if open_fields.take_flag(HEX) {
        setup.rule = Rule::Hex;
    }

    let secret = cipher.decrypt(&Nonce::default(), Payload { msg: reader.0, aad: read_so_far(&reader) }).ok()?;
    let mut reader = Reader(&secret);
    let (clue, code, next) = (reader.text()?, reader.text()?, reader.text()?);
    let mut sealed_fields = Tagged::read_if(version >= TAGGED, &mut reader)?;
    let sealed_words =
        SealedWords { unlocked: sealed_fields.take_text(UNLOCKED_WORDS), next: sealed_fields.take_text(NEXT_WORDS) };
    let reward = sealed_fields.take_text(REWARD).unwrap_or_default();
    if let Err(unread) = open_fields.finish().and(sealed_fields.finish()) {
        return Some(Err(unread));
    }
    let secret = Secret { clue, reward, code, next, words: sealed_words };
    let has_picture = version >= DECORATED && !reader.0.is_empty();
    let picture = if has_picture { Some(Picture { src: reader.picture()?, alt: reader.text()? }) } else { None };
    let puzzle = Puzzle::new(setup).ok()?;
    Some(Ok(Lock { puzzle, title, theme, lang, origin, terms, words, art, sound, secret, picture }))
}
