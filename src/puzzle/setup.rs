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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub board: Grid,
    /// 2 to 10. A press adds its step, which is usually 1, modulo this, to each light that it reaches.
    pub states: u8,
    pub rule: Rule,
    /// Opposite edges touch.
    pub wrap: bool,
    pub goal: Goal,
    /// Cells that change but cannot be pressed.
    pub fixed: Vec<Cell>,
    /// Only these cells are buttons. It replaces any `rule` but [`Rule::Steps`].
    pub wiring: Option<Vec<Wire>>,
}

impl Setup {
    /// The classic game on this board.
    pub fn new(board: Grid) -> Self {
        Self { board, states: 2, rule: Rule::Plus, wrap: false, goal: Goal::Off, fixed: Vec::new(), wiring: None }
    }

    /// The lights of the wire at this place in the wiring, each with its step.
    pub(crate) fn lights_on(&self, wire: usize) -> impl Iterator<Item = (Cell, i8)> {
        let lights = self.wiring.as_ref().map_or(&[][..], |wiring| &wiring[wire].lights);
        let steps = if let Rule::Steps(steps) = &self.rule { steps.get(wire) } else { None };
        let step = move |index: usize| steps.and_then(|steps| steps.get(index)).map_or(1, |&step| step);
        lights.iter().enumerate().map(move |(index, &light)| (light, step(index)))
    }

    /// Whether some step is not 1.
    pub(crate) fn has_steps(&self) -> bool {
        match &self.rule {
            Rule::Steps(_) => true,
            Rule::Stencil(stencil) => stencil.cells().iter().any(|&step| step > 1),
            _ => false,
        }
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
    /// The step for each light, or 0 for none. It has an odd height and width, and is centred on the button.
    #[serde(untagged)]
    Stencil(Grid),
    /// For a puzzle with wiring: a list for each wire, with a step from −9 to 9 for each of its lights.
    ///
    /// ```
    /// use lights_out::{Grid, Puzzle, Rule, Setup, Wire};
    ///
    /// // A gear that turns its neighbour backwards.
    /// let wiring = Some(vec![Wire { button: [0, 0], lights: vec![[0, 0], [0, 1]] }]);
    /// let rule = Rule::Steps(vec![vec![1, -1]]);
    /// let puzzle = Puzzle::new(Setup { states: 4, rule, wiring, ..Setup::new(Grid::new(2, vec![3, 1])?) })?;
    /// assert_eq!(lights_out::solve(&puzzle, std::time::Duration::MAX).minimum(), Some(1));
    /// # Ok::<(), lights_out::Error>(())
    /// ```
    #[serde(untagged)]
    Steps(Vec<Vec<i8>>),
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

/// A button and the lights that it changes. It may stand on a hole, as a switch with no lamp.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Wire {
    pub button: Cell,
    pub lights: Vec<Cell>,
}
