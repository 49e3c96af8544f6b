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
