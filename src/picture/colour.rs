//! Colours on roughly the scale of Lab with its lightness halved, as shadows change lightness more than hue.

use super::Pixels;

/// Lightness, green to red, and blue to yellow.
pub(super) type Colour = [f32; 3];

/// What shows through transparent pixels: grey, so that both black and white lights stand out.
const GROUND: f32 = 110.0;

impl Pixels<'_> {
    /// The colour of the pixel at a point, or of the nearest one.
    pub(super) fn colour(&self, x: f32, y: f32) -> Colour {
        let at = 4 * ((y as usize).min(self.height - 1) * self.width + (x as usize).min(self.width - 1));
        let opacity = f32::from(self.rgba[at + 3]) / 255.0;
        let red = (f32::from(self.rgba[at]) - GROUND) * opacity;
        let green = (f32::from(self.rgba[at + 1]) - GROUND) * opacity;
        let blue = (f32::from(self.rgba[at + 2]) - GROUND) * opacity;
        [0.06 * red + 0.118 * green + 0.022 * blue, 0.35 * (red - green), 0.35 * (0.4 * red + 0.6 * green - blue)]
    }
}

#[inline(always)]
pub(super) fn distance(a: &Colour, b: &Colour) -> f32 {
    let (light, red, yellow) = (a[0] - b[0], a[1] - b[1], a[2] - b[2]);
    (light * light + red * red + yellow * yellow).sqrt()
}

/// A running mean.
#[derive(Clone, Copy, Default)]
pub(super) struct Mean {
    pub colour: Colour,
    pub count: f32,
}

impl Mean {
    pub fn add(&mut self, colour: &Colour) {
        self.count += 1.0;
        self.colour[0] += (colour[0] - self.colour[0]) / self.count;
        self.colour[1] += (colour[1] - self.colour[1]) / self.count;
        self.colour[2] += (colour[2] - self.colour[2]) / self.count;
    }
}
