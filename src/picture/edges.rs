//! Where the colour changes along one axis of the grid, and at what distances that repeats.

use super::colour::distance;
use super::frame::{Frame, scattered};

const MOST_SAMPLES: usize = 448;
/// Strips are measured separately, because corners that are a little off make the grid's lines slant.
const STRIPS: usize = 3;
const LINES_PER_STRIP: usize = 20;

type Profile = [f32; MOST_SAMPLES + 2];

pub(super) struct Edges {
    pub samples: usize,
    strengths: Profile,
    /// The autocorrelation, by lag.
    echoes: Profile,
}

impl Edges {
    pub fn new(frame: &Frame, axis: usize) -> Self {
        let samples = (frame.lengths[axis] as usize).clamp(1, MOST_SAMPLES);
        let [mut strengths, mut echoes, mut rise_echoes] = [[0.0; _]; 3];
        for strip in 0..STRIPS {
            // Rises keep their sign, which tells a light's two sides apart.
            let [mut changes, mut rises]: [Profile; 2] = [[0.0; _]; 2];
            for line in strip * LINES_PER_STRIP..(strip + 1) * LINES_PER_STRIP {
                let (aside, mut last) = ((line as f32 + 0.5) / (STRIPS * LINES_PER_STRIP) as f32, [0.0; 3]);
                // Staggered, so that some lines hit a rule that is thinner than a step.
                let stagger = scattered(line);
                for at in 0..samples {
                    let along = (at as f32 + stagger) / samples as f32;
                    let colour = if axis == 0 { frame.colour(along, aside) } else { frame.colour(aside, along) };
                    let (step, rise) = (if at > 0 { distance(&colour, &last) } else { 0.0 }, colour[0] - last[0]);
                    // Compressed, so that the faint outlines of unlit cells count too.
                    let change = step / (step + 3.0).sqrt();
                    strengths[at] += change;
                    changes[at] += change;
                    rises[at] += change * rise / (rise.abs() + 0.2 * step + 0.01);
                    last = colour;
                }
            }
            // The grid's own border is an edge, seen or not.
            let (mut mean, mut peak) = (0.0, 0.0);
            for &change in &changes {
                (mean, peak) = (mean + change / samples as f32, if change > peak { change } else { peak });
            }
            changes[0] = mean + 0.3 * (peak - mean);
            changes[samples] = changes[0];
            add_echoes(&changes[..samples + 1], &mut echoes);
            add_echoes(&rises[..samples + 1], &mut rise_echoes);
        }
        let whole = echoes[0] + 1.0;
        for (echo, &rise) in echoes.iter_mut().zip(&rise_echoes) {
            // Without gaps a fall follows a rise one cell on, so that counts only a little against.
            *echo = (*echo + rise * if rise > 0.0 { 0.5 } else { 0.15 }) / whole;
        }
        Self { samples, strengths, echoes }
    }

    /// How alike the edges are at a distance, given as a fraction of the grid.
    pub fn echo(&self, apart: f32) -> f32 {
        let lag = apart * self.samples as f32;
        let whole = (lag as usize).min(MOST_SAMPLES);
        self.echoes[whole] + (self.echoes[whole + 1] - self.echoes[whole]) * (lag - whole as f32)
    }

    /// Above 1 when the edges lie nearer the borders of so many cells than their middles, and below 1 when not.
    pub fn at_borders(&self, count: usize) -> f32 {
        let (mut outward, mut total) = (1.0, 1.0);
        for at in 0..self.samples {
            let in_cell = (at * count % self.samples) as f32 / self.samples as f32;
            outward += self.strengths[at] * 4.0 * (in_cell - 0.5).abs();
            total += self.strengths[at];
        }
        if outward < 1.3 * total { outward / total } else { 1.3 }
    }
}

/// Adds a profile's autocorrelation, less its grain and its slow changes.
fn add_echoes(profile: &[f32], echoes: &mut Profile) {
    let (len, mut sums, mut detail) = (profile.len(), [0.0; MOST_SAMPLES + 2], [0.0; MOST_SAMPLES + 2]);
    for at in 0..len {
        sums[at + 1] = sums[at] + profile[at];
    }
    for at in 0..len {
        let mean = |reach: usize| {
            let (from, to) = (at.saturating_sub(reach), len.min(at + reach + 1));
            (sums[to] - sums[from]) / (to - from) as f32
        };
        let here = (2.0 * mean(1) + mean(2)) / 3.0 - mean(len / 5);
        detail[at] = here;
        // A plain loop, as this is the hot one and iterators are not inlined when optimising for size.
        let mut lag = 0;
        while lag <= at {
            echoes[lag] += here * detail[at - lag];
            lag += 1;
        }
    }
}
