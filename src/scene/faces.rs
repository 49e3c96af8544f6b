//! Push buttons, dials, levers, and the marks on any cell. No state and no kind is told by colour alone.

use super::look::Theme;
use super::shape::{Figure, Ink, Paint};
use super::spot::{Change, Spot};

const RIM: f32 = 0.41;
const FACE: f32 = 0.345;

impl Spot<'_> {
    /// Round where it can be pressed, and a square window where it cannot.
    fn body(&self, radius: f32) -> Figure {
        match (self.is_detailed, self.is_button) {
            (true, true) => Figure::disc(radius),
            (true, false) => Figure::tile(radius - 0.03, radius - 0.03, radius - 0.28),
            (false, _) => Figure::tile(radius, radius, 0.0),
        }
    }

    pub fn light(&mut self, theme: Theme, change: Change, dip: f32) {
        let (top, lit, is_glass) = (self.states - 1, change.lit(), matches!(theme, Theme::Lockbox | Theme::Bare));
        let heat = change.blend(|state| {
            if state == top { 1.0 } else { f32::from(state.saturating_sub(1)) / f32::from(top - 1).max(1.0) }
        });
        let face = self.body(FACE * (1.0 - 0.12 * dip));
        let lit_paint = if self.glows { Paint::Glow(0.24) } else { Paint::Fill };

        if is_glass {
            self.draw_at([0.0, 0.025], self.body(RIM), Paint::Fill, Ink::Label, 0.3);
            self.draw(self.body(RIM), Paint::Fill, Ink::Rim, 1.0);
        } else {
            self.draw(self.body(RIM - 0.025), Paint::Stroke(0.04), Ink::Rim, 1.0);
        }
        self.draw(face, Paint::Fill, Ink::Off, if lit < 1.0 { 1.0 } else { 0.0 });
        self.draw(face, lit_paint, Ink::Mid, if top > 1 && heat < 1.0 { lit } else { 0.0 });
        self.draw(face, lit_paint, Ink::On, heat);
        if is_glass && self.glows {
            self.draw(face, Paint::Hollow, Ink::Off, 1.0 - lit);
            self.draw(face, Paint::Dome, Ink::Off, lit * if self.is_button { 1.0 } else { 0.5 });
        }
        if top == 1 {
            self.draw(Figure::disc(0.075), Paint::Fill, Ink::Symbol, lit);
            self.draw(
                Figure::Rays { count: 8, turn: 0.0, from: 0.135, to: 0.195 },
                Paint::Stroke(0.036),
                Ink::Symbol,
                lit,
            );
        } else {
            self.dial(change);
        }
    }

    /// Lit cells run together and dark ones stand apart, which reads without colour too.
    pub fn plain_light(&mut self, state: u8) {
        let top = self.states - 1;
        let (size, ink) = match state {
            // An unlit cell is much like the plate in colour, so its rim stands for it.
            0 => (0.14, Ink::Rim),
            _ => (0.34 + 0.12 * f32::from(state) / f32::from(top), if state == top { Ink::On } else { Ink::Mid }),
        };
        self.draw(Figure::tile(size, size, 0.0), Paint::Fill, ink, 1.0);
    }

    pub fn picture(&mut self, state: u8, opacity: f32, dip: f32) {
        let half = 0.5 * self.row_height - 0.05 * dip;
        self.draw(
            Figure::Picture { state: Some(state), half_width: half, half_height: half },
            Paint::Fill,
            Ink::On,
            opacity,
        );
    }

    pub fn goal_tile(&mut self, state: u8, pixels: f32) {
        let face = Figure::tile(0.44, 0.44, if self.row_height < 1.0 { 0.44 } else { 0.16 });
        if pixels < 7.0 {
            self.plain_light(state);
        } else if self.states > 2 {
            self.draw(face, Paint::Fill, Ink::LabelBackground, 1.0);
            self.draw(face, Paint::Stroke(0.04), Ink::Rim, 1.0);
            self.draw(Figure::number(state + self.count_from, 0.7), Paint::Fill, Ink::Label, 1.0);
        } else {
            self.draw(face, Paint::Fill, if state == 0 { Ink::Off } else { Ink::On }, 1.0);
            self.draw(face, Paint::Stroke(0.05), Ink::Rim, 1.0);
            self.draw(Figure::disc(0.15), Paint::Fill, Ink::Symbol, state.into());
        }
    }

    /// A goal that any state meets: a question mark, with no lamp round it.
    pub fn any_tile(&mut self, pixels: f32) {
        if pixels < 7.0 {
            return self.draw(Figure::tile(0.4, 0.1, 0.0), Paint::Fill, Ink::Preview, 0.8);
        }
        self.draw(Figure::tile(0.42, 0.42 * self.row_height, 0.16), Paint::Fill, Ink::LabelBackground, 0.6);
        self.draw(Figure::Rays { count: 4, turn: 0.125, from: 0.44, to: 0.54 }, Paint::Stroke(0.05), Ink::Rim, 1.0);
        self.draw(Figure::Text { symbol: '?', size: 0.7 }, Paint::Fill, Ink::Label, 0.85);
    }

    fn dial(&mut self, change: Change) {
        let pointer = Figure::Rays { count: 1, turn: self.turn(change), from: 0.1, to: 0.29 };
        self.draw(
            Figure::Rays { count: self.states, turn: 0.0, from: 0.27, to: 0.31 },
            Paint::Stroke(0.025),
            Ink::Rim,
            0.7,
        );
        self.draw(pointer, Paint::Stroke(0.1), Ink::LabelBackground, 1.0);
        self.draw(pointer, Paint::Stroke(0.035), Ink::Label, 1.0);
        self.number([0.0; 2], change.state);
    }

    /// A switch with no lamp: a handle in a slot, a notch further down at each press.
    pub fn lever(&mut self, position: u8, change: f32) {
        let height = |position: u8| -0.19 + 0.38 * f32::from(position) / f32::from(self.states - 1);
        let from = height((position + self.states - 1) % self.states);
        let handle = [0.0, from + (height(position) - from) * change];
        self.draw(Figure::tile(0.2, 0.36, 0.08), Paint::Fill, Ink::LabelBackground, 1.0);
        self.draw(Figure::tile(0.2, 0.36, 0.08), Paint::Stroke(0.03), Ink::Rim, 1.0);
        self.draw(Figure::tile(0.035, 0.26, 0.035), Paint::Fill, Ink::Label, 0.35);
        self.draw_at(handle, Figure::tile(0.29, 0.1, 0.07), Paint::Fill, Ink::Mid, 1.0);
        self.draw_at(handle, Figure::tile(0.29, 0.1, 0.07), Paint::Stroke(0.025), Ink::LabelBackground, 1.0);
        self.draw_at(handle, Figure::tile(0.16, 0.012, 0.012), Paint::Fill, Ink::LabelBackground, 0.5);
    }

    pub fn hole(&mut self) {
        self.draw(Figure::Rays { count: 4, turn: 0.0, from: 0.0, to: 0.08 }, Paint::Stroke(0.03), Ink::Preview, 0.45);
    }

    pub fn padlock(&mut self) {
        let [x, y] = [0.28, 0.28];
        self.draw_at([x, y], Figure::disc(0.18), Paint::Fill, Ink::LabelBackground, 1.0);
        self.draw_at([x, y - 0.03], Figure::tile(0.045, 0.07, 0.045), Paint::Stroke(0.028), Ink::Label, 1.0);
        self.draw_at([x, y + 0.035], Figure::tile(0.085, 0.062, 0.015), Paint::Fill, Ink::Label, 1.0);
    }

    pub fn outline(&mut self, width: f32) {
        let width = if self.is_detailed { width } else { 0.16 };
        // Two colours, so that one shows on any backdrop.
        self.draw(self.body(0.47), Paint::Stroke(width + 0.03), Ink::Off, 0.6);
        self.draw(self.body(0.47), Paint::Stroke(width), Ink::Preview, 1.0);
    }

    /// A thick ring, with a badge that holds a symbol or else a dot.
    pub fn mark(&mut self, ink: Ink, symbol: Option<char>) {
        if !self.is_detailed {
            self.draw(self.body(0.36), Paint::Fill, Ink::LabelBackground, 1.0);
            return self.draw(self.body(0.27), Paint::Fill, ink, 1.0);
        }
        self.draw(self.body(RIM - 0.02), Paint::Stroke(0.085), ink, 1.0);
        let (corner, radius) = ([0.3, -0.3], if symbol.is_some() { 0.17 } else { 0.1 });
        self.draw_at(corner, Figure::disc(radius), Paint::Fill, ink, 1.0);
        match symbol {
            Some(symbol) => {
                self.draw_at(corner, Figure::Text { symbol, size: 0.27 }, Paint::Fill, Ink::LabelBackground, 1.0)
            }
            None => self.draw_at(corner, Figure::disc(0.04), Paint::Fill, Ink::LabelBackground, 1.0),
        }
    }

    /// A wire to the switch being taught. Its badge holds any step but +1.
    pub fn wire(&mut self, step: i8) {
        self.mark(Ink::Success, None);
        if step != 1 && self.is_detailed {
            let (corner, number) = ([0.24, -0.3], Figure::Number { value: step, is_signed: true, size: 0.27 });
            self.draw_at(corner, Figure::tile(0.24, 0.17, 0.17), Paint::Fill, Ink::Success, 1.0);
            self.draw_at(corner, number, Paint::Fill, Ink::LabelBackground, 1.0);
        }
    }

    pub fn flash(&mut self, strength: f32) {
        self.draw(self.body(FACE), Paint::Fill, Ink::Success, strength);
    }
}
