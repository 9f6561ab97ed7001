//! Storing finished rounds, for as long as it takes.

use std::time::Duration;

use asobiba_games::Document;
use asobiba_store::{NewRecord, Store, now};
use tokio::{sync::mpsc::WeakSender, task::spawn_blocking, time::sleep};
use tokio_util::task::TaskTracker;

use super::room::Command;

const FIRST_RETRY: Duration = Duration::from_millis(500);
const SLOWEST_RETRY: Duration = Duration::from_secs(30);

pub(super) struct Finished {
    pub(super) document: Document,
    pub(super) users: Vec<Option<i64>>,
    pub(super) mode: &'static str,
    pub(super) ends_rated_match: bool,
}

#[derive(Clone)]
pub(crate) struct Archive {
    store: Store,
    tasks: TaskTracker,
}

impl Archive {
    pub(super) fn new(store: Store) -> Self {
        Self { store, tasks: TaskTracker::new() }
    }

    /// Returns how many rounds are still not stored after waiting for them.
    pub(crate) async fn drain(&self, patience: Duration) -> usize {
        self.tasks.close();
        _ = tokio::time::timeout(patience, self.tasks.wait()).await;
        self.tasks.len()
    }

    /// Tells the room of each try, if it is still open.
    pub(super) fn store(&self, finished: Finished, round: u32, room: WeakSender<Command>) {
        let Finished { document, users, mode, ends_rated_match } = finished;
        let (store, ended_at) = (self.store.clone(), now());
        let tell = async move |saved| {
            if let Some(room) = room.upgrade() {
                _ = room.send(Command::Stored { round, saved }).await;
            }
        };
        self.tasks.spawn(async move {
            let prepare = move || {
                let opened = document.open().expect("a host's own record replays");
                NewRecord::online(&opened, mode, ended_at, users)
            };
            let Ok(record) = spawn_blocking(prepare).await else {
                tracing::error!("a finished round does not replay, and cannot be stored");
                return tell(None).await;
            };
            let mut pause = FIRST_RETRY;
            loop {
                match store.save_online(&record, ends_rated_match).await {
                    Ok(saved) => return tell(Some(saved)).await,
                    Err(error) => {
                        tracing::error!("cannot store a round; trying again in {pause:?}: {error}")
                    }
                }
                tell(None).await;
                sleep(pause).await;
                pause = SLOWEST_RETRY.min(pause * 2);
            }
        });
    }
}
