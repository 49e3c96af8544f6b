//! A first guess at where the grid is: the largest cluster of plain patches that are all the same size.

use super::colour::{Colour, Mean, distance};
use super::frame::scattered;
use super::{Corners, Pixels, greater, lesser};

/// The thumbnail's longer side.
const SIDE: usize = 208;
const MOST_PATCHES: usize = 1200;
/// What a lone patch is worth, beside as large a cluster. It may be a board without gaps, or its frame.
const LONE_WORTH: f32 = 0.18;

/// Left, top, right and bottom, in the thumbnail.
type Bounds = [f32; 4];

pub(crate) fn guess_corners(pixels: &Pixels) -> Corners {
    let (width, height) = (pixels.width as f32, pixels.height as f32);
    let step = (width.max(height) / SIDE as f32).max(1.0);
    let (cols, rows) = (((width / step) as usize).max(1), ((height / step) as usize).max(1));
    let mut thumbnail = vec![[0.0; 3]; cols * rows];
    for (index, colour) in thumbnail.iter_mut().enumerate() {
        let (x, y, mut mean) = ((index % cols) as f32, (index / cols) as f32, Mean::default());
        for sample in 0..3 {
            mean.add(&pixels.colour((x + scattered(sample)) * step, (y + (sample as f32 + 0.5) / 3.0) * step));
        }
        *colour = mean.colour;
    }
    // Failing all else, the whole picture.
    let (mut best, mut grid) = (0.01 * (cols * rows) as f32, [0.0, 0.0, width, height]);
    // A screenshot's patches are flat and its lines may be faint; a photo's patches are grainy.
    for (tolerance, is_last) in [(0.1, false), (1.0, false), (3.0, false), (7.0, false), (0.5, true)] {
        if is_last {
            // Last, only what stands out from the ground, which finds glowing lights and boards without gaps.
            let ground = thumbnail[rows / 2 * cols + cols / 50];
            for colour in &mut thumbnail {
                *colour = [f32::from(distance(colour, &ground) > 5.0); 3];
            }
        }
        let patches = patches(&thumbnail, cols, tolerance);
        let mut is_taken = vec![false; patches.len()];
        for seed in 0..patches.len() {
            if !is_taken[seed] {
                let (worth, bounds) = cluster(&patches, seed, &mut is_taken);
                if worth > best {
                    (best, grid) = (worth, bounds.map(|at| at * step));
                }
            }
        }
    }
    let [left, top, right, bottom] = [grid[0].max(0.0), grid[1].max(0.0), grid[2].min(width), grid[3].min(height)];
    [[left, top], [right, top], [right, bottom], [left, bottom]]
}

/// The areas without an edge in them that are shaped enough like a cell.
fn patches(thumbnail: &[Colour], cols: usize, tolerance: f32) -> Vec<Bounds> {
    let (mut patches, mut is_seen, mut stack) = (Vec::new(), vec![false; thumbnail.len()], Vec::new());
    let rows = thumbnail.len() / cols;
    for start in 0..thumbnail.len() {
        if is_seen[start] {
            continue;
        }
        let mut bounds = [f32::MAX, f32::MAX, 0.0, 0.0];
        is_seen[start] = true;
        stack.push(start);
        while let Some(at) = stack.pop() {
            let (x, y) = (at % cols, at / cols);
            bounds = union(&bounds, &[x as f32, y as f32, x as f32 + 1.0, y as f32 + 1.0]);
            let mut visit = |next: usize| {
                if !is_seen[next] && distance(&thumbnail[at], &thumbnail[next]) < tolerance {
                    is_seen[next] = true;
                    stack.push(next);
                }
            };
            visit(at - usize::from(x > 0));
            visit(at + usize::from(x + 1 < cols));
            visit(if y > 0 { at - cols } else { at });
            visit(if y + 1 < rows { at + cols } else { at });
        }
        let [width, height] = sides(&bounds);
        let is_ground = width > 0.97 * cols as f32 || height > 0.97 * rows as f32;
        let is_cell = width.min(height) >= 4.0 && width.max(height) < 2.5 * width.min(height);
        if is_cell && !is_ground && patches.len() < MOST_PATCHES {
            patches.push(bounds);
        }
    }
    patches
}

/// The worth and the bounds of the patches that are like the seed and near one another.
fn cluster(patches: &[Bounds], seed: usize, is_taken: &mut [bool]) -> (f32, Bounds) {
    let [width, height] = sides(&patches[seed]);
    let (mut bounds, mut members, mut pitch) = (patches[seed], vec![seed], f32::MAX);
    is_taken[seed] = true;
    let mut done = 0;
    while let Some(&member) = members.get(done) {
        done += 1;
        for (index, patch) in patches.iter().enumerate() {
            if is_taken[index] {
                continue;
            }
            let [its_width, its_height] = sides(patch);
            let is_alike =
                (its_width - width).abs() <= 1.0 + 0.2 * width && (its_height - height).abs() <= 1.0 + 0.2 * height;
            let (across, down) =
                ((patch[0] - patches[member][0]).abs() / width, (patch[1] - patches[member][1]).abs() / height);
            if is_alike && across.min(down) < 0.3 && (0.9..2.0).contains(&across.max(down)) {
                (is_taken[index], bounds, pitch) = (true, union(&bounds, patch), pitch.min(across.max(down)));
                members.push(index);
            }
        }
    }
    if members.len() < 4 {
        return (LONE_WORTH * width * height, patches[seed]);
    }
    // The grid reaches half a gap beyond its outer patches.
    let (beside, above) = ((pitch - 1.0) * width / 2.0, (pitch - 1.0) * height / 2.0);
    let bounds = [bounds[0] - beside, bounds[1] - above, bounds[2] + beside, bounds[3] + above];
    let ([across, down], covered) = (sides(&bounds), members.len() as f32 * width * height * pitch * pitch);
    // A row of buttons and a column of them leave most of their bounds empty.
    let fullness = lesser(covered / (across * down), 1.0);
    (covered * fullness * fullness, bounds)
}

fn sides(bounds: &Bounds) -> [f32; 2] {
    [bounds[2] - bounds[0], bounds[3] - bounds[1]]
}

fn union(a: &Bounds, b: &Bounds) -> Bounds {
    [lesser(a[0], b[0]), lesser(a[1], b[1]), greater(a[2], b[2]), greater(a[3], b[3])]
}
