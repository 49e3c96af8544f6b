use super::board::Board;
use super::candles::SMOKE_TIME;
use super::gears::{TURN_TIME, around};
use super::layout::{Layout, Square};
use super::look::{Look, Theme};
use super::shape::{Figure, Ink, Paint, Shape};
use super::spot::{Change, Spot};
use crate::puzzle::{Cell, Grid};

/// Below this many pixels a cell, detail is lost and there are many cells, so they are plain squares.
const DETAILED_FROM: f32 = 16.0;
/// Blur is by far the slowest thing that a canvas does, and flames are drawn again and again.
const MOST_GLOWING: usize = 256;
// In seconds.
const CHANGE_TIME: f32 = 0.18;
const WAVE_TIME: f32 = 0.9;

/// What the eye and the hand add to a board at one instant.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    /// The seconds since the last change, and whether that won the game.
    pub age: f32,
    pub is_win: bool,
    /// A clock in seconds, for what never stops moving. It stands still where motion is not wanted.
    pub time: f32,
    /// The button whose reach is outlined.
    pub preview: Option<Cell>,
    /// The editor shows holes, so that they can be filled again, and a preview as the wiring being taught.
    pub is_editor: bool,
}

impl Moment {
    pub const STILL: Self = Self { age: f32::INFINITY, is_win: false, time: 0.0, preview: None, is_editor: false };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    Still,
    Flickering,
    Changing,
}

pub(crate) struct View<'a> {
    pub board: &'a Board,
    pub look: &'a Look,
    pub layout: &'a Layout,
    pub pixels_per_cell: f32,
    pub moment: Moment,
}

