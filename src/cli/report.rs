//! What is printed for a board.

use lights_out::{Census, Grid, Outcome};

use super::args::SolveArgs;

pub fn describe(census: &Census, is_hexagon: bool, args: &SolveArgs) -> serde_json::Result<String> {
    if args.shared.json {
        return serde_json::to_string(census);
    }
    let line = verdict(&census.outcome) + &counts(census);
    let text = |presses: &Grid| if is_hexagon { presses.to_hexagon_text() } else { presses.to_string() };
    let grids: Vec<String> = match (&census.shortest, census.outcome.solution()) {
        (Some(shortest), Some(_)) if args.presses => shortest.presses.iter().map(text).collect(),
        (None, Some(solution)) if args.presses => vec![text(&solution.presses)],
        _ => return Ok(line),
    };
    Ok(format!("{line}\n{}", grids.join("\n\n")))
}

fn verdict(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Proven(solution) => solution.count.to_string(),
        Outcome::Unproven(solution) => format!("<= {}", solution.count),
        Outcome::Unsolvable { .. } => "unsolvable".into(),
        Outcome::Unknown => "unknown".into(),
    }
}

fn counts(census: &Census) -> String {
    let Some(solutions) = &census.solutions else { return String::new() };
    let plural = if solutions == "1" { "" } else { "s" };
    match &census.shortest {
        Some(shortest) => format!(" ({solutions} solution{plural}, {} shortest)", shortest.count),
        None => format!(" ({solutions} solution{plural})"),
    }
}
