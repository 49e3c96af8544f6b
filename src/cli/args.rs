use std::path::PathBuf;
use std::time::Duration;

use clap::{Parser, Subcommand};
use lights_out::{Goal, ReadOptions, Rule};

const AFTER_HELP: &str = "\
Prints one line a board: the minimum, \"unsolvable\", \"<= N\" (the best found in time) or \"unknown\".
Exit status: 0 all proven, 1 some unsolvable, 2 bad input, 3 some out of time.

Examples:
  echo 100/010/001 | lights-out --presses
  echo 11/11/11 | lights-out --all
  lights-out generate --size 5x5 --minimum 9";

/// Finds the fewest presses that solve a Lights Out board
#[derive(Parser)]
#[command(version, after_help = AFTER_HELP, args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub solve: SolveArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print a board whose proven minimum is exactly the one given
    Generate(GenerateArgs),
}

#[derive(clap::Args)]
pub struct SolveArgs {
    /// Boards as text, or puzzles as JSON (one, or one a line) [default: standard input]
    pub file: Option<PathBuf>,
    /// Also print how often to press each cell
    #[arg(long)]
    pub presses: bool,
    /// Also count the solutions, and up to 10^7 of them the shortest; with --presses, print the first 100 of those
    #[arg(long)]
    pub all: bool,
    /// The symbol that means lit, where that is unclear
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    pub on: Option<String>,
    /// The digit that boards and goals count from: 1 for dials numbered 1, 2, 3…
    #[arg(long, value_name = "DIGIT", default_value_t = 0, value_parser = clap::value_parser!(u8).range(0..=1))]
    pub lowest: u8,
    #[command(flatten)]
    pub shared: SharedArgs,
}

#[derive(clap::Args)]
pub struct GenerateArgs {
    /// Rows and columns, such as 5x5; with --rule hex, 3x3, 5x5, 7x7… are hexagons
    #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = size)]
    pub size: (usize, usize),
    /// The fewest presses that solve the board
    #[arg(long, value_name = "N")]
    pub minimum: u32,
    /// The same seed gives the same board, within one release [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub shared: SharedArgs,
}

#[derive(clap::Args)]
pub struct SharedArgs {
    /// Print JSON, one line a board
    #[arg(long)]
    pub json: bool,
    /// Time allowed for each board
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds, allow_negative_numbers = true)]
    pub time_limit: Duration,
    /// Threads to use; the answer does not depend on them [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// States of a light, 2 to 10
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(2..=10), help_heading = RULES)]
    states: u8,
    /// plus, diagonal, square, lines, knight, hex, or a stencil of steps such as 010/121/010
    #[arg(long, value_name = "NAME", default_value = "plus", help_heading = RULES)]
    rule: Rule,
    /// Opposite edges touch
    #[arg(long, help_heading = RULES)]
    wrap: bool,
    /// off, on, same, or rows such as 101/0?0/101, where ? is any state
    #[arg(long, default_value = "off", help_heading = RULES)]
    goal: Goal,
}

const RULES: &str = "Rules (a JSON puzzle's own fields come first)";

impl SolveArgs {
    pub fn options(&self) -> ReadOptions {
        let mut options = self.shared.options().with_lowest(self.lowest);
        options.on.clone_from(&self.on);
        options
    }
}

impl SharedArgs {
    pub fn options(&self) -> ReadOptions {
        let (rule, goal) = (self.rule.clone(), self.goal.clone());
        ReadOptions::default().with_states(self.states).with_rule(rule).with_wrap(self.wrap).with_goal(goal)
    }
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    rows.trim().parse().ok().zip(cols.trim().parse().ok()).ok_or("give rows and columns, such as 5x5")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds =
        text.parse::<f64>().ok().filter(|&seconds| seconds >= 0.0).ok_or("give a number of seconds, 0 or more")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}