impl View<'_> {
    pub fn shapes(&self) -> Vec<Shape> {
        let (puzzle, board) = (&self.board.puzzle, self.board.puzzle.board());
        let previewed = self.moment.preview.and_then(|cell| board.index(cell));
        let mut reached = vec![false; puzzle.cell_count()];
        previewed.into_iter().flat_map(|button| puzzle.lights_of(button)).for_each(|(light, _)| reached[light] = true);
        let mut fixed = vec![false; puzzle.cell_count()];
        puzzle.setup().fixed.iter().filter_map(|&cell| board.index(cell)).for_each(|index| fixed[index] = true);

        let mut shapes = self.setting(1.0);
        if self.has_gears() {
            self.for_each_spot(&mut shapes, &mut |index, spot| self.gear(index, spot));
        }
        let first_face = shapes.len();
        self.for_each_spot(&mut shapes, &mut |index, spot| self.face(index, spot));
        if !self.is_detailed() {
            group_by_state(&mut shapes, first_face);
        }
        self.for_each_spot(&mut shapes, &mut |index, spot| {
            if fixed[index] {
                spot.padlock();
            }
            if self.moment.is_editor && previewed.is_some() {
                if previewed == Some(index) {
                    spot.outline(0.08);
                }
                if let Some(step) = self.board.wires[index] {
                    spot.wire(step);
                }
                return;
            }
            if reached[index] {
                spot.outline(0.03);
            }
            self.marks(index, spot);
        });
        shapes
    }

    /// The picture to match, in plain tiles that read at half the board's size.
    pub fn goal_shapes(&self) -> Vec<Shape> {
        let mut shapes = if self.look.backdrop.is_some() { self.setting(0.4) } else { Vec::new() };
        self.for_each_spot(&mut shapes, &mut |index, spot| match self.board.facts(index).goal {
            Some(goal) if self.look.pictured[usize::from(goal)] => spot.picture(goal, 1.0, 0.0),
            Some(goal) => spot.goal_tile(goal, self.pixels_per_cell * spot.square.side),
            None if self.board.puzzle.is_free(index) => spot.any_tile(self.pixels_per_cell * spot.square.side),
            None => {}
        });
        shapes
    }

    /// Whether the next frame would differ.
    pub fn motion(&self) -> Motion {
        let Moment { age, is_win, time, .. } = self.moment;
        let lights = self.board.puzzle.board().cells();
        let has_flames = self.look.theme == Theme::Candles && self.is_detailed();
        let is_flame = |&state: &u8| state != 0 && state != Grid::HOLE && !self.look.pictured[usize::from(state)];
        if age < self.change_time() || (is_win && age < WAVE_TIME) || (has_flames && age < SMOKE_TIME) {
            Motion::Changing
        } else if has_flames && time > 0.0 && lights.len() <= MOST_GLOWING && lights.iter().any(is_flame) {
            Motion::Flickering
        } else {
            Motion::Still
        }
    }

    fn is_detailed(&self) -> bool {
        let side = self.layout.squares[0].map_or(1.0, |square| square.side);
        self.layout.is_placed || self.pixels_per_cell * side >= DETAILED_FROM
    }

    /// Only dials have teeth: no drawing of a theme's, and no picture of the author's.
    fn has_gears(&self) -> bool {
        let is_drawing =
            matches!(self.look.theme, Theme::Candles | Theme::Windows) || self.look.pictured != [false; 10];
        self.layout.is_meshed && self.is_detailed() && !is_drawing
    }

    fn change_time(&self) -> f32 {
        if self.has_gears() { TURN_TIME } else { CHANGE_TIME }
    }

    fn change(&self, index: usize) -> Change {
        let (before, state) = (self.board.before.cells()[index], self.board.puzzle.board().cells()[index]);
        let time = (self.moment.age / self.change_time()).min(1.0);
        // Gears start and stop gently.
        Change { before, state, progress: if self.has_gears() { time * time * (3.0 - 2.0 * time) } else { time } }
    }

    /// A press turns only the gears at its sides. Those beyond stand still, and so must draw in their teeth meanwhile.
    fn gear(&self, index: usize, spot: &mut Spot) {
        let (grid, change) = (&self.board.before, self.change(index));
        let is_turning = |index: usize| grid.cells()[index] != self.board.puzzle.board().cells()[index];
        let is_in_the_way =
            !is_turning(index) && around(grid.cell(index)).iter().any(|&cell| grid.index(cell).is_some_and(is_turning));
        let yielding = (40.0 * change.progress * (1.0 - change.progress)).min(1.0);
        if change.state != Grid::HOLE {
            spot.gear(spot.turn(change), if is_in_the_way { yielding } else { 0.0 });
        }
    }

    fn spot<'a>(&self, shapes: &'a mut Vec<Shape>, index: usize, square: Square) -> Spot<'a> {
        let (puzzle, [row, col]) = (&self.board.puzzle, self.board.before.cell(index));
        Spot {
            shapes,
            square,
            states: puzzle.states(),
            count_from: puzzle.setup().count_from,
            is_button: puzzle.can_press(index),
            is_detailed: self.is_detailed(),
            glows: self.look.theme != Theme::Contrast && puzzle.cell_count() <= MOST_GLOWING,
            row_height: self.layout.row_height,
            is_odd: self.layout.is_meshed && (row + col) % 2 == 1,
            quirk: (index * 37 % 59) as f32 / 59.0,
        }
    }

    fn for_each_spot(&self, shapes: &mut Vec<Shape>, draw: &mut dyn FnMut(usize, &mut Spot)) {
        for (index, square) in self.layout.squares.iter().enumerate() {
            if let Some(square) = *square {
                draw(index, &mut self.spot(shapes, index, square));
            }
        }
    }

    /// What lies behind the lights.
    fn setting(&self, opacity: f32) -> Vec<Shape> {
        let (mut shapes, half_width, half_height) = (Vec::new(), self.layout.width / 2.0, self.layout.height / 2.0);
        let mut whole = self.spot(&mut shapes, 0, Square { x: half_width, y: half_height, side: 1.0 });
        if self.look.backdrop.is_some() {
            whole.draw(Figure::Picture { state: None, half_width, half_height }, Paint::Fill, Ink::Wall, opacity);
        } else if self.look.theme == Theme::Windows && self.look.has_own_setting() {
            whole.house(self.layout, self.board.before.cols());
        }
        shapes
    }

    fn face(&self, index: usize, spot: &mut Spot) {
        let (board, Moment { age, time, .. }) = (self.board, self.moment);
        let change @ Change { progress, .. } = self.change(index);
        let is_pressed = board.pressed == Some(board.before.cell(index));
        let dip = if is_pressed { 1.0 - (2.0 * progress - 1.0).abs() } else { 0.0 };
        let is_pictured = |state: u8| self.look.pictured[usize::from(state)];
        match self.look.theme {
            _ if change.state == Grid::HOLE && spot.is_button => {
                spot.lever(board.thrown[index], if is_pressed { progress } else { 1.0 })
            }
            _ if change.state == Grid::HOLE && self.moment.is_editor => spot.hole(),
            _ if change.state == Grid::HOLE => {}
            _ if board.is_goal && board.puzzle.is_free(index) => spot.any_tile(self.pixels_per_cell * spot.square.side),
            _ if is_pictured(change.state) => {
                let fades = change.before != change.state && is_pictured(change.before);
                spot.picture(change.before, if fades { 1.0 - progress } else { 0.0 }, dip);
                spot.picture(change.state, if fades { progress } else { 1.0 }, dip);
            }
            _ if !spot.is_detailed => spot.plain_light(change.state),
            Theme::Candles => spot.candle(change, time, age),
            Theme::Windows => spot.window(change),
            theme => spot.light(theme, change, dip),
        }
    }

    fn marks(&self, index: usize, spot: &mut Spot) {
        let (facts, board) = (self.board.facts(index), &self.board.before);
        if facts.mark > 0 {
            spot.mark(Ink::Mark, (spot.states > 2).then_some(char::from(b'0' + facts.mark)));
        }
        if facts.is_flagged {
            spot.mark(Ink::Warning, Some('?'));
        }
        let is_drawing = matches!(self.look.theme, Theme::Candles | Theme::Windows);
        let has_number = is_drawing && !(self.board.is_goal && facts.is_any);
        if let Some(state) =
            facts.state.filter(|&state| has_number && spot.is_detailed && !self.look.pictured[usize::from(state)])
        {
            spot.number([-0.3, 0.27], state);
        }
        // A scene ends in the dark, which a wave of light would spoil.
        let is_scenic = is_drawing || self.look.backdrop.is_some();
        let wave = self.moment.age / WAVE_TIME;
        if self.moment.is_win && wave < 1.0 && facts.state.is_some() && !is_scenic {
            let ([row, col], [from_row, from_col]) = (board.cell(index), self.board.pressed.unwrap_or_default());
            let distance =
                f32::from(row.abs_diff(from_row) + col.abs_diff(from_col)) / (board.rows() + board.cols()) as f32;
            spot.flash(1.0 - (wave * 1.6 - 0.3 - distance).abs() / 0.3);
        }
    }
}

/// Puts the lights of each state together, as a change of colour is slow on a canvas.
fn group_by_state(shapes: &mut Vec<Shape>, first: usize) {
    let mut faces = shapes.split_off(first);
    for ink in [Ink::Rim, Ink::On] {
        shapes.extend(faces.extract_if(.., |shape| shape.ink == ink));
    }
    shapes.append(&mut faces);
}
