//! The routes of records. Their doc comments are part of the OpenAPI description.

use std::sync::Arc;

use asobiba_api::{Progress, RecordEntry, RecordPage};
use asobiba_games::Selection;
use axum::{
    Json,
    body::Body,
    extract::State,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Records, export, file_name, matches, search::Search, transfers::Deflated, uploads};
use crate::{
    accounts::Session,
    http::{ApiError, ApiResult, ClientIp, Path, Query},
};

/// Until it has been read, a download takes about this many times its stored size in memory.
const MEMORY_FACTOR: usize = 6;

pub(crate) fn routes(records: Arc<Records>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(routes!(list_records, uploads::upload))
        .routes(routes!(record, delete_record))
        .routes(routes!(record_file))
        .routes(routes!(share_record))
        .routes(routes!(remove_name))
        .routes(routes!(matches::list_matches))
        .routes(routes!(matches::one_match))
        .routes(routes!(matches::opponents))
        .routes(routes!(export::export))
        .routes(routes!(progress))
        .with_state(records)
}

/// List records, latest first
#[utoipa::path(get, path = "/records", params(Search), responses((status = OK, body = RecordPage)))]
async fn list_records(
    State(records): State<Arc<Records>>,
    session: Session,
    Query(search): Query<Search>,
) -> ApiResult<Json<RecordPage>> {
    let (filter, limit) = search.check(&records.store, &session).await?;
    Ok(Json(records.store.records(&filter, limit, session.user_id()).await?))
}

/// One record's entry
#[utoipa::path(get, path = "/records/{id}", responses((status = OK, body = RecordEntry)))]
async fn record(
    State(records): State<Arc<Records>>,
    session: Session,
    Path(id): Path<String>,
) -> ApiResult<Json<RecordEntry>> {
    Ok(Json(records.store.entry(&id, session.user_id()).await?))
}

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Format {
    Json,
    Kifu,
}

#[derive(Deserialize, IntoParams)]
struct Download {
    /// `json` unless given.
    #[param(inline)]
    format: Option<Format>,
    /// The time zone of the file's name, such as `Asia/Tokyo`. UTC unless given.
    tz: Option<String>,
}

/// Download a record
#[utoipa::path(
    get, path = "/records/{id}/file", params(Download),
    responses((status = OK, content((Object = "application/json"), (String = "text/plain"))))
)]
async fn record_file(
    State(records): State<Arc<Records>>,
    ip: ClientIp,
    session: Session,
    Path(id): Path<String>,
    Query(Download { format, tz }): Query<Download>,
) -> ApiResult<Response> {
    records.replays.check(&ip)?;
    let zone =
        file_name::time_zone(tz.as_deref().unwrap_or("UTC")).map_err(ApiError::bad_request)?;
    let stored = records.store.record(&id, session.user_id()).await?;
    let stem = file_name::stem(stored.entry.played_at, &zone);
    let transfer = records.transfers.reserve(ip, MEMORY_FACTOR * stored.size())?;
    let write = move || -> ApiResult<_> {
        let document = stored.document()?;
        let (content_type, extension, text) = match format.unwrap_or(Format::Json) {
            Format::Json => ("application/json", "json", document.into_json()),
            Format::Kifu => (
                "text/plain; charset=utf-8",
                "txt",
                document.open()?.export("kifu", Selection::default())?,
            ),
        };
        Ok((content_type, extension, Deflated::of(&[&text])))
    };
    let (content_type, extension, file) = transfer.run(write).await??;
    let headers = [
        (header::CONTENT_TYPE, content_type.into()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{stem}.{extension}\"")),
        (header::CONTENT_LENGTH, file.full_length.to_string()),
    ];
    Ok((headers, Body::from_stream(transfer.send(file))).into_response())
}

/// List one's own record publicly
#[utoipa::path(post, path = "/records/{id}/share", security(("session" = [])), responses((status = NO_CONTENT)))]
async fn share_record(
    State(records): State<Arc<Records>>,
    session: Session,
    Path(id): Path<String>,
) -> ApiResult<StatusCode> {
    records.store.share_record(&id, session.require_user()?.id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Delete a record that one sent
///
/// If it is one's entry on a leaderboard, one's next best run takes its place.
#[utoipa::path(delete, path = "/records/{id}", security(("session" = [])), responses((status = NO_CONTENT)))]
async fn delete_record(
    State(records): State<Arc<Records>>,
    session: Session,
    Path(id): Path<String>,
) -> ApiResult<StatusCode> {
    records.store.remove_record(&id, session.require_user()?.id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Take one's name off a record
///
/// For good, from any record whose entry says `hasOwnName`. If it is one's entry on a leaderboard,
/// one's next best run takes its place. It comes off every round of an online match.
#[utoipa::path(delete, path = "/records/{id}/name", security(("session" = [])), responses((status = NO_CONTENT)))]
async fn remove_name(
    State(records): State<Arc<Records>>,
    session: Session,
    Path(id): Path<String>,
) -> ApiResult<StatusCode> {
    records.store.remove_name(&id, session.require_user()?.id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// The figures of one's own rounds
#[utoipa::path(get, path = "/me/progress", security(("session" = [])), responses((status = OK, body = Progress)))]
async fn progress(
    State(records): State<Arc<Records>>,
    session: Session,
) -> ApiResult<Json<Progress>> {
    let user = session.require_user()?.id;
    records.progress_by_user.check(&user)?;
    Ok(Json(records.store.progress(user).await?))
}
