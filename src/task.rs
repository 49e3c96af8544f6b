//! Long computations in short resumable steps.
//!
//! The algorithms are `async` functions only so that the compiler writes their state machines. There is no runtime
//! and no clock: a step ends after a fixed amount of counted work, so every machine takes the same steps.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// A unit of work is very roughly a nanosecond of native time.
pub(crate) const WORK_PER_STEP: u64 = 250_000;

/// Counts work, and pauses the computation each time a step's worth is done.
pub(crate) struct Meter {
    spent: Cell<u64>,
    paused_at: Cell<u64>,
    per_step: u64,
}

impl Default for Meter {
    fn default() -> Self {
        Self::with_step(WORK_PER_STEP)
    }
}

impl Meter {
    pub fn with_step(per_step: u64) -> Self {
        Self { spent: Cell::new(0), paused_at: Cell::new(0), per_step }
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    pub fn spend(&self, work: usize) -> impl Future<Output = ()> + use<> {
        let spent = self.spent.get() + work as u64;
        self.spent.set(spent);
        let mut due = spent - self.paused_at.get() >= self.per_step;
        if due {
            self.paused_at.set(spent);
        }
        poll_fn(move |_| if std::mem::take(&mut due) { Poll::Pending } else { Poll::Ready(()) })
    }

    /// Runs `work` until it ends or has spent about `budget`.
    pub async fn within(&self, budget: u64, work: impl Future<Output = ()>) {
        let end = self.spent().saturating_add(budget);
        let mut work = pin!(work);
        poll_fn(|cx| if self.spent() < end { work.as_mut().poll(cx) } else { Poll::Ready(()) }).await;
    }
}

/// Calls `goes_on` after each step of `work`, the last too, and drops the work once that says no.
pub(crate) async fn watch(work: impl Future<Output = ()>, goes_on: &mut dyn FnMut() -> bool) {
    let mut work = pin!(work);
    poll_fn(|cx| {
        let step = work.as_mut().poll(cx);
        if goes_on() { step } else { Poll::Ready(()) }
    })
    .await;
}

/// Gives two computations a step each in turn, until either ends.
pub(crate) async fn race(first: impl Future<Output = ()>, second: impl Future<Output = ()>) {
    let (mut first, mut second) = (pin!(first), pin!(second));
    poll_fn(|cx| if first.as_mut().poll(cx).is_ready() { Poll::Ready(()) } else { second.as_mut().poll(cx) }).await;
}

/// A computation that the caller advances in steps of about a millisecond, and may drop at any time.
///
/// ```
/// use std::time::Instant;
/// use lights_out::{Puzzle, Setup, blank_board, generate};
///
/// let started = Instant::now();
/// let mut task = generate(Puzzle::new(Setup::new(blank_board(4, 4)?))?, 5, 1);
/// match task.run_while(|| started.elapsed().as_secs() < 10) {
///     Some(puzzle) => println!("{}", puzzle?.board()),
///     None => println!("Out of time; the task can go on later."),
/// }
/// # Ok::<(), lights_out::Error>(())
/// ```
pub struct Task<T>(Option<Pin<Box<dyn Future<Output = T>>>>);

impl<T> Task<T> {
    pub(crate) fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self(Some(Box::pin(work)))
    }

    /// Does one step. The step that finishes returns the result; every other returns `None`.
    pub fn step(&mut self) -> Option<T> {
        let Poll::Ready(result) = self.0.as_mut()?.as_mut().poll(&mut Context::from_waker(Waker::noop())) else {
            return None;
        };
        self.0 = None;
        Some(result)
    }

    /// Steps until the result is there, or until `keep_going`, asked between steps, says no.
    pub fn run_while(&mut self, mut keep_going: impl FnMut() -> bool) -> Option<T> {
        loop {
            let result = self.step();
            if self.is_finished() || !keep_going() {
                return result;
            }
        }
    }

    #[cfg(feature = "play")]
    pub(crate) fn map<U>(mut self, convert: impl Fn(T) -> U + 'static) -> Task<U>
    where
        T: 'static,
        U: 'static,
    {
        Task::new(poll_fn(move |_| self.step().map_or(Poll::Pending, |result| Poll::Ready(convert(result)))))
    }

    pub fn is_finished(&self) -> bool {
        self.0.is_none()
    }
}
