//! The model: an unchecked [`Setup`] becomes a valid [`Puzzle`], once.

mod check;
mod grid;
mod setup;

pub(crate) use check::{check_drawable, check_states, locate, size_is_possible};
pub use grid::{Cell, Grid};
pub use setup::{Goal, Rule, Setup, Wire};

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
    /// The rule as steps from the button, no two of which land on one light.
    steps: Vec<[isize; 2]>,
    /// Which cells can be pressed. Empty on a plain board, where all can.
    pressable: Vec<bool>,
}

impl Puzzle {
    pub fn new(mut setup: Setup) -> Result<Self> {
        let plain = check::check(&setup)?;
        let board = &setup.board;
        let mut pressable = Vec::new();
        if !plain {
            pressable = board.cells().iter().map(|&cell| cell != Grid::HOLE && setup.wiring.is_none()).collect();
            for wire in setup.wiring.iter_mut().flatten() {
                mark(&mut pressable, board, wire.button, true);
                remove_repeats(&mut wire.lights, board);
            }
            remove_repeats(&mut setup.fixed, board);
            setup.fixed.iter().for_each(|&cell| mark(&mut pressable, board, cell, false));
        }
        Ok(Self { steps: steps(&setup), setup, plain, pressable })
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

    /// Two states and the plus rule, with no wrap, holes, fixed cells or wiring.
    pub fn is_plain(&self) -> bool {
        self.plain
    }

    pub fn is_solved(&self) -> bool {
        let mut lights = self.board().cells().iter().enumerate().filter(|light| *light.1 != Grid::HOLE).peekable();
        let first = lights.peek().map_or(0, |light| *light.1);
        lights.all(|(index, &state)| state == if self.setup.goal == Goal::Same { first } else { self.goal_at(index) })
    }

    /// Whether the cell can be pressed. One that is off the board cannot.
    pub fn is_button(&self, cell: Cell) -> bool {
        self.board().index(cell).is_some_and(|index| self.can_press(index))
    }

    /// The lights that pressing the cell changes, each once; none where there is no button.
    pub fn reach(&self, cell: Cell) -> Vec<Cell> {
        let lights = self.board().index(cell).map_or(Vec::new(), |index| self.lights_of(index));
        lights.into_iter().map(|light| self.board().cell(light)).collect()
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.board().cells().len()
    }

    pub(crate) fn can_press(&self, index: usize) -> bool {
        self.plain || self.pressable[index]
    }

    /// The state that a light must reach; 0 for [`Goal::Same`], whose other choices are the solver's affair.
    pub(crate) fn goal_at(&self, index: usize) -> u8 {
        match &self.setup.goal {
            Goal::Off | Goal::Same => 0,
            Goal::On => self.states() - 1,
            Goal::Pattern(goal) => goal.cells()[index],
        }
    }

    /// How many steps each light is past its goal; 0 at a hole.
    pub(crate) fn excess(&self) -> Vec<u8> {
        let past_goal = |(index, &state): (usize, &u8)| match (state, self.goal_at(index)) {
            (Grid::HOLE, _) => 0,
            (state, goal) if state >= goal => state - goal,
            (state, goal) => state + self.states() - goal,
        };
        self.board().cells().iter().enumerate().map(past_goal).collect()
    }

    /// The lights that pressing a cell changes, each once; none where there is no button.
    pub(crate) fn lights_of(&self, index: usize) -> Vec<usize> {
        let board = self.board();
        let button = board.cell(index);
        if !self.can_press(index) {
            return Vec::new();
        }
        if let Some(wiring) = &self.setup.wiring {
            let lights = wiring.iter().filter(|wire| wire.button == button).flat_map(|wire| &wire.lights);
            return lights.filter_map(|&light| board.index(light)).collect();
        }
        let (rows, cols) = (board.rows() as isize, board.cols() as isize);
        let land = |&[down, right]: &[isize; 2]| {
            let (mut row, mut col) = (button[0] as isize + down, button[1] as isize + right);
            if self.setup.wrap {
                (row, col) = (row % rows, col % cols);
            }
            ((0..rows).contains(&row) && (0..cols).contains(&col)).then(|| (row * cols + col) as usize)
        };
        self.steps.iter().filter_map(land).filter(|&light| !board.is_hole(light)).collect()
    }

    pub(crate) fn press(&mut self, index: usize, times: u8) {
        for light in self.lights_of(index) {
            self.turn(light, times);
        }
    }

    /// Advances one light by itself.
    pub(crate) fn turn(&mut self, light: usize, steps: u8) {
        let state = &mut self.setup.board.cells_mut()[light];
        *state = (*state + steps) % self.setup.states;
    }

    /// Puts every light at its goal.
    pub(crate) fn set_to_goal(&mut self) {
        for index in 0..self.cell_count() {
            if !self.board().is_hole(index) {
                self.setup.board.cells_mut()[index] = self.goal_at(index);
            }
        }
    }
}

impl serde::Serialize for Puzzle {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.setup.serialize(serializer)
    }
}

fn mark(flags: &mut [bool], board: &Grid, cell: Cell, value: bool) {
    if let Some(index) = board.index(cell) {
        flags[index] = value;
    }
}

fn remove_repeats(cells: &mut Vec<Cell>, board: &Grid) {
    let mut seen = vec![false; board.cells().len()];
    cells.retain(|&cell| board.index(cell).is_some_and(|index| !std::mem::replace(&mut seen[index], true)));
}

fn steps(setup: &Setup) -> Vec<[isize; 2]> {
    let (rows, cols) = (setup.board.rows() as isize, setup.board.cols() as isize);
    let (half_height, half_width) = match &setup.rule {
        Rule::Lines => (rows - 1, cols - 1),
        Rule::Stencil(stencil) => (stencil.rows() as isize / 2, stencil.cols() as isize / 2),
        _ => (2, 2),
    };
    let reaches = |down: isize, right: isize| match (&setup.rule, down.abs(), right.abs()) {
        (Rule::Plus, y, x) => y + x <= 1,
        (Rule::Diagonal, y, x) => y == x && y <= 1,
        (Rule::Square, y, x) => y.max(x) <= 1,
        (Rule::Lines, y, x) => y == 0 || x == 0,
        (Rule::Knight, y, x) => y * x == 2 || y + x == 0,
        (Rule::Stencil(stencil), ..) => {
            stencil.cells()[(down + half_height) as usize * stencil.cols() + (right + half_width) as usize] == 1
        }
    };
    let mut steps = Vec::new();
    let mut seen = vec![false; if setup.wrap { (rows * cols) as usize } else { 0 }];
    for down in -half_height..=half_height {
        for right in (-half_width..=half_width).filter(|&right| reaches(down, right)) {
            if setup.wrap {
                let (down, right) = (down.rem_euclid(rows), right.rem_euclid(cols));
                if !std::mem::replace(&mut seen[(down * cols + right) as usize], true) {
                    steps.push([down, right]);
                }
            } else if down.abs() < rows && right.abs() < cols {
                steps.push([down, right]);
            }
        }
    }
    steps
}
