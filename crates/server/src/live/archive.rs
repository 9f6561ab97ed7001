//! Storing finished rounds, for as long as it takes.

use std::time::{Duration, Instant};

use asobiba_games::Document;
use asobiba_store::{NewRecord, Store, now};
use metrics::{counter, histogram};
use tokio::{
    sync::mpsc::WeakSender,
    task::spawn_blocking,
    time::{sleep, timeout},
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::room::Command;

const FIRST_RETRY: Duration = Duration::from_millis(500);
const SLOWEST_RETRY: Duration = Duration::from_secs(5);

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
    giving_up: CancellationToken,
}

impl Archive {
    pub(super) fn new(store: Store) -> Self {
        Self { store, tasks: TaskTracker::new(), giving_up: CancellationToken::new() }
    }

    pub(crate) fn backlog(&self) -> usize {
        self.tasks.len()
    }

    /// Returns how many rounds are still not stored after waiting for them. Those go to the log.
    pub(crate) async fn drain(&self, patience: Duration) -> usize {
        self.tasks.close();
        _ = timeout(patience, self.tasks.wait()).await;
        let lost = self.backlog();
        self.giving_up.cancel();
        self.tasks.wait().await;
        lost
    }

    /// Tells the room of each try, if it is still open.
    pub(super) fn store(&self, finished: Finished, round: u32, room: WeakSender<Command>) {
        let Finished { document, users, mode, ends_rated_match } = finished;
        let (Self { store, giving_up, .. }, ended_at) = (self.clone(), now());
        let tell = async move |saved| {
            if let Some(room) = room.upgrade() {
                _ = room.send(Command::Stored { round, saved }).await;
            }
        };
        counter!("asobiba_rounds_total").increment(1);
        self.tasks.spawn(async move {
            let began = Instant::now();
            let prepare = move || {
                let opened = document.open().expect("a host's own record replays");
                NewRecord::online(&opened, mode, ended_at, users)
            };
            let Ok(record) = spawn_blocking(prepare).await else {
                tracing::error!("a finished round does not replay, and cannot be stored");
                return tell(None).await;
            };
            let persist = async {
                let mut pause = FIRST_RETRY;
                loop {
                    match store.save_online(&record, ends_rated_match).await {
                        Ok(saved) => return saved,
                        Err(error) if pause == FIRST_RETRY => {
                            tracing::error!(%error, "cannot store a round, and trying again");
                        }
                        Err(_) => {}
                    }
                    counter!("asobiba_store_failures_total").increment(1);
                    tell(None).await;
                    sleep(pause).await;
                    pause = SLOWEST_RETRY.min(pause * 2);
                }
            };
            if let Some(saved) = giving_up.run_until_cancelled(persist).await {
                histogram!("asobiba_store_seconds").record(began.elapsed());
                tracing::debug!(record = saved.id, mode, "stored a round");
                tell(Some(saved)).await;
            } else if let Ok(document) = record.document() {
                let record = serde_json::json!(document);
                tracing::error!(%record, "gave up storing a round");
            }
        });
    }
}
