use super::art::{Art, Picture};
use crate::puzzle::Puzzle;

/// A puzzle that guards a secret. Text fields are empty when not given.
///
/// ```
/// use lights_out::Lock;
///
/// let lock: Lock = serde_json::from_str(r#"{"puzzle": "100/010/001", "clue": "Under the mat"}"#)?;
/// let salt = [7; lights_out::SALT_LEN]; // A real one must be random.
/// let code = lock.clone().seal(salt).run_while(|| true).expect("it was not stopped")?;
/// assert_eq!(Lock::from_code(&code)?, lock);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lock {
    pub puzzle: Puzzle,
    pub title: String,
    pub theme: String,
    pub lang: String,
    /// In an iframe, the only parent origin that is told or obeyed.
    pub origin: String,
    pub terms: Terms,
    pub secret: Secret,
}

/// What a lock allows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    pub hints: u32,
    /// The board resets when this many presses have not opened it.
    pub press_limit: Option<u32>,
    /// The host may force the lock open.
    pub allow_open: bool,
}

/// What a lock gives up when it opens.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Secret {
    pub clue: String,
    /// For the host page; not shown.
    pub code: String,
    /// An http(s) or relative link onward.
    pub next: String,
}

/// A lock with what only a page can show.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DecoratedLock {
    pub lock: Lock,
    pub decor: Decor,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Decor {
    /// The author's texts as a JSON object, or nothing. The page's catalogue knows their keys, and checks them.
    pub words: String,
    pub art: Art,
    /// Sealed with the secret.
    pub picture: Option<Picture>,
}

impl From<Lock> for DecoratedLock {
    fn from(lock: Lock) -> Self {
        Self { lock, decor: Decor::default() }
    }
}
