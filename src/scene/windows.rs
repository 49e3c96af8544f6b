//! The `windows` theme: a house at night. A lit window has its curtains open, and a dark one catches the moon.
//! In between, a blind is part way down. A window that cannot be pressed is round.

use super::layout::{Layout, Square, house_margins};
use super::shape::{Figure, Ink, Paint};
use super::spot::{Change, Spot};

const CURTAINS: &str = "M-27-33h24Q-6-6-20 6l1 27h-8zm54 0H3Q6-6 20 6l-1 27h8z";
const BARS: &str = "M-1.5-33h3v66h-3zM-27-8h54v3h-54z";
const GLINT: &str = "m-22-12 14-16h5l-17 19zM7 26l15-17v5L11 26z";
/// A cat, a pot plant and a lamp.
const ON_THE_SILL: [&str; 3] = [
    "M3 33q-1-11 5-15-3-4-1-12l3 3h4l3-3q2 8-1 12 6 4 5 15z",
    "m-14 33-2-9h5q-7-4-7-11 6 2 8 8-1-8 2-13 3 5 1 13 2-5 6-6 0 6-5 9h4l-2 9z",
    "M7 33v-2h3V21H3l3-11h10l3 11h-7v10h3v2z",
];
const ROOF: &str = "M-50 0-36-100h72L50 0z";
const SHINGLES: &str = "M-47-24h94v2h-94zm4-25h86v2h-86zm3-25h80v2h-80z";
const CHIMNEY: &str = "M-14 0v-70h-4v-10h36v10h-4V0z";
/// Its frame and step, leaves, panels and fanlight, and knobs. The page's CSS draws the same door opening.
const DOOR: [(&str, Ink, f32); 4] = [
    ("M-46-4v-7h10v-69a36 16 0 0 1 72 0v69h10v7z", Ink::Rim, 1.0),
    ("M-32-11v-66h64v66z", Ink::Mid, 0.9),
    (
        "M-32-80a32 12 0 0 1 64 0zm6 9h18v25h-18zm34 0h18v25H8zm-34 33h18v21h-18zm34 0h18v21H8zm-9-39h2v66h-2z",
        Ink::Off,
        0.6,
    ),
    ("M-7-44h4v4h-4zm10 0h4v4H3z", Ink::On, 1.0),
];
const STARS: &str = "M44-8h3v3h-3zm58 14h2v2h-2zm70-24h3v3h-3zm64 18h2v2h-2zm58-14h2v2h-2zm150 6h3v3h-3zm14 42h2v2h-2z";
const MOON: &str = "M6-22a22 22 0 1 0 16 30A19 19 0 0 1 6-22";

impl Spot<'_> {
    pub fn window(&mut self, change: Change) {
        let (lit, level) = (change.lit(), self.level(change));
        let pane = |edge: f32| {
            if self.is_button { Figure::tile(0.27 + edge, 0.33 + edge, edge) } else { Figure::disc(0.31 + edge) }
        };
        let (frame, glass) = (pane(0.045), pane(0.0));
        self.draw(Figure::disc(0.7), Paint::Halo(0.7), Ink::On, 0.6 * level);
        self.draw(frame, Paint::Fill, Ink::Rim, 1.0);
        self.draw(glass, Paint::Fill, Ink::Off, 1.0);
        self.fill(GLINT, Ink::Preview, 0.3 * (1.0 - lit));
        self.draw(glass, Paint::Fill, Ink::On, lit);
        self.draw(glass, Paint::Halo(0.36), Ink::Symbol, lit);
        if self.is_button {
            self.fill(CURTAINS, Ink::Mid, 0.85 * lit);
            if let Some(thing) = ON_THE_SILL.get((self.quirk * 7.0) as usize) {
                self.fill(thing, Ink::Off, lit);
            }
            let blind = 0.33 * (1.0 - level) * f32::from(u8::from(self.states > 2));
            self.draw_at([0.0, blind - 0.33], Figure::tile(0.27, blind, 0.0), Paint::Fill, Ink::Off, 0.85 * lit);
            self.draw_at([0.0, 0.385], Figure::tile(0.37, 0.028, 0.015), Paint::Fill, Ink::Rim, 1.0);
        } else {
            self.draw(Figure::disc(0.13), Paint::Stroke(0.03), Ink::Rim, lit);
        }
        self.fill(BARS, Ink::Rim, 1.0);
    }

    /// The house round a whole grid.
    pub fn house(&mut self, layout: &Layout, cols: usize) {
        let [beside, above, below] = house_margins(cols);
        let (middle, eaves) = (layout.width / 2.0, above - 0.08);
        let stretched = |outline, stretch| Figure::Path { outline, stretch, lean: 0.0 };
        let (roof, wall_height) = ([layout.width - 0.1 * beside, 0.62 * above], layout.height - eaves);
        self.square = Square { x: 0.0, y: 0.0, side: 1.0 };
        self.draw_at([0.75 * beside, 0.25 * above], stretched(MOON, [0.8 * above; 2]), Paint::Fill, Ink::Symbol, 1.0);
        self.draw_at(
            [0.75 * beside, 0.25 * above],
            stretched(STARS, [0.85 * above; 2]),
            Paint::Fill,
            Ink::Preview,
            0.8,
        );
        self.draw_at([1.45 * middle, 0.8 * above], stretched(CHIMNEY, [0.9 * above; 2]), Paint::Fill, Ink::Wall, 1.0);
        let wall = Figure::tile(middle - 0.65 * beside, wall_height / 2.0, 0.0);
        self.draw_at([middle, eaves + wall_height / 2.0], wall, Paint::Fill, Ink::Wall, 1.0);
        // Weatherboards, three to a storey, while they are far enough apart to be told.
        for board in (0..(3.0 * wall_height) as usize).filter(|_| cols <= 16) {
            let line = Figure::tile(middle - 0.65 * beside, if board == 0 { 0.06 } else { 0.008 }, 0.0);
            self.draw_at([middle, eaves + board as f32 / 3.0], line, Paint::Fill, Ink::LabelBackground, 0.3);
        }
        self.draw_at([middle, eaves], stretched(ROOF, roof), Paint::Fill, Ink::Wall, 1.0);
        self.draw_at([middle, eaves], stretched(ROOF, roof), Paint::Fill, Ink::LabelBackground, 0.55);
        self.draw_at([middle, eaves], stretched(SHINGLES, roof), Paint::Fill, Ink::Wall, 1.0);
        self.draw_at([middle, eaves], Figure::tile(roof[0] / 2.0, 0.025 * above, 0.02), Paint::Fill, Ink::Rim, 1.0);
        let ground = Figure::tile(middle, 0.07 * below, 0.07 * below);
        self.draw_at([middle, layout.height - 0.07 * below], ground, Paint::Fill, Ink::LabelBackground, 1.0);
        for (outline, ink, opacity) in DOOR {
            self.draw_at([middle, layout.height], stretched(outline, [below; 2]), Paint::Fill, ink, opacity);
        }
    }
}
