//! The `lights-out` command.

mod cli;

use std::fmt::Display;
use std::io::{self, BufWriter, Read, Write};
use std::process::ExitCode;

use clap::Parser;
use cli::args::{Args, Command, GenerateArgs, SharedArgs, SolveArgs};
use cli::batch::solve_all;
use cli::report::describe;
use cli::timer::Timer;
use lights_out::{Error, MAX_INPUT_BYTES, Outcome, Puzzle, Search, Setup, blank_board, generate, read_bytes};
use rayon::{ThreadPool, ThreadPoolBuilder};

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
        Err(error) => {
            tell(format_args!("lights-out: {error}"));
            2
        }
    })
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// The reader of a pipe, such as `head`, may leave once it has all that it wants. The work goes on, for its status.
fn print(text: impl Display) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match writeln!(out, "{text}").and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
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
            tell("Type or paste a board, then press Ctrl-D (Ctrl-Z on Windows). For help: lights-out --help");
        }
        io::stdin().take(most).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

/// Adds the flags that could put an error right. The library's messages name none.
fn with_flags(error: Error) -> String {
    match error.kind() {
        "unclear-symbol" | "unclear-symbols" => format!("{error} (--on SYMBOL)"),
        "digit-too-high" | "header-or-row" | "row-numbers" => format!("{error} (see --states and --lowest)"),
        "ragged-row" if error.cause().contains("hexagon") => format!("{error} (--rule hex)"),
        _ => error.to_string(),
    }
}

fn solve_boards(args: &SolveArgs) -> Result<Status, Failure> {
    let reading = read_bytes(&read_input(args)?, &args.options()).map_err(with_flags)?;
    for line in reading.titles {
        tell(format_args!("lights-out: note: line {line} was skipped as a title"));
    }
    for note in reading.notes {
        tell(format_args!("lights-out: note: {note}"));
    }
    let mut hexagons = reading.puzzles.iter().map(Puzzle::is_hexagon).collect::<Vec<_>>().into_iter();
    let mut worst = Status::Proven;
    let start = if args.all { Search::counting } else { Search::new };
    solve_all(reading.puzzles, start, args.shared.time_limit, &pool(&args.shared)?, |census| {
        worst = worst.max(match census.outcome {
            _ if census.is_cut_short => Status::OutOfTime,
            Outcome::Proven(_) => Status::Proven,
            Outcome::Unsolvable { .. } => Status::Unsolvable,
            Outcome::Unproven(_) | Outcome::Unknown => Status::OutOfTime,
        });
        print(describe(&census, hexagons.next() == Some(true), args)?)
    })?;
    Ok(worst)
}

fn pool(args: &SharedArgs) -> Result<ThreadPool, Failure> {
    // To rayon, 0 means one for each core.
    let pool = ThreadPoolBuilder::new().num_threads(args.threads.unwrap_or(0).into()).build();
    Ok(pool.map_err(|error| format!("cannot start the threads: {error}; try a lower --threads"))?)
}

fn generate_board(args: &GenerateArgs) -> Result<Status, Failure> {
    let (rows, cols) = args.size;
    let template = Puzzle::new(args.shared.options().template(blank_board(rows, cols)?))?;
    let seed = args.seed.unwrap_or_else(|| std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0));
    let mut timer = Timer::start(args.shared.time_limit);
    let has_time = || timer.has_time(|| Some("looking for a board".into()));
    let result = pool(&args.shared)?.install(|| generate(template, args.minimum, seed).run_while(has_time));
    drop(timer);
    let Some(puzzle) = result.transpose()? else {
        let minimum = args.minimum;
        tell(format_args!(
            "lights-out: time ran out before a board was proven to need {minimum}; try a longer --time-limit"
        ));
        return Ok(Status::OutOfTime);
    };
    let text =
        if args.shared.json { serde_json::to_string(&puzzle)? } else { format!("{rows} {cols}\n{}", puzzle.board()) };
    if !args.shared.json && *puzzle.setup() != Setup::new(puzzle.board().clone()) {
        tell("lights-out: note: the text form drops the rules; use --json to keep them, or solve with the same flags");
    }
    print(text)?;
    Ok(Status::Proven)
}
