//! Guesses the numbers of columns and rows from how the edges in the picture repeat.

use super::edges::Edges;
use super::frame::Frame;
use super::greater;

pub(super) const MOST_CELLS: usize = 128;
/// Nothing repeats in a single cell, so it wins only where no other count fits better than this.
const SINGLE_FIT: f32 = 0.15;
/// Most boards have as many rows as columns.
const SQUARE_BONUS: f32 = 1.3;

/// Columns and rows. The two are chosen together, so that a clear axis settles a doubtful one.
pub(super) fn guess(frame: &Frame, given: [Option<usize>; 2]) -> [usize; 2] {
    let (across, down) = (scores(frame, 0, given[0]), scores(frame, 1, given[1]));
    let (mut best, mut size) = (0.0, [1, 1]);
    for index in 0..MOST_CELLS * MOST_CELLS {
        let (cols, rows) = (1 + index % MOST_CELLS, 1 + index / MOST_CELLS);
        let shape = frame.lengths[0] * rows as f32 / (frame.lengths[1] * cols as f32);
        let squareness = if shape > 1.0 { 1.0 / shape } else { shape };
        let score = across[cols] * down[rows] * squareness * if rows == cols { SQUARE_BONUS } else { 1.0 };
        if score > best {
            (best, size) = (score, [cols, rows]);
        }
    }
    size
}

/// How well each number of cells fits along an axis.
fn scores(frame: &Frame, axis: usize, given: Option<usize>) -> [f32; MOST_CELLS + 1] {
    let mut scores = [0.0; MOST_CELLS + 1];
    if let Some(count) = given {
        scores[count] = 1.0;
        return scores;
    }
    let edges = Edges::new(frame, axis);
    scores[1] = SINGLE_FIT * edges.at_borders(1);
    // A cell needs a few samples.
    for (count, best) in scores.iter_mut().enumerate().take(edges.samples * 2 / 7 + 1).skip(2) {
        // A count's divisors repeat as well as it does, so more cells are worth a little more.
        let worth = (count as f32).sqrt().sqrt().sqrt() * edges.at_borders(count);
        // Corners that are off take in a little more or less than the grid.
        for tenths in -4..5 {
            let extra = tenths as f32 / 10.0;
            *best = greater(*best, worth * fit(&edges, count, extra) * (1.0 - 1.5 * extra * extra));
        }
    }
    scores
}

/// How alike the edges are a whole number of cells apart. Always positive, so that scores can be multiplied.
fn fit(edges: &Edges, count: usize, extra: f32) -> f32 {
    let period = 1.0 / (count as f32 + extra);
    let (mut total, mut overlap) = (0.0, 0.1);
    for cells in 1..count {
        total += edges.echo(cells as f32 * period);
        overlap += 1.0 - cells as f32 * period;
    }
    // Twice the true count fits at every other cell, but not at the next one.
    let (all, next) = (total / overlap, edges.echo(period) / (1.0 - period));
    let fit = if next < all { (next + all) / 2.0 } else { all };
    0.02 + greater(fit, 0.0)
}
