//! Spreads independent jobs over the rayon pool that the search is stepped in, if there is one.
//!
//! Results come one at a time, in order, however many were worked out ahead. So a search takes the same steps, and
//! finds the same presses, on any number of threads.

#[cfg(not(feature = "threads"))]
pub(crate) fn in_order<Job: Send, Done: Send>(
    jobs: impl Iterator<Item = Job>,
    work: impl Fn(Job) -> Done + Sync,
) -> impl Iterator<Item = Done> {
    jobs.map(work)
}

#[cfg(feature = "threads")]
pub(crate) fn in_order<Job: Send, Done: Send>(
    mut jobs: impl Iterator<Item = Job>,
    work: impl Fn(Job) -> Done + Sync,
) -> impl Iterator<Item = Done> {
    use std::time::{Duration, Instant};

    use rayon::prelude::*;

    /// A search shorter than this is over before other threads have woken.
    const WARM_UP: Duration = Duration::from_micros(100);
    /// Long enough that the threads seldom wait for each other, and short enough for a time limit.
    const WAVE: Duration = Duration::from_millis(12);
    /// Jobs may suddenly grow, and this keeps a wave of them short too.
    const MOST_EACH: usize = 128;

    let threads = rayon::current_thread_index().map_or(1, |_| rayon::current_num_threads());
    let started = (threads > 1).then(Instant::now);
    let (mut ready, mut each) = (Vec::new().into_iter(), 16);
    std::iter::from_fn(move || {
        if started.is_none_or(|started| started.elapsed() < WARM_UP) {
            return jobs.next().map(&work);
        }
        ready.next().or_else(|| {
            let (wave, began): (Vec<Job>, _) = (jobs.by_ref().take(each * threads).collect(), Instant::now());
            ready = wave.into_par_iter().with_max_len(1).map(&work).collect::<Vec<_>>().into_iter();
            each = if began.elapsed() < WAVE { MOST_EACH.min(2 * each) } else { each.div_ceil(2) };
            ready.next()
        })
    })
}
