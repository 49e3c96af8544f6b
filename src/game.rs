//! A game in play: presses, undo, limits and hints taken. It never calls the solver.

use crate::error::{Error, Fault, Result};
use crate::format::Progress;
use crate::lock::Terms;
use crate::puzzle::{Cell, Grid, Puzzle};

/// What came of trying to press a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Press {
    Made,
    /// The press was the last allowed and did not open the lock, so the board has reset.
    LimitReached,
    /// The cell is not a button, or the game is won.
    Ignored,
}

/// A puzzle being played.
///
/// ```
/// use lights_out::{Game, read};
///
/// let puzzle = read("100/010/001", &Default::default())?.only()?;
/// let mut game = Game::new(puzzle.clone(), None);
/// game.press([0, 0])?;
///
/// let mut later = Game::new(puzzle, None);
/// later.restore(&game.progress())?;
/// later.press([1, 1])?;
/// later.press([2, 2])?;
/// assert!(later.is_won());
/// # Ok::<(), lights_out::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    start: Puzzle,
    now: Puzzle,
    /// `None` in free play.
    terms: Option<Terms>,
    fingerprint: [u8; 8],
    presses: Vec<u32>,
    undone: Vec<u32>,
    hints_used: u32,
    hint: Option<u32>,
    forced: bool,
}

impl Game {
    /// A game under a lock's terms, or free play without.
    pub fn new(puzzle: Puzzle, terms: Option<Terms>) -> Self {
        Self {
            fingerprint: Progress::fingerprint(&puzzle),
            now: puzzle.clone(),
            start: puzzle,
            terms,
            presses: Vec::new(),
            undone: Vec::new(),
            hints_used: 0,
            hint: None,
            forced: false,
        }
    }

    pub fn start(&self) -> &Puzzle {
        &self.start
    }

    /// The puzzle that is left to solve.
    pub fn now(&self) -> &Puzzle {
        &self.now
    }

    pub fn lights(&self) -> &Grid {
        self.now.board()
    }

    pub fn count(&self) -> u32 {
        self.presses.len() as u32
    }

    /// The presses made, oldest first.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = Cell> {
        self.presses.iter().map(|&index| self.lights().cell(index as usize))
    }

    pub fn presses_left(&self) -> Option<u32> {
        self.terms?.press_limit.map(|limit| limit.saturating_sub(self.count()))
    }

    pub fn is_forced(&self) -> bool {
        self.forced
    }

    pub fn is_solved(&self) -> bool {
        self.forced || self.now.is_solved()
    }

    /// Solved by the player or the host. A board that starts at its goal can still be played with.
    pub fn is_won(&self) -> bool {
        self.forced || (!self.presses.is_empty() && self.now.is_solved())
    }

    pub fn press(&mut self, cell: Cell) -> Result<Press> {
        let press = self.apply(self.lights().index(cell).ok_or(Fault::OffBoard { at: cell.into() })? as u32);
        if press != Press::Ignored {
            self.undone.clear();
        }
        Ok(press)
    }

    fn apply(&mut self, index: u32) -> Press {
        if self.is_won() || !self.now.can_press(index as usize) {
            return Press::Ignored;
        }
        self.now.press(index as usize, 1);
        self.presses.push(index);
        self.hint = None;
        if self.presses_left() == Some(0) && !self.is_won() {
            self.reset();
            return Press::LimitReached;
        }
        Press::Made
    }

    /// An open lock stays open until it is reset.
    pub fn can_undo(&self) -> bool {
        !self.presses.is_empty() && (self.terms.is_none() || !self.is_won())
    }

    /// Takes back the last press, and returns its cell.
    pub fn undo(&mut self) -> Option<Cell> {
        let index = if self.can_undo() { self.presses.pop()? } else { return None };
        self.now.press(index as usize, self.now.states() - 1);
        self.undone.push(index);
        self.hint = None;
        Some(self.lights().cell(index as usize))
    }

    /// The cell that [`Self::redo`] would press.
    pub fn next_redo(&self) -> Option<Cell> {
        self.undone.last().filter(|_| !self.is_won()).map(|&index| self.lights().cell(index as usize))
    }

    pub fn redo(&mut self) -> Press {
        self.undone.pop().map_or(Press::Ignored, |index| self.apply(index))
    }

    /// Back to the start, and locked again. Hints stay used.
    pub fn reset(&mut self) {
        self.hint = self.hint.filter(|_| self.presses.is_empty());
        self.now = self.start.clone();
        self.presses.clear();
        self.undone.clear();
        self.forced = false;
    }

    /// Opens the lock for a game master.
    pub fn force_open(&mut self) -> Result<()> {
        if !self.terms.is_some_and(|terms| terms.allow_open) {
            return Err(Fault::OpenNotAllowed.into());
        }
        self.forced |= !self.is_won();
        self.hint = None;
        Ok(())
    }

    pub fn hints_used(&self) -> u32 {
        self.hints_used
    }

    /// `None` in free play, where there is no ration.
    pub fn hints_left(&self) -> Option<u32> {
        self.terms.map(|terms| terms.hints.saturating_sub(self.hints_used))
    }

    /// The hint that is showing. It lasts until the board changes.
    pub fn hint(&self) -> Option<Cell> {
        self.hint.map(|index| self.lights().cell(index as usize))
    }

    /// Spends a hint on the first cell of `answer`, unless one is showing or none is left.
    pub fn take_hint(&mut self, answer: &Grid) {
        if self.hint.is_none() && self.hints_left() != Some(0) && !self.is_won() {
            self.hint = answer
                .cells()
                .iter()
                .take(self.now.cell_count())
                .position(|&times| times > 0)
                .map(|index| index as u32);
            self.hints_used = self.hints_used.saturating_add(self.hint.is_some().into());
        }
    }

    /// Counts other help as a hint, so that saved progress remembers it.
    #[cfg(any(feature = "play", test))]
    pub(crate) fn take_help(&mut self) {
        self.hints_used = self.hints_used.saturating_add(1);
    }

    /// An opaque string that [`Self::restore`] takes, in this release or any later one.
    pub fn progress(&self) -> String {
        self.played().encode(self.fingerprint)
    }

    pub(crate) fn played(&self) -> Progress {
        let Self { hints_used, hint, forced, .. } = *self;
        Progress { presses: self.presses.clone(), hints_used, hint, forced }
    }

    /// Replays saved progress under this game's own terms. On an error the game is unchanged.
    pub fn restore(&mut self, progress: &str) -> Result<()> {
        self.replay(Progress::decode(progress, self.fingerprint)?)
    }

    pub(crate) fn replay(&mut self, Progress { presses, hints_used, hint, forced }: Progress) -> Result<()> {
        if presses.iter().chain(&hint).any(|&index| index as usize >= self.now.cell_count()) {
            return Err(Error::field("progress", Fault::DamagedProgress));
        }
        self.reset();
        for &index in &presses {
            self.apply(index);
        }
        self.hints_used = hints_used;
        let is_within_ration = hints_used > 0 && self.terms.is_none_or(|terms| hints_used <= terms.hints);
        self.hint = hint.filter(|_| is_within_ration && self.presses == presses);
        self.forced = forced && !self.is_won() && self.terms.is_some_and(|terms| terms.allow_open);
        Ok(())
    }
}
