//! The model: an unchecked [`Setup`] becomes a valid [`Puzzle`], once.

mod check;
mod grid;
mod hexagon;
mod setup;
mod wire;

pub(crate) use check::{check_drawable, check_first_number, check_states, locate, size_is_possible};
pub use grid::{Cell, Grid};
pub use setup::{Goal, Rule, Setup};
pub use wire::{Light, Wire};

use serde::{Serialize, Serializer};

use crate::error::Result;

/// A valid puzzle. Every variant comes down to the same thing: buttons, each with the lights that it reaches.
///
/// ```
/// use lights_out::Puzzle;
///
/// let puzzle: Puzzle = serde_json::from_str(r#"{"board": ["10", "_1"], "fixed": [[1, 1]]}"#)?;
/// assert_eq!(puzzle.reach([0, 1]), [[0, 0], [0, 1], [1, 1]]);
/// assert!(!puzzle.is_button([1, 1]) && puzzle.reach([1, 1]).is_empty());
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    setup: Setup,
    plain: bool,
    /// The rule as offsets from the button, no two of which land on one light, each with its step.
    offsets: Vec<([isize; 2], i8)>,
    /// Which cells can be pressed. Empty on a plain board, where all can.
    pressable: Vec<bool>,
}

impl Puzzle {
    pub fn new(mut setup: Setup) -> Result<Self> {
        // The stored form has the steps where the rule would be, and one puzzle must have one form.
        // The hex rule stays, as it still says where the cells stand.
        if setup.has_wired_steps() && !matches!(setup.rule, Rule::Hex) {
            setup.rule = Rule::Plus;
        }
        let plain = check::check(&setup)?;
        let board = &setup.board;
        let mut pressable = Vec::new();
        if !plain {
            pressable = board.cells().iter().map(|&cell| cell != Grid::HOLE && setup.wiring.is_none()).collect();
            for wire in setup.wiring.iter_mut().flatten() {
                pressable[locate("wiring", board, wire.button)?] = true;
                let mut is_new = first_visits(board);
                wire.lights.retain(|light| is_new(light.cell));
            }
            let mut is_new = first_visits(board);
            setup.fixed.retain(|&cell| is_new(cell));
            for &cell in &setup.fixed {
                pressable[locate("fixed", board, cell)?] = false;
            }
        }
        Ok(Self { offsets: offsets(&setup), setup, plain, pressable })
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn board(&self) -> &Grid {
        &self.setup.board
    }

    pub fn states(&self) -> u8 {
        self.setup.states
    }

    /// Two states and the plus rule, with no wrap, holes, fixed cells, wiring or [`Grid::ANY`].
    pub fn is_plain(&self) -> bool {
        self.plain
    }

    pub fn is_solved(&self) -> bool {
        let mut lights = self.board().cells().iter().enumerate().filter(|light| *light.1 != Grid::HOLE).peekable();
        let first = lights.peek().map_or(0, |light| *light.1);
        lights.all(|(index, &state)| {
            let goal = if self.setup.goal == Goal::Same { first } else { self.goal_at(index) };
            goal == state || goal == Grid::ANY
        })
    }

    /// Whether the cell can be pressed. One that is off the board cannot.
    pub fn is_button(&self, cell: Cell) -> bool {
        self.board().index(cell).is_some_and(|index| self.can_press(index))
    }

    /// The lights that pressing the cell changes, each once; none where there is no button.
    pub fn reach(&self, cell: Cell) -> Vec<Cell> {
        let lights = self.board().index(cell).map_or(Vec::new(), |index| self.lights_of(index));
        lights.into_iter().map(|(light, _)| self.board().cell(light)).collect()
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.board().cells().len()
    }

    pub(crate) fn can_press(&self, index: usize) -> bool {
        self.plain || self.pressable[index]
    }

    /// The state that a light must reach, or [`Grid::ANY`]; 0 for [`Goal::Same`], whose other choices are the solver's affair.
    pub(crate) fn goal_at(&self, index: usize) -> u8 {
        match &self.setup.goal {
            Goal::Off | Goal::Same => 0,
            Goal::On => self.states() - 1,
            Goal::Pattern(goal) => goal.cells()[index],
        }
    }

    /// Whether a light may end in any state.
    pub(crate) fn is_free(&self, index: usize) -> bool {
        self.goal_at(index) == Grid::ANY
    }

    /// Whether pressing a cell changes a light that matters.
    pub(crate) fn is_useful(&self, index: usize) -> bool {
        self.plain || self.lights_of(index).iter().any(|&(light, _)| !self.is_free(light))
    }

    /// How many steps each light is past its goal; 0 at a hole, and where any state will do.
    pub(crate) fn excess(&self) -> Vec<u8> {
        let past_goal = |(index, &state): (usize, &u8)| match (state, self.goal_at(index)) {
            (Grid::HOLE, _) | (_, Grid::ANY) => 0,
            (state, goal) if state >= goal => state - goal,
            (state, goal) => state + self.states() - goal,
        };
        self.board().cells().iter().enumerate().map(past_goal).collect()
    }

    /// The lights that pressing a cell changes, each once, with how far forwards; none where there is no button.
    pub(crate) fn lights_of(&self, index: usize) -> Vec<(usize, u8)> {
        let forwards = |(light, step): (usize, i8)| (light, step.rem_euclid(self.states() as i8) as u8);
        self.wires_of(index).into_iter().map(forwards).filter(|&(_, step)| step != 0).collect()
    }

    /// The lights that a button is joined to, with their steps as they were given.
    pub(crate) fn wires_of(&self, index: usize) -> Vec<(usize, i8)> {
        let board = self.board();
        let button = board.cell(index);
        if !self.can_press(index) {
            return Vec::new();
        }
        if let Some(wiring) = &self.setup.wiring {
            let Some(wire) = wiring.iter().find(|wire| wire.button == button) else { return Vec::new() };
            return wire.lights.iter().filter_map(|light| Some((board.index(light.cell)?, light.step))).collect();
        }
        let (rows, cols) = (board.rows() as isize, board.cols() as isize);
        let land = |&([down, right], step): &([isize; 2], i8)| {
            let (mut row, mut col) = (button[0] as isize + down, button[1] as isize + right);
            if self.setup.wrap {
                (row, col) = (row % rows, col % cols);
            }
            ((0..rows).contains(&row) && (0..cols).contains(&col)).then(|| ((row * cols + col) as usize, step))
        };
        self.offsets.iter().filter_map(land).filter(|&(light, _)| !board.is_hole(light)).collect()
    }

    pub(crate) fn press(&mut self, index: usize, times: u8) {
        for (light, step) in self.lights_of(index) {
            self.turn(light, times * step);
        }
    }

    /// Advances one light by itself.
    pub(crate) fn turn(&mut self, light: usize, steps: u8) {
        let state = &mut self.setup.board.cells_mut()[light];
        *state = (*state + steps) % self.setup.states;
    }

    /// Puts every light at its goal, or at 0 where any state will do.
    pub(crate) fn set_to_goal(&mut self) {
        for index in 0..self.cell_count() {
            if !self.board().is_hole(index) {
                self.setup.board.cells_mut()[index] = if self.is_free(index) { 0 } else { self.goal_at(index) };
            }
        }
    }
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.setup.serialize(serializer)
    }
}

