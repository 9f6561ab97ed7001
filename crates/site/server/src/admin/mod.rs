//! Running a site: the admins' routes, the door of an invite-only site, and players' reports and
//! blocks.
//!
//! An action is a function of the store, which the command line calls too. It reaches the rooms
//! because every node follows the log.

mod backup;
mod blocks;
mod door;
mod first_admin;
mod follower;
mod players;
mod presence;
mod routes;
mod site;
mod users;

use std::{path::PathBuf, sync::Arc};

use asobiba_store::{Actor, Store};
use axum::{
    extract::{FromRef, FromRequestParts},
    http::request::Parts,
};
use tokio::sync::Semaphore;

pub(crate) use self::{
    door::check_invitation, follower::follow_log, presence::note_presence, routes::routes,
};
use crate::{
    accounts::{Session, Sessions},
    http::{ApiError, ApiResult, ClientIp, RateLimit},
    rooms::Lobby,
    settings::Settings,
};

pub(crate) struct Admin {
    store: Store,
    sessions: Sessions,
    settings: Settings,
    lobby: Arc<Lobby>,
    /// Where a backup waits for its download. `None` stands for the system's temporary folder.
    spool_folder: Option<PathBuf>,
    /// It has one permit, since a backup takes a thread and a connection to the database.
    backups: Arc<Semaphore>,
    /// Limits tries of an invitation, or of the link for the first admin.
    attempts: RateLimit<ClientIp>,
    /// These two limit reports and blocks together.
    complaints_by_user: RateLimit<i64>,
    complaints_by_ip: RateLimit<ClientIp>,
}

impl Admin {
    pub(crate) fn new(
        store: Store,
        sessions: Sessions,
        settings: Settings,
        lobby: Arc<Lobby>,
        spool_folder: Option<PathBuf>,
    ) -> Self {
        Self {
            store,
            sessions,
            settings,
            lobby,
            spool_folder,
            backups: Semaphore::new(1).into(),
            attempts: RateLimit::new(200, 2000),
            complaints_by_user: RateLimit::new(20, 30_000),
            complaints_by_ip: RateLimit::new(200, 5000),
        }
    }

    pub(crate) fn prune_limits(&self) {
        self.attempts.prune();
        self.complaints_by_user.prune();
        self.complaints_by_ip.prune();
    }
}

impl FromRef<Arc<Admin>> for Sessions {
    fn from_ref(admin: &Arc<Admin>) -> Self {
        admin.sessions.clone()
    }
}

/// The admin who asks. Extracting it refuses anyone else.
struct ByAdmin(Actor);

impl FromRequestParts<Arc<Admin>> for ByAdmin {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, admin: &Arc<Admin>) -> ApiResult<Self> {
        let session = Session::from_request_parts(parts, admin).await?;
        Ok(Self(Actor::Admin(session.require_admin()?.id)))
    }
}
