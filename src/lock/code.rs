//! Lock codes: the public fields in the clear but authenticated, and the secret encrypted.
//!
//! The key comes from the code itself, since a page with no server has nowhere else to keep one.
//! That stops peeking and casual editing, and no more.

use chacha20poly1305::aead::{Aead, KeyInit, Payload};
use chacha20poly1305::{ChaCha20Poly1305, Nonce};

use super::model::{Lock, Secret, Terms};
use crate::error::{Fault, Result};
use crate::format::bytes::{Reader, Writer, from_text, hash, to_text};
use crate::puzzle::Puzzle;

/// The number of random bytes that sealing takes.
pub const SALT_LEN: usize = 12;
const MAX_CODE_LEN: usize = 32_768;

/// Each salt gives a key of its own, which is used once, so the nonce can be zero.
fn cipher(salt_and_puzzle: &[u8]) -> ChaCha20Poly1305 {
    ChaCha20Poly1305::new(&hash(&[b"lights-out lock 1", salt_and_puzzle]).into())
}

fn check_length(code: &str) -> Result<()> {
    if code.len() > MAX_CODE_LEN {
        return Err(Fault::CodeTooLong.into());
    }
    Ok(())
}

pub(super) fn encode(lock: &Lock, mut salt: [u8; SALT_LEN]) -> Result<String> {
    loop {
        let code = encode_with(lock, salt)?;
        // Chat programs leave these two out of a link that they end.
        if !code.ends_with(['-', '_']) {
            return Ok(code);
        }
        salt = std::array::from_fn(|index| hash(&[&salt])[index]);
    }
}

fn encode_with(lock: &Lock, salt: [u8; SALT_LEN]) -> Result<String> {
    let mut public = Writer(salt.to_vec());
    public.puzzle(&lock.puzzle);
    let cipher = cipher(&public.0);
    [&lock.title, &lock.theme, &lock.lang, &lock.origin].into_iter().for_each(|text| public.text(text));
    public.number(lock.terms.hints);
    public.optional(lock.terms.press_limit);
    public.number(lock.terms.allow_open.into());

    let mut secret = Writer::default();
    [&lock.secret.clue, &lock.secret.code, &lock.secret.next].into_iter().for_each(|text| secret.text(text));
    let sealed = cipher.encrypt(&Nonce::default(), Payload { msg: &secret.0, aad: &public.0 });
    public.0.extend(sealed.map_err(|_| Fault::CodeTooLong)?);
    let code = to_text(&public.0);
    check_length(&code)?;
    Ok(code)
}

pub(super) fn decode(code: &str) -> Result<Lock> {
    // Mail programs and editors break long codes across lines.
    let code: String = code.chars().filter(|c| !c.is_ascii_whitespace()).collect();
    check_length(&code)?;
    let digits = code.bytes().take_while(u8::is_ascii_digit).count();
    let cause = match (&code[..digits], code[digits..].starts_with('.')) {
        _ if code.is_empty() => Fault::EmptyCode,
        ("1", _) => Fault::DamagedCode,
        ("", _) | (_, false) => Fault::NotACode,
        _ => Fault::NewerCode,
    };
    from_text(&code).and_then(|bytes| unseal(&bytes)).ok_or_else(|| cause.into())
}

fn unseal(bytes: &[u8]) -> Option<Lock> {
    let mut reader = Reader(bytes);
    let read_so_far = |reader: &Reader| &bytes[..bytes.len() - reader.0.len()];
    reader.take(SALT_LEN)?;
    let setup = reader.setup()?;
    let cipher = cipher(read_so_far(&reader));
    let (title, theme, lang, origin) = (reader.text()?, reader.text()?, reader.text()?, reader.text()?);
    let terms = Terms { hints: reader.number()?, press_limit: reader.optional()?, allow_open: reader.number()? == 1 };

    let secret = cipher.decrypt(&Nonce::default(), Payload { msg: reader.0, aad: read_so_far(&reader) }).ok()?;
    let mut reader = Reader(&secret);
    let secret = Secret { clue: reader.text()?, code: reader.text()?, next: reader.text()? };
    Some(Lock { puzzle: Puzzle::new(setup).ok()?, title, theme, lang, origin, terms, secret })
}
