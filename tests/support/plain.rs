//! The plain puzzle, a cell at a time.

use lights_out::Puzzle;

use super::{Dice, plain_puzzle};

pub fn press(cells: &mut [u8], cols: usize, at: usize) {
    cells[at] ^= 1;
    if at >= cols {
        cells[at - cols] ^= 1;
    }
    if at + cols < cells.len() {
        cells[at + cols] ^= 1;
    }
    if !at.is_multiple_of(cols) {
        cells[at - 1] ^= 1;
    }
    if at % cols + 1 < cols {
        cells[at + 1] ^= 1;
    }
}

/// The lights that these presses turn on, and so also turn off.
pub fn lit_by(presses: &[u8], cols: usize) -> Vec<u8> {
    let mut cells = vec![0; presses.len()];
    (0..presses.len()).filter(|&at| presses[at] == 1).for_each(|at| press(&mut cells, cols, at));
    cells
}

pub fn random_solvable(rows: usize, cols: usize, seed: u64) -> Puzzle {
    plain_puzzle(cols, lit_by(&Dice::new(seed).digits(rows * cols, 2), cols))
}

/// The exercise's own method: try every first row, and press below each light that is still on.
pub fn first_row_search(board: &[u8], cols: usize) -> Option<u32> {
    let mut cells = board.to_vec();
    let count_for = |first_row: u32| {
        cells.copy_from_slice(board);
        let mut count = 0;
        for at in 0..board.len() {
            if if at < cols { first_row >> at & 1 == 1 } else { cells[at - cols] == 1 } {
                press(&mut cells, cols, at);
                count += 1;
            }
        }
        cells[board.len() - cols..].iter().all(|&cell| cell == 0).then_some(count)
    };
    (0..1 << cols).filter_map(count_for).min()
}

/// A basis of the press patterns that change nothing, for boards up to 128 wide.
pub fn quiet_patterns(rows: usize, cols: usize) -> Vec<Vec<u8>> {
    let mut pivots: Vec<(u128, Vec<u8>)> = Vec::new();
    let mut quiet = Vec::new();
    for first in 0..cols {
        let (mut cells, mut presses) = (vec![0; rows * cols], vec![0; rows * cols]);
        for at in 0..rows * cols {
            if if at < cols { at == first } else { cells[at - cols] == 1 } {
                press(&mut cells, cols, at);
                presses[at] = 1;
            }
        }
        let mut left_on = cells[(rows - 1) * cols..].iter().fold(0, |bits, &cell| bits << 1 | u128::from(cell));
        for (pivot, pivot_presses) in &pivots {
            if left_on ^ pivot < left_on {
                left_on ^= pivot;
                presses.iter_mut().zip(pivot_presses).for_each(|(a, b)| *a ^= b);
            }
        }
        if left_on == 0 { quiet.push(presses) } else { pivots.push((left_on, presses)) }
    }
    quiet
}
