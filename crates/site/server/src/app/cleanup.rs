//! Periodic cleanup of memory and of the database.

use std::time::Duration;

use asobiba_store::Store;
use tokio::time::sleep;

use super::Features;

const PRUNE_INTERVAL: Duration = Duration::from_secs(60);
const REPLAY_INTERVAL: Duration = Duration::from_secs(10 * 60);
const DELETE_INTERVAL: Duration = Duration::from_secs(6 * 60 * 60);

pub(super) async fn prune_limits(features: Features) {
    loop {
        sleep(PRUNE_INTERVAL).await;
        features.prune_limits();
    }
}

/// Keeps looking, since an older node may still store records during an upgrade.
pub(super) async fn replay_older_records(store: Store) {
    loop {
        match store.replay_older_records().await {
            Ok(0) => {}
            Ok(_) => continue,
            Err(error) => tracing::warn!(%error, "cannot fill in the figures of older records"),
        }
        sleep(REPLAY_INTERVAL).await;
    }
}

pub(super) async fn delete_expired(store: Store, guest_record_days: Option<u32>) {
    loop {
        if let Err(error) = store.remove_expired().await {
            tracing::warn!(%error, "cannot delete expired sessions");
        }
        if let Some(days) = guest_record_days {
            match store.remove_guest_records(days).await {
                Ok(0) => {}
                Ok(records) => tracing::info!(records, "deleted guests' old records"),
                Err(error) => tracing::warn!(%error, "cannot delete guests' old records"),
            }
        }
        sleep(DELETE_INTERVAL).await;
    }
}
