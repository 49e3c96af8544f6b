use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish};

const FIRST_REPORT: Duration = Duration::from_millis(300);
const REPORT_EVERY: Duration = Duration::from_millis(100);

/// Keeps a job to its time limit, and shows its progress on standard error if that is a terminal.
pub struct Timer {
    started: Instant,
    limit: Duration,
    next_report: Duration,
    bar: Option<ProgressBar>,
}

impl Timer {
    pub fn start(limit: Duration) -> Self {
        Self { started: Instant::now(), limit, next_report: FIRST_REPORT, bar: None }
    }

    /// `describe` gives nothing while another job has the terminal.
    pub fn has_time(&mut self, describe: impl FnOnce() -> Option<String>) -> bool {
        let elapsed = self.started.elapsed();
        if elapsed >= self.next_report
            && let Some(progress) = describe()
        {
            self.next_report = elapsed + REPORT_EVERY;
            let bar = self.bar.get_or_insert_with(|| ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear));
            bar.set_message(format!("{:.1} s: {progress}", elapsed.as_secs_f64()));
            bar.tick();
        }
        elapsed < self.limit
    }
}
