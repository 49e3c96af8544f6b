use crate::puzzle::{Goal, Grid, Rule, Setup};

/// How to read a board, and the rules for any puzzle that does not state its own.
///
/// ```
/// use lights_out::{ReadOptions, read};
///
/// let options = ReadOptions::default().with_on("w").with_wrap(true);
/// let puzzle = read("wbb", &options)?.only()?;
/// assert_eq!((puzzle.board().to_string().as_str(), puzzle.setup().wrap), ("100", true));
/// # Ok::<(), lights_out::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The symbol that means lit, where that is not plain.
    pub on: Option<String>,
    /// The digit that stands for state 0 in boards and goals, the `goal` here included: 0 or 1.
    pub lowest: u8,
    pub states: u8,
    pub rule: Rule,
    pub wrap: bool,
    pub goal: Goal,
    /// While a goal is being read, `?` is a cell too.
    pub(crate) allows_any: bool,
}

impl Default for ReadOptions {
    fn default() -> Self {
        Self { on: None, lowest: 0, states: 2, rule: Rule::Plus, wrap: false, goal: Goal::Off, allows_any: false }
    }
}

impl ReadOptions {
    pub fn with_on(self, symbol: impl Into<String>) -> Self {
        Self { on: Some(symbol.into()), ..self }
    }

    pub fn with_lowest(self, lowest: u8) -> Self {
        Self { lowest, ..self }
    }

    pub fn with_states(self, states: u8) -> Self {
        Self { states, ..self }
    }

    pub fn with_rule(self, rule: Rule) -> Self {
        Self { rule, ..self }
    }

    pub fn with_wrap(self, wrap: bool) -> Self {
        Self { wrap, ..self }
    }

    pub fn with_goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// These rules on a board.
    pub fn setup(&self, board: Grid) -> Setup {
        let (rule, goal) = (self.rule.clone(), self.goal.clone());
        Setup { states: self.states, rule, wrap: self.wrap, goal, ..Setup::new(board) }
    }

    /// These rules on a dark board, as a template for [`generate`](crate::generate). Under the hex rule, a square of odd
    /// side becomes a hexagon.
    pub fn template(&self, blank: Grid) -> Setup {
        let is_hexagon = self.is_hex() && blank.could_hold_hexagon();
        self.setup(if is_hexagon { Grid::hexagon(blank.rows(), std::iter::repeat(0)) } else { blank })
    }

    pub(super) fn is_hex(&self) -> bool {
        matches!(self.rule, Rule::Hex)
    }

    /// The highest digit that a cell may be.
    pub(super) fn highest(&self) -> u8 {
        self.states - 1 + self.lowest
    }
}
