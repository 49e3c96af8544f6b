//! The author's words that are shown only once a lock is open, and so are sealed.

use super::model::Lock;
use crate::format::json::{Members, as_text};

impl Lock {
    /// Moves `unlocked` and `next` from the open words into the secret.
    pub(crate) fn hide_words(&mut self) {
        let Ok(Members(members)) = serde_json::from_str(&self.words) else { return };
        let mut open = Vec::new();
        for (key, value) in &members {
            match (as_text(key).as_deref(), as_text(value)) {
                (Some("unlocked"), text @ Some(_)) => self.secret.words.unlocked = text,
                (Some("next"), text @ Some(_)) => self.secret.words.next = text,
                _ => open.push(format!("{}:{}", key.get(), value.get())),
            }
        }
        if open.len() < members.len() {
            self.words = if open.is_empty() { String::new() } else { format!("{{{}}}", open.join(",")) };
        }
    }

    /// The open words, with an empty text for each that is sealed.
    #[cfg(any(feature = "rooms", test))]
    pub(crate) fn words_with_blanks(&self) -> String {
        let Members(members) = serde_json::from_str(&self.words).unwrap_or_default();
        let mut all: Vec<String> =
            members.iter().map(|(key, value)| format!("{}:{}", key.get(), value.get())).collect();
        all.extend(self.secret.words.unlocked.as_ref().map(|_| r#""unlocked":"""#.into()));
        all.extend(self.secret.words.next.as_ref().map(|_| r#""next":"""#.into()));
        format!("{{{}}}", all.join(","))
    }
}
