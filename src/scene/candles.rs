//! The `candles` theme. A higher state is a taller flame, and a light that cannot be pressed stands in a lantern.

use super::shape::{Figure, Ink, Paint};
use super::spot::{Change, Spot};

/// In seconds.
pub(super) const SMOKE_TIME: f32 = 1.8;

const DISH: &str = "M-30 38h60q-4 8-18 8h-24q-14 0-18-8";
const DRIPS: &str = "M-14 2q0-4 5-3 9 3 18 0 5-1 5 3v12q-3 5-5 0V8Q6 4 4 8q-3 3-5-1-3-2-4 2v11q-3 5-6 0V9q-3 0-3-7";
const FLAME: &str = "M0 0C-14-2-11-18 0-40 11-18 14-2 0 0";
const WISP: &str = "M0 0C-10-14 10-20 0-34s8-16 2-26C14-48-2-44 6-34S-4-14 0 0";
const LANTERN: &str = "M-31-36-12-48h24l19 12v82h-62zm4 3v75h54v-75z";

/// From −1 to 1 and back, once in each unit. It is near enough a sine, without the code of one.
fn sway(time: f32) -> f32 {
    let phase = 2.0 * (time - time.floor()) - 1.0;
    4.0 * phase * (1.0 - phase.abs())
}

impl Spot<'_> {
    /// `time` runs on, and `age` is the time since the change, both in seconds.
    pub fn candle(&mut self, change: Change, time: f32, age: f32) {
        let (lit, top) = (change.lit(), -0.02 + 0.11 * self.quirk);
        let time = time * (0.9 + 0.3 * self.quirk) + 7.0 * self.quirk;
        let flicker = 0.6 * sway(time * 1.3) + 0.4 * sway(time * 3.1);
        let wax = Figure::tile(0.13, (0.39 - top) / 2.0, 0.025);

        // The top row's glow must end within the canvas.
        self.draw_at([0.0, top - 0.09], Figure::disc(0.5), Paint::Halo(0.5), Ink::On, lit * (0.55 + 0.06 * flicker));
        // An author's wax may be much like the plate in colour.
        self.draw_at([0.0, (0.39 + top) / 2.0], wax, Paint::Stroke(0.025), Ink::Rim, 0.6);
        for (ink, opacity) in [(Ink::Off, 1.0), (Ink::Symbol, 0.7 * lit), (Ink::On, 0.2 * lit)] {
            self.draw_at([0.0, (0.39 + top) / 2.0], wax, Paint::Fill, ink, opacity);
        }
        let drips =
            Figure::Path { outline: DRIPS, stretch: [if self.quirk > 0.5 { 1.0 } else { -1.0 }, 1.0], lean: 0.0 };
        self.draw_at([0.0, top], drips, Paint::Fill, Ink::Off, 1.0);
        self.draw_at([0.0, top], drips, Paint::Fill, Ink::Symbol, 0.2 + 0.8 * lit);
        self.fill(if self.is_button { DISH } else { LANTERN }, Ink::Rim, 1.0);
        self.draw_at([0.0, top - 0.03], Figure::tile(0.012, 0.04, 0.012), Paint::Fill, Ink::Rim, 1.0);

        let size = lit * (0.45 + 0.55 * self.level(change));
        for (ink, share) in [(Ink::Mid, 1.08), (Ink::On, 0.86), (Ink::Symbol, 0.52)] {
            let stretch = [size * share * (1.0 - 0.05 * flicker), size * share * (1.0 + 0.08 * flicker)];
            let flame = Figure::Path { outline: FLAME, stretch, lean: 0.1 * sway(time * 0.7) + 0.04 * flicker };
            self.draw_at([0.0, top - 0.03], flame, Paint::Fill, ink, lit);
        }
        if change.before > 0 && change.state == 0 && age < SMOKE_TIME {
            let risen = age / SMOKE_TIME;
            let wisp = Figure::Path {
                outline: WISP,
                stretch: [0.7 + 1.1 * risen, 0.5 + 0.6 * risen],
                lean: 0.25 * sway(time * 0.5),
            };
            self.draw_at([0.0, top - 0.06 - 0.15 * risen], wisp, Paint::Fill, Ink::Preview, 0.8 * (1.0 - risen));
        }
    }
}
