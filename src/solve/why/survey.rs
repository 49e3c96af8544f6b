//! How the solutions are spread over the numbers of presses.

use serde::Serialize;

use crate::puzzle::{Grid, Puzzle};
use crate::solve::census::{Shortest, Total, idle_buttons};
use crate::solve::tally::Tally;
use crate::solve::{Findings, Solutions, reduce};
use crate::task::Meter;

/// The lists are empty where there are too many solutions to visit.
#[derive(Serialize)]
pub(crate) struct Survey {
    solutions: String,
    /// Each number of presses that some solutions take, in rising order, with how many do.
    spread: Vec<(usize, u32)>,
    shortest: Vec<Grid>,
}

pub(crate) async fn survey(puzzle: &Puzzle, meter: &Meter) -> Survey {
    let solutions = reduce(puzzle, &Findings::default(), meter).await;
    let total = Total::new(puzzle, &solutions, meter).await;
    let mut survey = Survey { solutions: total.decimal, spread: Vec::new(), shortest: Vec::new() };
    if let Solutions::Listed(coset) = &solutions
        && total.can_be_visited
    {
        let tally = Tally::new(coset, meter).await;
        survey.shortest = Shortest::new(puzzle, &tally).presses;
        let mut by_weight = tally.by_weight;
        for _ in 0..idle_buttons(puzzle, &solutions) {
            by_weight = with_idle_button(&by_weight, puzzle.states().into());
        }
        survey.spread = by_weight.into_iter().enumerate().filter(|&(_, count)| count > 0).collect();
    }
    survey
}

fn with_idle_button(by_weight: &[u32], states: usize) -> Vec<u32> {
    let mut wider = vec![0; by_weight.len() + states - 1];
    for (weight, count) in by_weight.iter().enumerate() {
        wider[weight..weight + states].iter_mut().for_each(|sum| *sum += count);
    }
    wider
}
