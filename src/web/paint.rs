//! Paints a scene's shapes on a canvas.

use std::f64::consts::TAU;

use js_sys::Math;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlImageElement, Path2d};

use crate::scene::{Figure, Paint, Shape};

/// The author's pictures that have loaded.
#[derive(Default)]
pub(super) struct Pictures {
    pub lights: [Option<HtmlImageElement>; 10],
    pub backdrop: Option<HtmlImageElement>,
}

/// A picture's width over its height. A drawing may state no size, and then counts as square.
pub(super) fn ratio(picture: &HtmlImageElement) -> f32 {
    picture.natural_width().max(1) as f32 / picture.natural_height().max(1) as f32
}

/// A canvas with its colours and scale.
#[wasm_bindgen]
pub struct Painter {
    context: CanvasRenderingContext2d,
    /// A CSS colour for each ink.
    colours: Vec<String>,
    /// A CSS font family.
    font: String,
    /// Canvas pixels a cell.
    scale: f64,
    /// CSS pixels a cell.
    pub(super) size: f32,
}

#[wasm_bindgen]
impl Painter {
    /// `colours` has one a line.
    #[wasm_bindgen(constructor)]
    pub fn new(context: CanvasRenderingContext2d, colours: &str, font: String, scale: f64, size: f32) -> Self {
        Self { context, colours: colours.split('\n').map(String::from).collect(), font, scale, size }
    }
}

impl Painter {
    pub(super) fn paint(&self, shapes: &[Shape], pictures: &Pictures) -> Result<(), JsValue> {
        let context = &self.context;
        context.clear_rect(0.0, 0.0, 16_384.0, 16_384.0);
        context.set_line_cap("round");
        context.set_text_align("center");
        // Setting a style makes the browser parse it, which on a large board would take most of the time.
        let mut last_style = None;
        for shape in shapes {
            let pen = Pen {
                context,
                font: &self.font,
                x: f64::from(shape.x) * self.scale,
                y: f64::from(shape.y) * self.scale,
                scale: f64::from(shape.scale) * self.scale,
            };
            let style = Some((shape.ink, shape.paint, shape.opacity, shape.scale));
            let is_gradient = matches!(shape.paint, Paint::Dome | Paint::Hollow | Paint::Halo(_));
            if std::mem::replace(&mut last_style, style) != style || is_gradient {
                pen.set_style(shape, self.colours.get(shape.ink as usize).map_or("", String::as_str))?;
            }
            pen.draw(shape, pictures)?;
        }
        Ok(())
    }
}

/// A shape's centre, and the canvas pixels in its cell.
struct Pen<'a> {
    context: &'a CanvasRenderingContext2d,
    font: &'a str,
    x: f64,
    y: f64,
    scale: f64,
}

impl Pen<'_> {
    fn pixels(&self, cells: f32) -> f64 {
        f64::from(cells) * self.scale
    }

    /// The point at this distance, so many turns clockwise from straight up.
    fn polar(&self, turn: f32, radius: f32) -> [f64; 2] {
        let (angle, radius) = (TAU * f64::from(turn), self.pixels(radius));
        [self.x + Math::sin(angle) * radius, self.y - Math::cos(angle) * radius]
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
                let stops = [(0.0, "#ffffff80"), (0.5, "#ffffff00"), (0.62, "#00000000"), (1.0, "#00000058")];
                self.set_gradient([-0.08, -0.17], 0.4, &stops)?;
            }
            Paint::Hollow => self.set_gradient([0.04, 0.14], 0.38, &[(0.35, "#00000000"), (1.0, "#00000070")])?,
            Paint::Halo(radius) => {
                // Fading to plain transparency would pass through grey.
                let alpha = if colour.starts_with("rgb(") { ", 0)" } else { " / 0)" };
                let is_opaque = !colour.starts_with("rgba") && !colour.contains('/');
                let clear = colour.strip_suffix(')').filter(|_| is_opaque).map(|start| format!("{start}{alpha}"));
                self.set_gradient([0.0; 2], radius, &[(0.0, colour), (1.0, clear.as_deref().unwrap_or("#0000"))])?;
            }
        }
        Ok(())
    }

    fn set_gradient(&self, [right, down]: [f32; 2], radius: f32, stops: &[(f32, &str)]) -> Result<(), JsValue> {
        let Self { context, x, y, .. } = *self;
        let gradient = context.create_radial_gradient(
            x + self.pixels(right),
            y + self.pixels(down),
            0.0,
            x,
            y,
            self.pixels(radius),
        )?;
        stops.iter().try_for_each(|&(offset, colour)| gradient.add_color_stop(offset, colour))?;
        context.set_fill_style_canvas_gradient(&gradient);
        Ok(())
    }

    fn draw(&self, shape: &Shape, pictures: &Pictures) -> Result<(), JsValue> {
        let Self { context, x, y, .. } = *self;
        let write = |text: &str, size: f32| {
            context.set_font(&format!("700 {}px {}", self.pixels(size) as u32, self.font));
            // Digits stand about 0.72 of the font size above the baseline.
            context.fill_text(text, x, y + self.pixels(size * 0.36))
        };
        match shape.figure {
            Figure::Picture { state, half_width, half_height } => {
                let picture = state.map_or(&pictures.backdrop, |state| &pictures.lights[usize::from(state)]);
                let Some(picture) = picture else { return Ok(()) };
                let half_width = half_width.min(half_height * ratio(picture));
                let (width, height) = (self.pixels(2.0 * half_width), self.pixels(2.0 * half_width / ratio(picture)));
                return context.draw_image_with_html_image_element_and_dw_and_dh(
                    picture,
                    x - width / 2.0,
                    y - height / 2.0,
                    width,
                    height,
                );
            }
            Figure::Path { outline, stretch, lean } => {
                let [across, down] = stretch.map(|stretch| self.pixels(stretch / 100.0));
                context.set_transform(across, 0.0, -down * f64::from(lean), down, x, y)?;
                context.fill_with_path_2d(&Path2d::new_with_path_string(outline)?);
                return context.set_transform(1.0, 0.0, 0.0, 1.0, 0.0, 0.0);
            }
            Figure::Text { symbol, size } => return write(symbol.encode_utf8(&mut [0; 4]), size),
            Figure::Number { value, is_signed, size } => {
                let sign = if !is_signed {
                    ""
                } else if value < 0 {
                    "−"
                } else {
                    "+"
                };
                return write(&format!("{sign}{}", value.unsigned_abs()), size);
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
                    let turn = turn + f32::from(ray) / f32::from(count);
                    let ([start_x, start_y], [end_x, end_y]) = (self.polar(turn, from), self.polar(turn, to));
                    context.move_to(start_x, start_y);
                    context.line_to(end_x, end_y);
                }
            }
            Figure::Gear { teeth, turn, root, tip } => {
                context.begin_path();
                for tooth in 0..teeth {
                    for (aside, radius) in [(-0.32, root), (-0.14, tip), (0.14, tip), (0.32, root)] {
                        let [x, y] = self.polar(turn + (f32::from(tooth) + aside) / f32::from(teeth), radius);
                        context.line_to(x, y);
                    }
                }
                context.close_path();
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
