//! The `lights-out` command.

mod cli;

use std::io::{self, BufWriter, Read, Write};
use std::process::ExitCode;

use clap::Parser;
use cli::args::{Args, Command, GenerateArgs, SolveArgs};
use cli::timer::Timer;
use lights_out::{MAX_INPUT_BYTES, Outcome, Puzzle, Search, blank_board, generate, read_bytes};

/// Exit statuses, in the order in which one wins over another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Proven,
    Unsolvable,
    OutOfTime,
}

type Failure = Box<dyn std::error::Error>;

fn main() -> ExitCode {
    let args = Args::parse();
    let result = match &args.command {
        Some(Command::Generate(args)) => generate_board(args),
        None => solve_boards(&args.solve),
    };
    ExitCode::from(match result {
        Ok(Status::Proven) => 0,
        Ok(Status::Unsolvable) => 1,
        Ok(Status::OutOfTime) => 3,
        // The reader of a pipe, such as `head`, has all that it wants.
        Err(error)
            if error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            0
        }
        Err(error) => {
            eprintln!("lights-out: {error}");
            2
        }
    })
}

fn read_input(args: &SolveArgs) -> Result<Vec<u8>, Failure> {
    // One byte more than the limit is enough for the reader to refuse it.
    let most = MAX_INPUT_BYTES as u64 + 1;
    let mut bytes = Vec::new();
    if let Some(path) = args.file.as_ref().filter(|path| path.as_os_str() != "-") {
        let read = std::fs::File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes));
        read.map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    } else {
        if io::IsTerminal::is_terminal(&io::stdin()) {
            eprintln!("Type or paste a board, then press Ctrl-D (Ctrl-Z on Windows). For help: lights-out --help");
        }
        io::stdin().take(most).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

fn solve_boards(args: &SolveArgs) -> Result<Status, Failure> {
    let reading = read_bytes(&read_input(args)?, &args.shared.options(args.on.clone()))?;
    for line in reading.titles {
        eprintln!("lights-out: note: line {line} was skipped as a title");
    }
    let mut out = BufWriter::new(io::stdout().lock());
    let mut worst = Status::Proven;
    for puzzle in reading.puzzles {
        let outcome = search(puzzle, args);
        worst = worst.max(match outcome {
            Outcome::Proven(_) => Status::Proven,
            Outcome::Unsolvable { .. } => Status::Unsolvable,
            Outcome::Unproven(_) | Outcome::Unknown => Status::OutOfTime,
        });
        print_outcome(&mut out, &outcome, args)?;
        out.flush()?;
    }
    Ok(worst)
}

fn search(puzzle: Puzzle, args: &SolveArgs) -> Outcome {
    let mut timer = Timer::start(args.shared.time_limit);
    let mut search = Search::new(puzzle);
    let describe = |range| match range {
        Some((bound, count)) => format!("best so far {count}, at least {bound}"),
        None => "looking for a solution".into(),
    };
    while !search.step() && timer.has_time(|| describe(search.range())) {}
    search.outcome()
}

fn print_outcome(out: &mut impl Write, outcome: &Outcome, args: &SolveArgs) -> Result<(), Failure> {
    if args.shared.json {
        return Ok(writeln!(out, "{}", serde_json::to_string(outcome)?)?);
    }
    match outcome {
        Outcome::Proven(solution) => writeln!(out, "{}", solution.count)?,
        Outcome::Unproven(solution) => writeln!(out, "<= {}", solution.count)?,
        Outcome::Unsolvable { .. } => writeln!(out, "unsolvable")?,
        Outcome::Unknown => writeln!(out, "unknown")?,
    }
    if let Some(solution) = outcome.solution().filter(|_| args.presses) {
        writeln!(out, "{}", solution.presses)?;
    }
    Ok(())
}

fn generate_board(args: &GenerateArgs) -> Result<Status, Failure> {
    let (rows, cols) = args.size;
    let template = Puzzle::new(args.shared.options(None).setup(blank_board(rows, cols)?))?;
    let seed = args.seed.unwrap_or_else(|| std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0));
    let mut timer = Timer::start(args.shared.time_limit);
    let result = generate(template, args.minimum, seed).run_while(|| timer.has_time(|| "looking for a board".into()));
    drop(timer);
    let Some(puzzle) = result.transpose()? else {
        eprintln!(
            "lights-out: time ran out before a board was proven to need {}; try a longer --time-limit",
            args.minimum
        );
        return Ok(Status::OutOfTime);
    };
    let text =
        if args.shared.json { serde_json::to_string(&puzzle)? } else { format!("{rows} {cols}\n{}", puzzle.board()) };
    writeln!(io::stdout(), "{text}")?;
    Ok(Status::Proven)
}
