//! The routes of the saves that follow an account. Their doc comments are part of the OpenAPI
//! description.

use std::sync::Arc;

use asobiba_api::{SaveChanges, SaveEntry, SavePage, SaveReceipt};
use asobiba_store::Store;
use axum::{
    Json,
    extract::{FromRef, State},
};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::{
    accounts::{Session, Sessions},
    http::{ApiError, ApiResult, BodyReader, Query, RateLimit},
};

const MAX_BODY_BYTES: usize = 320 << 10;
const MAX_ENTRIES: usize = 200;
const MAX_KEY_BYTES: usize = 200;
/// JavaScript's numbers are exact up to this.
const MAX_PRIORITY: i64 = 1 << 53;

pub(crate) struct Saves {
    store: Store,
    sessions: Sessions,
    requests: RateLimit<i64>,
}

impl Saves {
    pub(crate) fn new(store: Store, sessions: Sessions) -> Self {
        Self { store, sessions, requests: RateLimit::new(200, 500) }
    }

    pub(crate) fn prune_limits(&self) {
        self.requests.prune();
    }

    fn admit(&self, session: &Session) -> ApiResult<i64> {
        let user = session.require_registered()?.id;
        self.requests.check(&user).and(Ok(user))
    }
}

impl FromRef<Arc<Saves>> for Sessions {
    fn from_ref(saves: &Arc<Saves>) -> Self {
        saves.sessions.clone()
    }
}

pub(crate) fn routes(saves: Arc<Saves>) -> OpenApiRouter {
    OpenApiRouter::new().routes(routes!(read_saves, write_saves)).with_state(saves)
}

#[derive(Deserialize, IntoParams)]
struct Position {
    /// The `cursor` of an earlier answer. Without it, the page is the first.
    after: Option<i64>,
}

/// Read one's saves
#[utoipa::path(
    get, path = "/me/saves", params(Position), security(("session" = [])),
    responses((status = OK, body = SavePage))
)]
async fn read_saves(
    State(saves): State<Arc<Saves>>,
    session: Session,
    Query(Position { after }): Query<Position>,
) -> ApiResult<Json<SavePage>> {
    Ok(Json(saves.store.saves(saves.admit(&session)?, after.unwrap_or(0)).await?))
}

/// Change one's saves
///
/// Sending an entry again changes nothing. An account's keys and values take at most 2 MiB.
#[utoipa::path(
    post, path = "/me/saves", request_body = SaveChanges, security(("session" = [])),
    responses((status = OK, body = SaveReceipt))
)]
async fn write_saves(
    State(saves): State<Arc<Saves>>,
    session: Session,
    body: BodyReader<MAX_BODY_BYTES>,
) -> ApiResult<Json<SaveReceipt>> {
    let user = match saves.admit(&session) {
        Ok(user) => user,
        Err(error) => {
            body.discard().await;
            return Err(error);
        }
    };
    let SaveChanges { entries } =
        serde_json::from_slice(&body.read().await?).map_err(ApiError::bad_request)?;
    if entries.len() > MAX_ENTRIES {
        return Err(ApiError::bad_request(format!("send at most {MAX_ENTRIES} entries at once")));
    }
    entries.iter().try_for_each(check_entry)?;
    Ok(Json(SaveReceipt { refused: saves.store.put_saves(user, &entries).await? }))
}

fn check_entry(SaveEntry { key, priority, .. }: &SaveEntry) -> ApiResult<()> {
    if !(1..=MAX_KEY_BYTES).contains(&key.len()) || key.contains(char::is_control) {
        let rule = format!("a key has 1 to {MAX_KEY_BYTES} bytes, and no control characters");
        return Err(ApiError::bad_request(rule));
    }
    if !(0..=MAX_PRIORITY).contains(priority) {
        return Err(ApiError::bad_request(format!("a priority is from 0 to {MAX_PRIORITY}")));
    }
    Ok(())
}
