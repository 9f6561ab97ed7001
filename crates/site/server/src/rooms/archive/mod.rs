//! Stores finished rounds, and retries until the database takes them.

mod spool;

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
    time::{Duration, Instant},
};

use asobiba_store::{NewRecord, Outages, Saved, Store, WorkQueue};
use backon::{ExponentialBuilder, Retryable};
use futures_util::FutureExt;
use metrics::{counter, histogram};
use tokio::{sync::mpsc::WeakSender, time::timeout};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

pub(super) use self::spool::FinishedRound;
use self::spool::Spool;
use super::room::Command;

const BACKOFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(500))
    .with_max_delay(Duration::from_secs(5))
    .without_max_times();

#[derive(Clone)]
pub(crate) struct Archive {
    store: Store,
    spool: Option<Spool>,
    tasks: TaskTracker,
    shutdown: CancellationToken,
    /// The number of rounds that neither the database nor the spool took.
    lost: Arc<AtomicUsize>,
}

/// A round on its way to the database.
struct Pending {
    round: Arc<FinishedRound>,
    /// The round's file in the spool.
    file: Option<PathBuf>,
    is_spooled: AtomicBool,
    is_synced: AtomicBool,
    has_failed: AtomicBool,
    /// The room to notify, and the round's number in it.
    room: Option<(WeakSender<Command>, u32)>,
}

impl Archive {
    /// Also starts to store the rounds that an earlier run has left in the spool.
    pub(super) async fn open(store: Store, folder: Option<&Path>) -> asobiba_store::Result<Self> {
        let site = store.site_name().await?;
        let spool = folder.map(|folder| Spool::new(folder, &site));
        let spooled = spool.as_ref().map(Spool::files).unwrap_or_default();
        let archive = Self {
            store,
            spool,
            tasks: TaskTracker::new(),
            shutdown: CancellationToken::new(),
            lost: Arc::default(),
        };
        if !spooled.is_empty() {
            tracing::info!(rounds = spooled.len(), "storing the rounds that waited on disk");
            archive.tasks.spawn(archive.clone().store_spooled(spooled));
        }
        Ok(archive)
    }

    pub(crate) fn backlog(&self) -> usize {
        self.tasks.len()
    }

    pub(super) fn outages(&self) -> &Outages {
        self.store.outages()
    }

    /// Waits for the pending rounds, and returns how many were neither stored nor spooled. Their
    /// records are written to the log.
    pub(crate) async fn drain(&self, time_limit: Duration) -> usize {
        self.tasks.close();
        _ = timeout(time_limit, self.tasks.wait()).await;
        self.shutdown.cancel();
        self.tasks.wait().await;
        if let Some(spool) = &self.spool {
            spool.remove_if_empty();
        }
        self.lost.load(Ordering::Relaxed)
    }

    /// Stores a round in the background, and notifies the room of each attempt if it is still open.
    pub(super) fn store(&self, round: FinishedRound, number: u32, room: WeakSender<Command>) {
        counter!("asobiba_rounds_total").increment(1);
        let pending = Pending {
            file: self.spool.as_ref().map(|spool| spool.path_for(&round)),
            round: round.into(),
            is_spooled: false.into(),
            is_synced: false.into(),
            has_failed: false.into(),
            room: Some((room, number)),
        };
        let archive = self.clone();
        self.tasks.spawn(async move {
            archive.write_to_spool(&pending, false).await;
            archive.finish(pending).await;
        });
    }

    async fn store_spooled(self, files: Vec<PathBuf>) {
        for file in files.into_iter().take_while(|_| !self.shutdown.is_cancelled()) {
            let round = match Spool::read(&file) {
                Ok(round) => round.into(),
                Err(error) => {
                    tracing::error!(%error, ?file, "cannot read a round that waited on disk");
                    continue;
                }
            };
            let file = Some(file);
            self.finish(Pending {
                round,
                file,
                is_spooled: true.into(),
                is_synced: true.into(),
                has_failed: false.into(),
                room: None,
            })
            .await;
        }
    }

    async fn finish(&self, pending: Pending) {
        let began = Instant::now();
        let round = pending.round.clone();
        let Ok(Ok(record)) = WorkQueue::FinishedRounds.run(move || prepare(&round)).await else {
            tracing::error!("a finished round does not replay, and cannot be stored");
            return pending.notify_room(None).await;
        };
        // Unless it is boxed, the compiler cannot prove that this future is `Send`.
        let retries = (|| self.try_to_store(&record, &pending)).retry(BACKOFF).boxed();
        match self.shutdown.run_until_cancelled(retries).await.and_then(Result::ok) {
            Some(saved) => {
                histogram!("asobiba_store_seconds").record(began.elapsed());
                tracing::debug!(record = saved.id, mode = pending.round.mode, "stored a round");
                // If the file stays, the next start finds that the round is stored already.
                if let Some(file) = &pending.file {
                    _ = fs::remove_file(file);
                }
                pending.notify_room(Some(saved)).await;
            }
            None if pending.is_spooled.load(Ordering::Relaxed) => {
                tracing::warn!("a round waits on disk for the next start")
            }
            None => {
                self.lost.fetch_add(1, Ordering::Relaxed);
                let record = pending.round.document.clone().into_json();
                tracing::error!(record = %record.trim_end(), "gave up storing a round");
            }
        }
    }

    async fn try_to_store(
        &self,
        record: &NewRecord,
        pending: &Pending,
    ) -> asobiba_store::Result<Saved> {
        let result = self.store.save_online(record, &pending.round.ratings).await;
        if let Err(error) = &result {
            if !pending.has_failed.swap(true, Ordering::Relaxed) {
                tracing::error!(%error, "cannot store a round, and trying again");
            }
            counter!("asobiba_store_failures_total").increment(1);
            if !pending.is_synced.load(Ordering::Relaxed) {
                self.write_to_spool(pending, true).await;
            }
            pending.notify_room(None).await;
        }
        result
    }

    /// The file is synced only after the database has failed, because most rounds are stored at
    /// once.
    async fn write_to_spool(&self, pending: &Pending, sync: bool) {
        let Some((spool, file)) = self.spool.clone().zip(pending.file.clone()) else { return };
        let round = pending.round.clone();
        let write = move || Ok(spool.write(&file, &round, sync)?);
        match WorkQueue::FinishedRounds.run(write).await.flatten() {
            Ok(()) => {
                pending.is_spooled.store(true, Ordering::Relaxed);
                pending.is_synced.store(sync, Ordering::Relaxed);
            }
            Err(error) if !sync => tracing::warn!(%error, "cannot keep a round on disk"),
            Err(_) => {}
        }
    }
}

impl Pending {
    async fn notify_room(&self, saved: Option<Saved>) {
        if let Some((room, round)) = &self.room
            && let Some(room) = room.upgrade()
        {
            _ = room.send(Command::Stored { round: *round, saved }).await;
        }
    }
}

fn prepare(round: &FinishedRound) -> Result<NewRecord, asobiba_games::Error> {
    let FinishedRound { document, ended_at, users, mode, room, is_listed, .. } = round;
    let record = NewRecord::online(&document.clone().open()?, mode, *ended_at, users.clone());
    let record = record.in_room(room, *is_listed).with_final_places(&round.final_places);
    let Some(of_match) = round.round_of_match() else { return Ok(record) };
    Ok(record.clone().in_match(of_match).unwrap_or_else(|error| {
        tracing::error!(%error, "a finished round is stored without its match");
        record
    }))
}
