//! Paints a scene's shapes on a canvas.

use std::f64::consts::TAU;

use js_sys::Math;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::scene::{Figure, Paint, Shape};

/// A canvas with its colours and scale.
#[wasm_bindgen]
pub struct Painter {
    context: CanvasRenderingContext2d,
    /// A CSS colour for each ink.
    colours: Vec<String>,
    /// Canvas pixels a cell.
    scale: f64,
    /// CSS pixels a cell.
    pub(super) size: f32,
}

#[wasm_bindgen]
impl Painter {
    /// `colours` has one a line.
    #[wasm_bindgen(constructor)]
    pub fn new(context: CanvasRenderingContext2d, colours: &str, scale: f64, size: f32) -> Self {
        Self { context, colours: colours.split('\n').map(String::from).collect(), scale, size }
    }
}

impl Painter {
    pub(super) fn paint(&self, shapes: &[Shape]) -> Result<(), JsValue> {
        let context = &self.context;
        context.clear_rect(0.0, 0.0, 16_384.0, 16_384.0);
        context.set_line_cap("round");
        context.set_text_align("center");
        // Setting a style makes the browser parse it, which on a large board would take most of the time.
        let mut style = None;
        for shape in shapes {
            let colour = self.colours.get(shape.ink as usize).map_or("", String::as_str);
            if style.replace((shape.ink, shape.paint, shape.opacity)) != Some((shape.ink, shape.paint, shape.opacity))
                || shape.paint == Paint::Dome
            {
                self.set_style(shape, colour)?;
            }
            self.draw(shape)?;
        }
        Ok(())
    }

    fn pixels(&self, cells: f32) -> f64 {
        f64::from(cells) * self.scale
    }

    fn set_style(&self, shape: &Shape, colour: &str) -> Result<(), JsValue> {
        let context = &self.context;
        context.set_global_alpha(shape.opacity.into());
        context.set_shadow_blur(if let Paint::Glow(radius) = shape.paint { self.pixels(radius) } else { 0.0 });
        match shape.paint {
            Paint::Fill => context.set_fill_style_str(colour),
            Paint::Glow(_) => {
                context.set_fill_style_str(colour);
                context.set_shadow_color(colour);
            }
            Paint::Stroke(width) => {
                context.set_stroke_style_str(colour);
                context.set_line_width(self.pixels(width));
            }
            Paint::Dome => {
                let (x, y) = (self.pixels(shape.x), self.pixels(shape.y));
                let (light_x, light_y) = (x - self.pixels(0.08), y - self.pixels(0.17));
                let shade = context.create_radial_gradient(
                    light_x,
                    light_y,
                    0.0,
                    x,
                    y - self.pixels(0.03),
                    self.pixels(0.4),
                )?;
                for (offset, colour) in
                    [(0.0, "#ffffff80"), (0.5, "#ffffff00"), (0.62, "#00000000"), (1.0, "#00000058")]
                {
                    shade.add_color_stop(offset, colour)?;
                }
                context.set_fill_style_canvas_gradient(&shade);
            }
        }
        Ok(())
    }

    fn draw(&self, shape: &Shape) -> Result<(), JsValue> {
        let (context, x, y) = (&self.context, self.pixels(shape.x), self.pixels(shape.y));
        match shape.figure {
            Figure::Text { symbol, size } => {
                context.set_font(&format!("700 {}px system-ui,sans-serif", self.pixels(size) as u32));
                // Digits stand about 0.72 of the font size above the baseline.
                return context.fill_text(symbol.encode_utf8(&mut [0; 4]), x, y + self.pixels(size * 0.36));
            }
            Figure::Tile { half_width, half_height, corner } => {
                let (width, height) = (self.pixels(2.0 * half_width), self.pixels(2.0 * half_height));
                let (left, top) = (x - width / 2.0, y - height / 2.0);
                if corner == 0.0 && shape.paint == Paint::Fill {
                    context.fill_rect(left, top, width, height);
                    return Ok(());
                }
                context.begin_path();
                context.round_rect_with_f64(left, top, width, height, self.pixels(corner))?;
            }
            Figure::Rays { count, turn, from, to } => {
                context.begin_path();
                for ray in 0..count {
                    let angle = TAU * (f64::from(turn) + f64::from(ray) / f64::from(count));
                    let (right, up) = (Math::sin(angle), Math::cos(angle));
                    context.move_to(x + right * self.pixels(from), y - up * self.pixels(from));
                    context.line_to(x + right * self.pixels(to), y - up * self.pixels(to));
                }
            }
        }
        if let Paint::Stroke(_) = shape.paint {
            context.stroke()
        } else {
            context.fill()
        }
        Ok(())
    }
}
