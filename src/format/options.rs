use crate::puzzle::{Goal, Grid, Rule, Setup};

/// How to read a board, and the rules for any puzzle that does not state its own.
///
/// ```
/// use lights_out::{ReadOptions, read};
///
/// let options = ReadOptions { on: Some("w".into()), wrap: true, ..ReadOptions::default() };
/// let puzzle = read("wbb", &options)?.only()?;
/// assert_eq!((puzzle.board().to_string().as_str(), puzzle.setup().wrap), ("100", true));
/// # Ok::<(), lights_out::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct ReadOptions {
    /// The symbol that means lit, where that is not plain.
    pub on: Option<String>,
    pub states: u8,
    pub rule: Rule,
    pub wrap: bool,
    pub goal: Goal,
}

impl Default for ReadOptions {
    fn default() -> Self {
        Self { on: None, states: 2, rule: Rule::Plus, wrap: false, goal: Goal::Off }
    }
}

impl ReadOptions {
    /// These rules on a board.
    pub fn setup(&self, board: Grid) -> Setup {
        Setup {
            states: self.states,
            rule: self.rule.clone(),
            wrap: self.wrap,
            goal: self.goal.clone(),
            ..Setup::new(board)
        }
    }
}

/// [`read`](crate::read) with more: digits that count from 1, and [notes](crate::Note) on what could be read in two ways.
///
/// ```
/// use lights_out::{BoardReader, ReadOptions};
///
/// let reader = BoardReader::new(ReadOptions { states: 4, ..ReadOptions::default() }).lowest(1);
/// let (reading, notes) = reader.read("2413")?;
/// assert_eq!((reading.only()?.board().to_string().as_str(), notes.len()), ("1302", 0));
/// # Ok::<(), lights_out::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct BoardReader {
    pub(super) options: ReadOptions,
    pub(super) lowest: u8,
    /// In a goal, `?` is a cell too.
    pub(super) is_goal: bool,
}

impl BoardReader {
    pub fn new(options: ReadOptions) -> Self {
        Self { options, lowest: 0, is_goal: false }
    }

    /// The digit that stands for state 0 in boards and goals, the options' goal included: 0 or 1.
    pub fn lowest(self, lowest: u8) -> Self {
        Self { lowest, ..self }
    }

    /// The highest digit that a cell may be.
    pub(super) fn highest(&self) -> u8 {
        self.options.states - 1 + self.lowest
    }
}
