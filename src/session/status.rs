//! What a page is told of a session. `Status` in `www/lib/element/types.js` mirrors it.

use serde::Serialize;

use crate::lock::Secret;
use crate::puzzle::{Cell, Grid};
use crate::solve::Outcome;

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Status<'a> {
    pub count: u32,
    pub solved: bool,
    pub won: bool,
    pub forced: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub hint: Option<Cell>,
    pub hints_used: u32,
    pub hints_left: Option<u32>,
    pub presses_left: Option<u32>,
    pub lights: &'a Grid,
    /// Left out of a lock, which keeps its answer to itself.
    pub outcome: Option<&'a Outcome>,
    pub par: Option<u32>,
    /// The par is shown as the number to match, and the minimum from here only when asked for.
    pub challenge: bool,
    pub shows_answer: bool,
    pub shows_minimum: bool,
    /// Only once the lock is open.
    pub secret: Option<&'a Secret>,
    pub progress: String,
    /// Goes up at each change of the game.
    pub revision: u32,
    pub news: Option<News>,
    pub question: Option<Question>,
}

/// What the last action did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum News {
    /// `count` is the press's own number, also where it was the last allowed and the board has reset.
    #[serde(rename_all = "camelCase")]
    Pressed {
        cell: Cell,
        count: u32,
        changed: u32,
        lit: u32,
        hit_limit: bool,
    },
    Undone,
    Restarted,
    /// A hint was asked for, but the way on does not fit in the presses left.
    NoRoom,
}

/// A search too long to do at once. The page runs it, and brings back what it finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Question {
    pub id: u32,
    /// Nobody watches its progress, so it is kept short.
    pub is_brief: bool,
}
