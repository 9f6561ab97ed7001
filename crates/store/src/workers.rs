//! The one pool of threads for heavy work: hashing passwords, and replaying and packing records.
//! Its few threads bound the memory that such work takes, and keep it off those that run matches.

use std::{
    collections::VecDeque,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Condvar, Mutex, MutexGuard, Once},
    thread,
};

use tokio::sync::oneshot;

use crate::{Error, Result};

const MOST_THREADS: usize = 4;
/// In one queue.
const MOST_WAITING: usize = 256;

/// An earlier one goes first.
#[derive(Clone, Copy)]
pub enum Queue {
    FinishedRounds,
    Passwords,
    Records,
}

type Queues = [VecDeque<Box<dyn FnOnce() + Send>>; 3];

static QUEUES: Mutex<Queues> = Mutex::new([const { VecDeque::new() }; 3]);
static HAS_WORK: Condvar = Condvar::new();

impl Queue {
    /// Fails with [`Error::Busy`] if too much is waiting.
    pub async fn try_run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        if queues()[self as usize].len() >= MOST_WAITING {
            return Err(Error::Busy);
        }
        self.run(work).await
    }

    /// For work that may not be refused. If the caller has gone by its turn, it is not done.
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        static START: Once = Once::new();
        START.call_once(start_threads);
        let (answer, answered) = oneshot::channel();
        queues()[self as usize].push_back(Box::new(move || {
            if !answer.is_closed() {
                _ = answer.send(work());
            }
        }));
        HAS_WORK.notify_one();
        answered.await.map_err(|_| Error::Panicked)
    }
}

fn queues() -> MutexGuard<'static, Queues> {
    QUEUES.lock().expect("no work runs under the lock")
}

fn start_threads() {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    for _ in 0..(cores / 2).clamp(1, MOST_THREADS) {
        thread::Builder::new().name("worker".into()).spawn(work).expect("a thread can be started");
    }
}

fn work() {
    // On a core that it shares with matches, they go first. Only Linux sets this for one thread.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(5);
    loop {
        let is_idle = |queues: &mut Queues| queues.iter().all(VecDeque::is_empty);
        let mut queues =
            HAS_WORK.wait_while(queues(), is_idle).expect("no work runs under the lock");
        let job = queues.iter_mut().find_map(VecDeque::pop_front).expect("one has work");
        drop(queues);
        _ = catch_unwind(AssertUnwindSafe(job));
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, RwLock};

    use futures_util::{FutureExt, future::join_all};

    use super::*;

    #[tokio::test]
    async fn a_full_queue_refuses_and_a_panic_ends_only_its_own_work() {
        let gate = Arc::new(RwLock::new(()));
        let (closed, mut waiting) = (gate.try_write(), Vec::new());
        let refusal = loop {
            let gate = gate.clone();
            let mut job = Box::pin(Queue::Records.try_run(move || drop(gate.read())));
            match (&mut job).now_or_never() {
                Some(refusal) => break refusal,
                None => waiting.push(job),
            }
        };
        drop(closed);
        assert!(matches!(refusal, Err(Error::Busy)));
        assert!((MOST_WAITING..=MOST_WAITING + MOST_THREADS).contains(&waiting.len()));
        assert!(join_all(waiting).await.iter().all(Result::is_ok));
        for _ in 0..MOST_THREADS {
            assert!(matches!(Queue::Records.run(|| panic!()).await, Err::<(), _>(Error::Panicked)));
        }
        assert_eq!(Queue::Records.try_run(|| 7).await.unwrap(), 7);
    }
}
