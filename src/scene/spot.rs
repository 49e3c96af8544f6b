use super::layout::Square;
use super::shape::{Figure, Ink, Paint, Shape};

/// One cell being drawn. Its figures are measured from its centre, in its own width.
pub(super) struct Spot<'a> {
    pub shapes: &'a mut Vec<Shape>,
    pub square: Square,
    pub states: u8,
    /// The number that state 0 shows.
    pub count_from: u8,
    pub is_button: bool,
    pub is_detailed: bool,
    pub glows: bool,
    /// As in the layout.
    pub row_height: f32,
    /// Every other gear is, as on a chessboard.
    pub is_odd: bool,
    /// From 0 to 1, and always the same for one cell, so that drawings can differ a little.
    pub quirk: f32,
}

/// A light on its way from one state to another.
#[derive(Clone, Copy)]
pub(super) struct Change {
    pub before: u8,
    pub state: u8,
    /// From 0 to 1.
    pub progress: f32,
}

impl Change {
    pub fn blend(self, value: impl Fn(u8) -> f32) -> f32 {
        value(self.before) + (value(self.state) - value(self.before)) * self.progress
    }

    pub fn lit(self) -> f32 {
        self.blend(|state| state.min(1).into())
    }
}

impl Spot<'_> {
    pub fn draw_at(&mut self, [right, down]: [f32; 2], figure: Figure, paint: Paint, ink: Ink, opacity: f32) {
        let Square { x, y, side } = self.square;
        if opacity > 0.0 {
            self.shapes.push(Shape {
                x: x + right * side,
                y: y + down * side,
                scale: side,
                figure,
                paint,
                ink,
                opacity,
            });
        }
    }

    pub fn draw(&mut self, figure: Figure, paint: Paint, ink: Ink, opacity: f32) {
        self.draw_at([0.0; 2], figure, paint, ink, opacity);
    }

    pub fn fill(&mut self, outline: &'static str, ink: Ink, opacity: f32) {
        self.draw(Figure::path(outline), Paint::Fill, ink, opacity);
    }

    /// How far up its states a light is, from 0 to 1.
    pub fn level(&self, change: Change) -> f32 {
        change.blend(f32::from) / f32::from(self.states - 1)
    }

    /// How far a dial has turned from state 0. It takes the short way round, so an undo turns it back.
    pub fn turn(&self, Change { before, state, progress }: Change) -> f32 {
        let (steps, states) = ((state + self.states - before) % self.states, f32::from(self.states));
        // Half a turn may go either way, and gears that touch must not take the same.
        let is_backwards = 2 * steps + u8::from(self.is_odd) > self.states;
        (f32::from(before) + (f32::from(steps) - if is_backwards { states } else { 0.0 }) * progress) / states
    }

    /// The number of a state, where there are more than on and off.
    pub fn number(&mut self, at: [f32; 2], state: u8) {
        if self.states > 2 {
            self.draw_at(at, Figure::disc(0.175), Paint::Fill, Ink::LabelBackground, 1.0);
            self.draw_at(at, Figure::number(state + self.count_from, 0.27), Paint::Fill, Ink::Label, 1.0);
        }
    }
}
