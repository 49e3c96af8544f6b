//! Any puzzle by breadth-first search over boards, with the rules written out from their description.

use std::collections::{BTreeMap, HashSet};

use lights_out::{Goal, Grid, Light, Rule, Setup};

/// Each button's cell, with the lights that it reaches and how far it turns each.
pub fn buttons(setup: &Setup) -> Vec<(usize, Vec<(usize, u8)>)> {
    let (rows, cols, cells) = (setup.board.rows() as i32, setup.board.cols() as i32, setup.board.cells());
    let index = |[row, col]: [u16; 2]| usize::from(row) * cols as usize + usize::from(col);
    let lights = || (0..cells.len()).filter(|&at| cells[at] != Grid::HOLE);
    let stencil = match &setup.rule {
        Rule::Plus => "010\n111\n010".into(),
        Rule::Diagonal => "101\n010\n101".into(),
        Rule::Square => "111\n111\n111".into(),
        Rule::Knight => "01010\n10001\n00100\n10001\n01010".into(),
        Rule::Hex => "110\n111\n011".into(),
        Rule::Stencil(stencil) => stencil.to_string(),
        _ => String::new(),
    };
    let stencil: Vec<&[u8]> = stencil.lines().map(str::as_bytes).collect();
    let reach = |button: usize| -> BTreeMap<usize, u8> {
        let (row, col) = (button as i32 / cols, button as i32 % cols);
        if setup.rule == Rule::Lines {
            return lights()
                .filter(|&at| at as i32 / cols == row || at as i32 % cols == col)
                .map(|at| (at, 1))
                .collect();
        }
        let mut reached = BTreeMap::new();
        for (down, line) in (row - stencil.len() as i32 / 2..).zip(&stencil) {
            for (right, &mark) in (col - line.len() as i32 / 2..).zip(*line) {
                let (y, x) = if setup.wrap { (down.rem_euclid(rows), right.rem_euclid(cols)) } else { (down, right) };
                if mark != b'0' && (0..rows).contains(&y) && (0..cols).contains(&x) {
                    let step = reached.entry((y * cols + x) as usize).or_insert(0);
                    *step = (mark - b'0').max(*step);
                }
            }
        }
        reached.into_iter().filter(|&(at, _)| cells[at] != Grid::HOLE).collect()
    };
    let turned = |light: &Light| (index(light.cell), light.step.rem_euclid(setup.states as i8) as u8);
    let all: Vec<(usize, BTreeMap<usize, u8>)> = match &setup.wiring {
        Some(wires) => {
            wires.iter().map(|wire| (index(wire.button), wire.lights.iter().map(turned).collect())).collect()
        }
        None => lights().map(|at| (at, reach(at))).collect(),
    };
    let is_fixed = |at: usize| setup.fixed.iter().any(|&cell| index(cell) == at);
    all.into_iter()
        .filter(|button| !is_fixed(button.0))
        .map(|(at, lights)| (at, lights.into_iter().collect()))
        .collect()
}

pub fn goals(setup: &Setup) -> Vec<Vec<u8>> {
    let level =
        |state: u8| setup.board.cells().iter().map(|&cell| if cell == Grid::HOLE { cell } else { state }).collect();
    match &setup.goal {
        Goal::Pattern(goal) => goal.cells().iter().fold(vec![Vec::new()], |starts, &cell| {
            let states = if cell == Grid::ANY { 0..setup.states } else { cell..cell + 1 };
            states.flat_map(|state| starts.iter().map(move |start| [&start[..], &[state]].concat())).collect()
        }),
        Goal::On => vec![level(setup.states - 1)],
        Goal::Same => (0..setup.states).map(level).collect(),
        _ => vec![level(0)],
    }
}

/// Every solvable board, in layers by its minimum.
pub fn layers(setup: &Setup) -> Vec<Vec<Vec<u8>>> {
    let buttons = buttons(setup);
    let mut layers = vec![goals(setup)];
    let mut seen: HashSet<Vec<u8>> = layers[0].iter().cloned().collect();
    loop {
        let mut next = Vec::new();
        for board in &layers[layers.len() - 1] {
            for (_, lights) in &buttons {
                let mut before = board.clone();
                lights.iter().for_each(|&(at, step)| before[at] = (before[at] + setup.states - step) % setup.states);
                if seen.insert(before.clone()) {
                    next.push(before);
                }
            }
        }
        if next.is_empty() {
            return layers;
        }
        layers.push(next);
    }
}

/// Whether the presses are all on buttons, and bring the board to a goal.
pub fn solves(setup: &Setup, presses: &Grid) -> bool {
    let (mut board, mut left) = (setup.board.cells().to_vec(), presses.cells().to_vec());
    for (button, lights) in buttons(setup) {
        let times = std::mem::take(&mut left[button]);
        lights.iter().for_each(|&(at, step)| board[at] = (board[at] + times * step) % setup.states);
    }
    let is_at_goal = match &setup.goal {
        Goal::Pattern(goal) => {
            goal.cells().iter().zip(&board).all(|(&goal, &state)| goal == Grid::ANY || goal == state)
        }
        _ => goals(setup).contains(&board),
    };
    left.iter().all(|&times| times == 0) && is_at_goal
}
