//! Storing finished rounds, for as long as it takes.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::{Duration, Instant},
};

use asobiba_store::{NewRecord, Outages, Queue, Saved, Store};
use metrics::{counter, histogram};
use tokio::{
    sync::mpsc::WeakSender,
    time::{sleep, timeout},
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{
    room::Command,
    spool::{Finished, Spool},
};

const FIRST_RETRY: Duration = Duration::from_millis(500);
const SLOWEST_RETRY: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub(crate) struct Archive {
    store: Store,
    spool: Option<Spool>,
    tasks: TaskTracker,
    giving_up: CancellationToken,
    /// Rounds that neither the database nor the spool took.
    lost: Arc<AtomicUsize>,
}

/// A round on its way to the database.
struct Pending {
    round: Arc<Finished>,
    /// Its place in the spool.
    file: Option<PathBuf>,
    is_spooled: bool,
    is_synced: bool,
    /// With the round's number there.
    room: Option<(WeakSender<Command>, u32)>,
}

impl Archive {
    /// Begins with the rounds that an earlier run has left in the spool.
    pub(super) async fn open(store: Store, folder: Option<&Path>) -> asobiba_store::Result<Self> {
        let site = store.site_name().await?;
        let spool = folder.map(|folder| Spool::new(folder, &site));
        let left = spool.as_ref().map(Spool::files).unwrap_or_default();
        let (tasks, giving_up, lost) = Default::default();
        let archive = Self { store, spool, tasks, giving_up, lost };
        if !left.is_empty() {
            tracing::info!(rounds = left.len(), "storing the rounds that waited on disk");
            archive.tasks.spawn(archive.clone().store_left(left));
        }
        Ok(archive)
    }

    pub(crate) fn backlog(&self) -> usize {
        self.tasks.len()
    }

    pub(super) fn outages(&self) -> &Outages {
        self.store.outages()
    }

    /// Returns how many rounds are neither stored nor spooled after waiting for them. Those go to the log.
    pub(crate) async fn drain(&self, patience: Duration) -> usize {
        self.tasks.close();
        _ = timeout(patience, self.tasks.wait()).await;
        self.giving_up.cancel();
        self.tasks.wait().await;
        self.spool.iter().for_each(Spool::remove_if_empty);
        self.lost.load(Ordering::Relaxed)
    }

    /// Tells the room of each try, if it is still open.
    pub(super) fn store(&self, round: Finished, number: u32, room: WeakSender<Command>) {
        counter!("asobiba_rounds_total").increment(1);
        let mut pending = Pending {
            file: self.spool.as_ref().map(|spool| spool.name_for(&round)),
            round: round.into(),
            is_spooled: false,
            is_synced: false,
            room: Some((room, number)),
        };
        let archive = self.clone();
        self.tasks.spawn(async move {
            archive.write_to_spool(&mut pending, false).await;
            archive.see_through(pending).await;
        });
    }

    async fn store_left(self, files: Vec<PathBuf>) {
        for file in files.into_iter().take_while(|_| !self.giving_up.is_cancelled()) {
            let round = match Spool::read(&file) {
                Ok(round) => round.into(),
                Err(error) => {
                    tracing::error!(%error, ?file, "cannot read a round that waited on disk");
                    continue;
                }
            };
            let file = Some(file);
            self.see_through(Pending {
                round,
                file,
                is_spooled: true,
                is_synced: true,
                room: None,
            })
            .await;
        }
    }

    async fn see_through(&self, mut pending: Pending) {
        let (began, round) = (Instant::now(), pending.round.clone());
        let Ok(Ok(record)) = Queue::FinishedRounds.run(move || prepare(&round)).await else {
            tracing::error!("a finished round does not replay, and cannot be stored");
            return pending.tell(None).await;
        };
        match self.giving_up.run_until_cancelled(self.persist(&record, &mut pending)).await {
            Some(saved) => {
                histogram!("asobiba_store_seconds").record(began.elapsed());
                tracing::debug!(record = saved.id, mode = pending.round.mode, "stored a round");
                // If the file stays, the next start finds that the round is stored already.
                pending.file.iter().for_each(|file| _ = fs::remove_file(file));
                pending.tell(Some(saved)).await;
            }
            None if pending.is_spooled => {
                tracing::warn!("a round waits on disk for the next start")
            }
            None => {
                self.lost.fetch_add(1, Ordering::Relaxed);
                let record = pending.round.document.clone().into_json();
                tracing::error!(record = %record.trim_end(), "gave up storing a round");
            }
        }
    }

    async fn persist(&self, record: &NewRecord, pending: &mut Pending) -> Saved {
        let mut pause = FIRST_RETRY;
        loop {
            match self.store.save_online(record, &pending.round.ratings).await {
                Ok(saved) => return saved,
                Err(error) if pause == FIRST_RETRY => {
                    tracing::error!(%error, "cannot store a round, and trying again");
                }
                Err(_) => {}
            }
            counter!("asobiba_store_failures_total").increment(1);
            if !pending.is_synced {
                self.write_to_spool(pending, true).await;
            }
            pending.tell(None).await;
            sleep(pause).await;
            pause = SLOWEST_RETRY.min(pause * 2);
        }
    }

    /// Most rounds are stored a moment later, and so are not worth a sync.
    async fn write_to_spool(&self, pending: &mut Pending, is_synced: bool) {
        let Some((spool, file)) = self.spool.clone().zip(pending.file.clone()) else { return };
        let round = pending.round.clone();
        let write = move || Ok(spool.write(&file, &round, is_synced)?);
        match Queue::FinishedRounds.run(write).await.flatten() {
            Ok(()) => (pending.is_spooled, pending.is_synced) = (true, is_synced),
            Err(error) if !is_synced => tracing::warn!(%error, "cannot keep a round on disk"),
            Err(_) => {}
        }
    }
}

impl Pending {
    async fn tell(&self, saved: Option<Saved>) {
        if let Some((room, round)) = &self.room
            && let Some(room) = room.upgrade()
        {
            _ = room.send(Command::Stored { round: *round, saved }).await;
        }
    }
}

fn prepare(round: &Finished) -> Result<NewRecord, asobiba_games::Error> {
    let Finished { document, ended_at, users, mode, room, is_listed, .. } = round;
    let record = NewRecord::online(&document.clone().open()?, mode, *ended_at, users.clone());
    Ok(record.in_room(room, *is_listed))
}
