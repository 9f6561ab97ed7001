//! Runs a search on several threads.

use std::{iter, num::NonZero, sync::Mutex, thread};

/// Runs `work` on that many threads, this one included, and returns the results.
///
/// A browser has no threads, so there it runs once, and the code to start them is left out.
pub fn on_threads<T: Send>(threads: NonZero<usize>, work: impl Fn() -> T + Sync) -> Vec<T> {
    if cfg!(target_family = "wasm") || threads.get() == 1 {
        return vec![work()];
    }
    thread::scope(|scope| {
        let others = Vec::from_iter((1..threads.get()).map(|_| scope.spawn(&work)));
        let joined = others.into_iter().map(|one| one.join().expect("a search does not panic"));
        [work()].into_iter().chain(joined).collect()
    })
}

/// Works like [`on_threads`], but each thread takes the next of the `jobs` whenever it is free.
pub fn share_out<J, T: Send>(
    threads: NonZero<usize>,
    mut jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(&mut dyn Iterator<Item = J>) -> T + Sync,
) -> Vec<T> {
    let useful = NonZero::new(jobs.size_hint().1.unwrap_or(usize::MAX).min(threads.get()));
    let Some(threads) = useful.filter(|_| !cfg!(target_family = "wasm")) else {
        return vec![work(&mut jobs)];
    };
    let jobs = Mutex::new(jobs);
    on_threads(threads, || work(&mut iter::from_fn(|| jobs.lock().ok()?.next())))
}
