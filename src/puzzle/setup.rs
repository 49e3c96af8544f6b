use serde::Serialize;

use super::grid::{Cell, Grid};
use super::wire::Wire;

/// A puzzle as described, not yet checked. [`Puzzle::new`](super::Puzzle::new) checks it.
///
/// ```
/// use lights_out::{Goal, Grid, Puzzle, Setup, Wire};
///
/// // Two lamps, and a lever below that works both.
/// let board = Grid::new(2, vec![0, 0, Grid::HOLE, Grid::HOLE])?;
/// let lever = Wire::new([1, 0], [[0, 0], [0, 1]]);
/// let puzzle = Puzzle::new(Setup::new(board).with_goal(Goal::On).with_wiring([lever]))?;
/// assert!(puzzle.is_button([1, 0]) && !puzzle.is_button([0, 0]));
/// # Ok::<(), lights_out::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Setup {
    pub board: Grid,
    /// 2 to 10. A press adds its step, which is usually 1, modulo this, to each light that it reaches.
    #[serde(skip_serializing_if = "is_two")]
    pub states: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub rule: Rule,
    /// Opposite edges touch.
    #[serde(skip_serializing_if = "is_default")]
    pub wrap: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub goal: Goal,
    /// Cells that change but cannot be pressed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub fixed: Vec<Cell>,
    /// Only these cells are buttons. It replaces `rule`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wiring: Option<Vec<Wire>>,
    /// The number that a dial shows for state 0: 0 or 1. The board and the goal count from 0 whatever it is.
    #[serde(skip_serializing_if = "is_default")]
    pub count_from: u8,
}

fn is_two(states: &u8) -> bool {
    *states == 2
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Setup {
    /// The classic game on this board.
    pub fn new(board: Grid) -> Self {
        let (rule, goal) = (Rule::Plus, Goal::Off);
        Self { board, states: 2, rule, wrap: false, goal, fixed: Vec::new(), wiring: None, count_from: 0 }
    }

    pub fn with_board(self, board: Grid) -> Self {
        Self { board, ..self }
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

    pub fn with_fixed(self, fixed: impl IntoIterator<Item = Cell>) -> Self {
        Self { fixed: fixed.into_iter().collect(), ..self }
    }

    pub fn with_wiring(self, wiring: impl IntoIterator<Item = Wire>) -> Self {
        Self { wiring: Some(wiring.into_iter().collect()), ..self }
    }

    pub fn with_count_from(self, count_from: u8) -> Self {
        Self { count_from, ..self }
    }

    /// Whether some step, in the wiring or the stencil, is not 1.
    pub(crate) fn has_steps(&self) -> bool {
        self.has_wired_steps()
            || matches!(&self.rule, Rule::Stencil(stencil) if stencil.cells().iter().any(|&step| step > 1))
    }

    pub(crate) fn has_wired_steps(&self) -> bool {
        self.wiring.iter().flatten().any(|wire| wire.lights.iter().any(|light| light.step != 1))
    }

    /// Whether some light may end in any state.
    pub(crate) fn has_free_lights(&self) -> bool {
        matches!(&self.goal, Goal::Pattern(goal) if goal.cells().contains(&Grid::ANY))
    }
}

/// Which lights a press reaches.
///
/// ```
/// use lights_out::Rule;
///
/// assert_eq!("knight".parse(), Ok(Rule::Knight));
/// assert!(matches!("010/101/010".parse(), Ok(Rule::Stencil(_))));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Rule {
    /// Itself and the four sides.
    #[default]
    Plus,
    /// Itself and the four corners.
    Diagonal,
    /// The 3×3 around it.
    Square,
    /// Its whole row and column, across holes.
    Lines,
    /// Itself and the eight knight's moves.
    Knight,
    /// Itself and six neighbours: the stencil `110/111/011`, with each row drawn half a cell left of the one above.
    Hex,
    /// The step for each light, or 0 for none. It has an odd height and width, and is centred on the button.
    #[serde(untagged)]
    Stencil(Grid),
}

/// What the board must come to.
///
/// ```
/// use lights_out::Goal;
///
/// assert_eq!("same".parse(), Ok(Goal::Same));
/// assert!(matches!("101/010".parse(), Ok(Goal::Pattern(_))));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Goal {
    /// Every light at 0.
    #[default]
    Off,
    /// Every light at its highest state.
    On,
    /// Every light at one state, whichever is cheapest.
    Same,
    /// A state for each light, or [`Grid::ANY`].
    #[serde(untagged)]
    Pattern(Grid),
}
