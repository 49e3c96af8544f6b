use serde::Serialize;

use super::grid::{Cell, Grid};

/// A puzzle as described, not yet checked. [`Puzzle::new`](super::Puzzle::new) checks it.
///
/// ```
/// use lights_out::{Goal, Grid, Puzzle, Setup, Wire};
///
/// // Two lamps, and a lever below that works both.
/// let board = Grid::new(2, vec![0, 0, Grid::HOLE, Grid::HOLE])?;
/// let lever = Wire { button: [1, 0], lights: vec![[0, 0], [0, 1]] };
/// let puzzle = Puzzle::new(Setup { goal: Goal::On, wiring: Some(vec![lever]), ..Setup::new(board) })?;
/// assert!(puzzle.is_button([1, 0]) && !puzzle.is_button([0, 0]));
/// # Ok::<(), lights_out::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Setup {
    pub board: Grid,
    /// 2 to 10. A press adds 1, modulo this, to each light that it reaches.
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
    /// Replaces `rule`: only these cells are buttons.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wiring: Option<Vec<Wire>>,
}

impl Setup {
    /// The classic game on this board.
    pub fn new(board: Grid) -> Self {
        Self { board, states: 2, rule: Rule::Plus, wrap: false, goal: Goal::Off, fixed: Vec::new(), wiring: None }
    }
}

fn is_two(states: &u8) -> bool {
    *states == 2
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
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
    /// Zeros and ones, of odd height and width, centred on the button.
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
    #[serde(untagged)]
    Pattern(Grid),
}

/// A button and the lights that it changes. It may stand on a hole, as a switch with no lamp.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Wire {
    pub button: Cell,
    pub lights: Vec<Cell>,
}
