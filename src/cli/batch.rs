//! Solves many boards on a pool of threads. A thread with no board left helps with those that are still going.

use std::collections::HashMap;
use std::io;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use lights_out::{Census, Puzzle, Search};
use rayon::ThreadPool;

use super::timer::Timer;

/// Hands each result to `take` in the order of the boards, and takes up no more boards once that fails.
pub fn solve_all(
    puzzles: Vec<Puzzle>,
    start: fn(Puzzle) -> Search,
    time_limit: Duration,
    pool: &ThreadPool,
    take: impl FnMut(Census) -> io::Result<()> + Send,
) -> io::Result<()> {
    let (queue, awaited) = (Mutex::new(puzzles.into_iter().enumerate()), AtomicUsize::new(0));
    let next_board = || queue.lock().ok()?.next();
    let output = Mutex::new((HashMap::new(), take));
    // Boards are not rayon's jobs: a thread that waits for help could then steal one, while its own clock runs.
    let ends = pool.broadcast(|_| {
        while let Some((index, puzzle)) = next_board() {
            let census = run(start(puzzle), time_limit, || awaited.load(Ordering::Relaxed) == index);
            let Ok(mut output) = output.lock() else { break };
            let (early, take) = &mut *output;
            early.insert(index, census);
            while let Some(census) = early.remove(&awaited.load(Ordering::Relaxed)) {
                take(census).inspect_err(|_| while next_board().is_some() {})?;
                awaited.fetch_add(1, Ordering::Relaxed);
            }
        }
        Ok(())
    });
    ends.into_iter().collect()
}

/// Only the board that is next to be printed shows its progress.
fn run(mut search: Search, time_limit: Duration, is_awaited: impl Fn() -> bool) -> Census {
    let mut timer = Timer::start(time_limit);
    let describe = |range| match range {
        Some((bound, count)) if bound == count => format!("the minimum is {count}; counting"),
        Some((bound, count)) => format!("best so far {count}, at least {bound}"),
        None => "looking for a solution".into(),
    };
    while !search.step() && timer.has_time(|| is_awaited().then(|| describe(search.range()))) {}
    search.census()
}
