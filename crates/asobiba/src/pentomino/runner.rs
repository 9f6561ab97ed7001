//! Runs a search on several threads, with a progress bar, a time limit and Ctrl-C.

use std::{
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use anyhow::{Result, bail};
use asobiba_core::share_out;
use asobiba_pentomino::{Count, Placement, Progress, Puzzle, Search};
use indicatif::{ProgressBar, ProgressStyle};

use crate::resources::Threads;

/// The progress bar appears only after this long.
const PROGRESS_DELAY: Duration = Duration::from_millis(300);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
pub(super) struct Runner {
    #[command(flatten)]
    threads: Threads,
    /// Stop after this long, and say how far the search got
    #[arg(long, value_name = "N")]
    seconds: Option<u32>,
}

impl Runner {
    /// Makes Ctrl-C stop a search in the same way as the time limit.
    pub(super) fn interruptible(&self) -> Result<&Self> {
        ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Relaxed))?;
        Ok(self)
    }

    pub(super) fn count(&self, puzzle: &Puzzle) -> Result<Count> {
        let mut search = Search::counting(puzzle);
        self.run(&mut search, |_| Ok(true))?;
        Ok(search.finish())
    }

    /// Runs the search. `on_solution` gets each solution of a listing, and returns whether to
    /// continue.
    pub(super) fn run(
        &self,
        search: &mut Search,
        on_solution: impl FnMut(Vec<Placement>) -> Result<bool> + Send,
    ) -> Result<()> {
        let (start, is_stopped) = (Instant::now(), AtomicBool::new(false));
        let bar = ProgressBar::new(1000)
            .with_style(ProgressStyle::with_template("{wide_bar} {percent}% · {msg} · {elapsed}")?);
        // The callback is kept together with its last result.
        let consumer = Mutex::new((on_solution, Ok(true)));
        let work = |mut fork: Search| {
            while fork.advance() {
                let (on_solution, wants_more) = &mut *consumer.lock().expect("no thread panics");
                while let (Ok(true), Some(solution)) = (&wants_more, fork.take_solution()) {
                    *wants_more = bar.suspend(|| on_solution(solution));
                }
                let is_late =
                    self.seconds.is_some_and(|seconds| start.elapsed().as_secs() >= seconds.into());
                if !matches!(wants_more, Ok(true)) || is_late || IS_INTERRUPTED.load(Relaxed) {
                    return is_stopped.store(true, Relaxed);
                }
                if start.elapsed() > PROGRESS_DELAY && !bar.is_hidden() {
                    let Progress { found, per_mille, .. } = fork.progress();
                    bar.set_position(per_mille);
                    bar.set_message(format!("{found} found"));
                }
            }
        };
        let forks = Vec::from_iter((0..self.threads.count.get()).map(|_| search.fork()));
        share_out(self.threads.count, forks.into_iter(), |forks| forks.for_each(work));
        bar.finish_and_clear();
        let wanted_more = consumer.into_inner().expect("no thread panics").1?;
        if wanted_more && is_stopped.into_inner() {
            let Progress { found, steps, per_mille } = search.progress();
            bail!(
                "stopped at about {}% of the search, after {steps} placements, with {found} solutions so far",
                per_mille as f64 / 10.0
            );
        }
        Ok(())
    }
}
