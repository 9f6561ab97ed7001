//! Stored rounds and matches: listing, uploading, downloading and exporting them.

mod export;
pub mod file_name;
mod matches;
mod routes;
mod search;
mod transfers;
mod uploads;

use std::sync::Arc;

use asobiba_store::Store;
use axum::extract::FromRef;

pub(crate) use self::routes::routes;
use self::transfers::Transfers;
use crate::{
    accounts::Sessions,
    clock::Clock,
    http::{ClientIp, RateLimit},
};

pub(crate) struct Records {
    store: Store,
    sessions: Sessions,
    clock: Clock,
    transfers: Transfers,
    /// Limits the requests that replay or convert a record, or add up many.
    replays: RateLimit<ClientIp>,
    uploads_by_user: RateLimit<i64>,
    exports_by_user: RateLimit<i64>,
    progress_by_user: RateLimit<i64>,
}

impl Records {
    pub(crate) fn new(store: Store, sessions: Sessions, clock: Clock) -> Self {
        Self {
            store,
            sessions,
            clock,
            transfers: Transfers::new(),
            replays: RateLimit::new(1000, 100),
            uploads_by_user: RateLimit::new(60, 2000),
            exports_by_user: RateLimit::new(3, 60_000),
            progress_by_user: RateLimit::new(20, 3000),
        }
    }

    pub(crate) fn prune_limits(&self) {
        self.transfers.prune();
        self.replays.prune();
        self.uploads_by_user.prune();
        self.exports_by_user.prune();
        self.progress_by_user.prune();
    }
}

impl FromRef<Arc<Records>> for Sessions {
    fn from_ref(records: &Arc<Records>) -> Self {
        records.sessions.clone()
    }
}
