use super::art::{Art, Picture};
use crate::puzzle::Puzzle;

/// A puzzle that guards a secret. Text fields are empty when not given.
///
/// ```
/// use lights_out::{Lock, read};
///
/// let mut lock = Lock::new(read("100/010/001", &Default::default())?.only()?);
/// lock.secret.clue = "Under the mat".into();
/// lock.terms.hints = 2;
/// let salt = [7; lights_out::SALT_LEN]; // A real one must be random.
/// let code = lock.clone().seal(salt).run_while(|| true).expect("it was not stopped")?;
/// assert_eq!(Lock::from_code(&code)?, lock);
/// # Ok::<(), lights_out::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lock {
    pub puzzle: Puzzle,
    pub title: String,
    pub theme: String,
    pub lang: String,
    /// In an iframe, the only parent origin that is told or obeyed.
    pub origin: String,
    pub terms: Terms,
    /// The author's texts as a JSON object. Only a page knows their keys, and it ignores any other.
    /// Sealing moves `unlocked` and `next` into the secret.
    pub words: String,
    pub art: Art,
    /// It starts with sound on, unless the player has chosen.
    pub sound: bool,
    pub secret: Secret,
    /// Sealed with the secret, and shown with its clue.
    pub picture: Option<Picture>,
}

impl Lock {
    /// A lock with no texts, hints or limit.
    pub fn new(puzzle: Puzzle) -> Self {
        let (title, theme, lang, origin, terms, words, art, sound, secret, picture) = Default::default();
        Self { puzzle, title, theme, lang, origin, terms, words, art, sound, secret, picture }
    }
}

/// What a lock allows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Terms {
    pub hints: u32,
    /// The board resets when this many presses have not opened it.
    pub press_limit: Option<u32>,
    /// The host may force the lock open.
    pub allow_open: bool,
}

/// What a lock gives up when it opens.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Secret {
    pub clue: String,
    /// For the player to copy and take away.
    pub reward: String,
    /// For the host page; not shown.
    pub code: String,
    /// An http(s) or relative link onward.
    pub next: String,
    pub words: SealedWords,
}

/// The author's texts that only an open lock shows. An empty one hides its line.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct SealedWords {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unlocked: Option<String>,
    /// The label of the link onward.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next: Option<String>,
}