/// Says of each cell that it is given whether this is the first time.
fn first_visits(board: &Grid) -> impl FnMut(Cell) -> bool {
    let mut seen = vec![false; board.cells().len()];
    move |cell| board.index(cell).is_some_and(|index| !std::mem::replace(&mut seen[index], true))
}

fn offsets(setup: &Setup) -> Vec<([isize; 2], i8)> {
    let (rows, cols) = (setup.board.rows() as isize, setup.board.cols() as isize);
    let (half_height, half_width) = match &setup.rule {
        Rule::Lines => (rows - 1, cols - 1),
        Rule::Stencil(stencil) => (stencil.rows() as isize / 2, stencil.cols() as isize / 2),
        _ => (2, 2),
    };
    let step_at = |down: isize, right: isize| match (&setup.rule, down.abs(), right.abs()) {
        (Rule::Plus, y, x) => i8::from(y + x <= 1),
        (Rule::Diagonal, y, x) => i8::from(y == x && y <= 1),
        (Rule::Square, y, x) => i8::from(y.max(x) <= 1),
        (Rule::Lines, y, x) => i8::from(y == 0 || x == 0),
        (Rule::Knight, y, x) => i8::from(y * x == 2 || y + x == 0),
        (Rule::Hex, y, x) => i8::from(y.max(x) <= 1 && down * right >= 0),
        (Rule::Stencil(stencil), ..) => {
            stencil.cells()[(down + half_height) as usize * stencil.cols() + (right + half_width) as usize] as i8
        }
    };
    let mut offsets: Vec<([isize; 2], i8)> = Vec::new();
    // Wrapping can bring a press to one light twice, and then the larger step counts.
    let mut listed_at = vec![None; if setup.wrap { (rows * cols) as usize } else { 0 }];
    for down in -half_height..=half_height {
        for right in -half_width..=half_width {
            let step = step_at(down, right);
            if step > 0 && setup.wrap {
                let (down, right) = (down.rem_euclid(rows), right.rem_euclid(cols));
                let at = *listed_at[(down * cols + right) as usize].get_or_insert(offsets.len());
                match offsets.get_mut(at) {
                    Some((_, earlier)) => *earlier = step.max(*earlier),
                    None => offsets.push(([down, right], step)),
                }
            } else if step > 0 && down.abs() < rows && right.abs() < cols {
                offsets.push(([down, right], step));
            }
        }
    }
    offsets
}
