//! The CPUs that play on this node: how many may play at once, and the threads on which they think.
//!
//! Those threads run nothing else, and have a lower priority than rooms and than the storing of rounds.

use std::{
    sync::{
        Arc, LazyLock,
        atomic::{AtomicU32, Ordering},
    },
    time::{Duration, Instant},
};

use asobiba_netplay::Thinking;
use tokio::{
    runtime::{Builder, Runtime},
    sync::{OwnedSemaphorePermit, Semaphore},
    task::JoinHandle,
};

const MAX_THREADS: usize = 8;
/// A search that keeps others waiting gets this time, divided by their number for each thread.
const SHARED_TIME: Duration = Duration::from_millis(60);

static POOL: LazyLock<Pool> = LazyLock::new(|| {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    Pool::new((cores / 2).clamp(1, MAX_THREADS))
});

/// Counts the CPUs in running real-time matches. A table's CPUs think too seldom to count.
#[derive(Clone)]
pub(crate) struct Cpus {
    free: Arc<Semaphore>,
    max: usize,
}

/// The CPUs of one match. Dropping it frees them.
pub(super) type Reservation = OwnedSemaphorePermit;

impl Cpus {
    pub(super) fn new(max: usize) -> Self {
        Self { free: Arc::new(Semaphore::new(max)), max }
    }

    pub(crate) fn max(&self) -> usize {
        self.max
    }

    pub(crate) fn playing(&self) -> usize {
        self.max - self.free.available_permits()
    }

    /// The error says how many are free.
    pub(super) fn reserve(&self, count: usize) -> Result<Reservation, String> {
        self.free.clone().try_acquire_many_owned(count as u32).map_err(|_| {
            metrics::counter!("asobiba_refused_total", "what" => "cpu").increment(1);
            let (max, free) = (self.max, self.free.available_permits());
            format!("the server runs at most {max} CPUs at once, and has {free} free")
        })
    }
}

/// Queues a search. It fails only if the search panics.
pub(super) fn think(search: Thinking) -> JoinHandle<Vec<u8>> {
    POOL.think(search)
}

struct Pool {
    /// Only its blocking threads are used.
    runtime: Runtime,
    threads: u32,
    waiting: Arc<AtomicU32>,
}

impl Pool {
    fn new(threads: usize) -> Self {
        let mut builder = Builder::new_current_thread();
        builder.max_blocking_threads(threads).thread_name("cpu");
        // Only Linux can set the priority of one thread.
        #[cfg(target_os = "linux")]
        builder.on_thread_start(|| _ = rustix::process::nice(12));
        let runtime = builder.build().expect("a runtime without drivers can be built");
        Self { runtime, threads: threads as u32, waiting: Arc::default() }
    }

    fn think(&self, search: Thinking) -> JoinHandle<Vec<u8>> {
        let (waiting, time) = (self.waiting.clone(), SHARED_TIME * self.threads);
        waiting.fetch_add(1, Ordering::Relaxed);
        self.runtime.spawn_blocking(move || {
            waiting.fetch_sub(1, Ordering::Relaxed);
            let began = Instant::now();
            search(&|| match waiting.load(Ordering::Relaxed) {
                0 => false,
                others => began.elapsed() * others > time,
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_is_told_to_stop_only_while_another_waits() {
        let pool = Pool::new(1);
        let endless = pool.think(Box::new(|should_stop| {
            while !should_stop() {
                std::thread::yield_now();
            }
            vec![1]
        }));
        let last = pool.think(Box::new(|should_stop| {
            std::thread::sleep(2 * SHARED_TIME);
            vec![should_stop().into()]
        }));
        let thoughts = [endless, last].map(|search| pool.runtime.block_on(search).unwrap());
        assert_eq!(thoughts, [[1], [0]]);
    }
}
