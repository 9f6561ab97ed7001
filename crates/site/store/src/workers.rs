//! The one pool of threads for heavy work: hashing passwords, replaying records, and pairing events.
//! Its few threads bound the memory that such work takes, and keep it off those that run matches.

use std::{
    collections::VecDeque,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Condvar, Mutex, MutexGuard, Once},
    thread,
    time::{Duration, Instant},
};

use tokio::sync::oneshot;

use crate::{Error, Result};

const MAX_THREADS: usize = 4;
/// The most jobs that may wait in one queue.
const MAX_WAITING: usize = 256;

/// The kinds of work. The queues that have jobs share the pool's time equally.
#[derive(Clone, Copy)]
pub enum WorkQueue {
    FinishedRounds,
    Passwords,
    Records,
    Events,
}

type Job = Box<dyn FnOnce() + Send>;

struct Scheduler {
    waiting: [VecDeque<Job>; 4],
    /// The time that each queue has had.
    used: [Duration; 4],
}

static SCHEDULER: Mutex<Scheduler> = Mutex::new(Scheduler::new());
static HAS_WORK: Condvar = Condvar::new();

impl WorkQueue {
    /// Runs `work` in the pool. Fails with [`Error::Busy`] if the queue is full.
    pub async fn try_run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        if scheduler().waiting[self as usize].len() >= MAX_WAITING {
            return Err(Error::Busy);
        }
        self.run(work).await
    }

    /// Runs `work` in the pool, however long the queue is. The work is skipped if its future is
    /// dropped before it starts.
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        static START: Once = Once::new();
        START.call_once(start_threads);
        let (sender, receiver) = oneshot::channel();
        scheduler().waiting[self as usize].push_back(Box::new(move || {
            if !sender.is_closed() {
                _ = sender.send(work());
            }
        }));
        HAS_WORK.notify_one();
        receiver.await.map_err(|_| Error::Panicked)
    }
}

impl Scheduler {
    const fn new() -> Self {
        Self { waiting: [const { VecDeque::new() }; _], used: [Duration::ZERO; _] }
    }

    /// Takes a job from the queue that has had the least time, and returns that queue's index too.
    fn take(&mut self) -> Option<(usize, Job)> {
        let with_work = (0..self.waiting.len()).filter(|&queue| !self.waiting[queue].is_empty());
        let queue = with_work.min_by_key(|&queue| self.used[queue])?;
        // An idle queue builds up no credit.
        let least = self.used[queue];
        self.used = self.used.map(|used| used.max(least));
        Some((queue, self.waiting[queue].pop_front()?))
    }
}

fn scheduler() -> MutexGuard<'static, Scheduler> {
    SCHEDULER.lock().expect("no work runs under the lock")
}

fn start_threads() {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    for _ in 0..(cores / 2).clamp(1, MAX_THREADS) {
        thread::Builder::new().name("worker".into()).spawn(work).expect("a thread can be started");
    }
}

fn work() {
    // Matches get priority on a core that they share with this thread. Only Linux can set this for
    // one thread.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(5);
    loop {
        let is_idle = |all: &mut Scheduler| all.waiting.iter().all(VecDeque::is_empty);
        let woken = HAS_WORK.wait_while(scheduler(), is_idle);
        let (queue, job) = woken.ok().and_then(|mut all| all.take()).expect("one has work");
        let began = Instant::now();
        _ = catch_unwind(AssertUnwindSafe(job));
        scheduler().used[queue] += began.elapsed();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, RwLock};

    use futures_util::{FutureExt, future::join_all};

    use super::*;

    #[test]
    fn quick_jobs_get_as_much_time_as_slow_ones_and_an_idle_queue_saves_none() {
        let mut scheduler = Scheduler::new();
        let mut run = |adding: [usize; 2], count| {
            for (queue, jobs) in scheduler.waiting.iter_mut().zip(adding) {
                queue.extend((0..jobs).map(|_| Box::new(|| ()) as Job));
            }
            let next = |_| {
                let (queue, _) = scheduler.take().unwrap();
                scheduler.used[queue] += Duration::from_millis([10, 30][queue]);
                queue
            };
            Vec::from_iter((0..count).map(next))
        };
        assert_eq!(run([0, 20], 5), [1; 5]);
        assert_eq!(run([20, 0], 9), [0, 0, 0, 0, 1, 0, 0, 0, 1]);
    }

    #[tokio::test]
    async fn a_full_queue_refuses_and_a_panic_ends_only_its_own_work() {
        let gate = Arc::new(RwLock::new(()));
        let (closed, mut waiting) = (gate.try_write(), Vec::new());
        let refusal = loop {
            let gate = gate.clone();
            let mut job = Box::pin(WorkQueue::Records.try_run(move || drop(gate.read())));
            match (&mut job).now_or_never() {
                Some(refusal) => break refusal,
                None => waiting.push(job),
            }
        };
        drop(closed);
        assert!(matches!(refusal, Err(Error::Busy)));
        assert!((MAX_WAITING..=MAX_WAITING + MAX_THREADS).contains(&waiting.len()));
        assert!(join_all(waiting).await.iter().all(Result::is_ok));
        for _ in 0..MAX_THREADS {
            assert!(matches!(
                WorkQueue::Records.run(|| panic!()).await,
                Err::<(), _>(Error::Panicked)
            ));
        }
        assert_eq!(WorkQueue::Records.try_run(|| 7).await.unwrap(), 7);
    }
}
