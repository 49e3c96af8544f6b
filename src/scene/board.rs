use crate::puzzle::{Cell, Grid, Puzzle};

/// All that a picture of a board tells.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub puzzle: Puzzle,
    /// The lights before the last change, and the button that made it.
    pub before: Grid,
    pub pressed: Option<Cell>,
    /// How often each cell has been pressed, modulo the states: a lever's position.
    pub thrown: Vec<u8>,
    /// How often a hint or an answer says to press each cell.
    pub marks: Vec<u8>,
    /// A solvable board; the lights that differ from it are flagged.
    pub nearest: Option<Grid>,
    /// The step from the switch being taught to each light that is wired to it.
    pub wires: Vec<Option<i8>>,
    /// The lights stand for the goal, which is being edited.
    pub is_goal: bool,
}

/// What the picture shows of one cell, for those who cannot see it.
#[derive(Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Facts {
    /// `None` at a hole.
    pub state: Option<u8>,
    /// The state to reach, where the goal is a picture.
    pub goal: Option<u8>,
    /// It may end in any state, and so has no `goal`.
    pub is_any: bool,
    /// Its step, if it is wired to the switch being taught.
    pub step: Option<i8>,
    pub is_button: bool,
    pub mark: u8,
    pub is_flagged: bool,
}

impl Board {
    /// At rest, with nothing marked.
    pub fn still(puzzle: Puzzle) -> Self {
        let none = vec![0; puzzle.cell_count()];
        Self {
            before: puzzle.board().clone(),
            pressed: None,
            thrown: none.clone(),
            marks: none,
            nearest: None,
            wires: vec![None; puzzle.cell_count()],
            is_goal: false,
            puzzle,
        }
    }

    /// The puzzle's goal in the place of its lights.
    pub fn of_goal(mut puzzle: Puzzle) -> Self {
        puzzle.set_to_goal();
        Self { is_goal: true, ..Self::still(puzzle) }
    }

    /// Shows the wires of a switch.
    pub fn select(&mut self, switch: Cell) {
        if let Some(index) = self.before.index(switch) {
            self.puzzle.wires_of(index).into_iter().for_each(|(light, step)| self.wires[light] = Some(step));
        }
    }

    pub fn has_picture_goal(&self) -> bool {
        !self.is_goal && matches!(self.puzzle.setup().goal, crate::puzzle::Goal::Pattern(_))
    }

    pub fn facts(&self, index: usize) -> Facts {
        let state = Some(self.puzzle.board().cells()[index]).filter(|&state| state != Grid::HOLE);
        let is_any = self.puzzle.is_free(index);
        Facts {
            state,
            goal: state.filter(|_| self.has_picture_goal() && !is_any).map(|_| self.puzzle.goal_at(index)),
            is_any,
            step: self.wires[index],
            is_button: self.puzzle.can_press(index),
            mark: self.marks[index],
            is_flagged: self
                .nearest
                .as_ref()
                .zip(state)
                .is_some_and(|(nearest, state)| nearest.cells()[index] != state),
        }
    }
}
