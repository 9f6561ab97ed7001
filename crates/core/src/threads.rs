//! Sharing a search between threads.

use std::{num::NonZero, thread};

/// What `work` returns on each of so many threads, this one included.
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
