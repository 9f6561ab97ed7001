//! Finding and fetching records.

use asobiba_api::{RecordEntry, RecordPage};
use asobiba_store::{Filter, Whose};
use axum::{
    Json,
    body::Body,
    extract::State,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use crate::{
    app::App,
    extract::{Address, Path, Query},
    file_name,
    problem::{Answer, Refusal},
    session::Session,
    transfers::Deflated,
};

const USUAL_PAGE: usize = 20;
const MAX_PAGE: usize = 100;
/// A download holds about so many times its stored size until it has been read.
const HELD_FACTOR: usize = 6;

#[derive(Deserialize, IntoParams)]
pub(super) struct Search {
    game: Option<String>,
    /// A name in any seat: an account's, a guest's or a kifu's.
    player: Option<String>,
    /// Only the registered player of this name. They themselves also get their private rooms' rounds.
    user: Option<String>,
    /// All that the asker played or sent, listed or not.
    mine: Option<bool>,
    /// Ended at or after this time, in milliseconds since 1970.
    from: Option<i64>,
    /// Ended before this time.
    until: Option<i64>,
    /// The `next` of the page before.
    before: Option<String>,
    /// From 1 to 100, and 20 unless given.
    limit: Option<usize>,
}

/// List records, latest first
#[utoipa::path(get, path = "/records", params(Search), responses((status = OK, body = RecordPage)))]
pub(super) async fn list_records(
    State(app): State<App>,
    session: Session,
    Query(search): Query<Search>,
) -> Answer<Json<RecordPage>> {
    let whose = match (search.player, search.user, search.mine.unwrap_or(false)) {
        (None, None, false) => Whose::Anyone,
        (Some(name), None, false) => Whose::Named(name),
        (None, Some(name), false) => Whose::User(app.store.find_user(&name).await?.id),
        (None, None, true) => Whose::Own(session.anyone()?.id),
        _ => return Err(Refusal::bad_request("give only one of player, user and mine")),
    };
    let before = search.before.map(|text| text.parse()).transpose();
    let filter = Filter {
        whose,
        game: search
            .game
            .map(|name| asobiba_games::find(&name))
            .transpose()?
            .map(|game| game.info.name),
        from: search.from,
        until: search.until,
        before: before.map_err(|_| Refusal::bad_request("before is the `next` of a page"))?,
    };
    let limit = search.limit.unwrap_or(USUAL_PAGE);
    if !(1..=MAX_PAGE).contains(&limit) {
        return Err(Refusal::bad_request(format!("limit is from 1 to {MAX_PAGE}")));
    }
    Ok(Json(app.store.records(&filter, limit, session.id()).await?))
}

/// One record's entry
#[utoipa::path(get, path = "/records/{id}", responses((status = OK, body = RecordEntry)))]
pub(super) async fn record(
    State(app): State<App>,
    session: Session,
    Path(id): Path<String>,
) -> Answer<Json<RecordEntry>> {
    Ok(Json(app.store.entry(&id, session.id()).await?))
}

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Format {
    Json,
    Kifu,
}

#[derive(Deserialize, IntoParams)]
pub(super) struct Download {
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
pub(super) async fn record_file(
    State(app): State<App>,
    address: Address,
    session: Session,
    Path(id): Path<String>,
    Query(Download { format, tz }): Query<Download>,
) -> Answer<Response> {
    app.limits.replays.admit(&address)?;
    let zone =
        file_name::time_zone(tz.as_deref().unwrap_or("UTC")).map_err(Refusal::bad_request)?;
    let stored = app.store.record(&id, session.id()).await?;
    let stem = file_name::stem(stored.entry.played_at, &zone);
    let transfer = app.transfers.admit(address, HELD_FACTOR * stored.size())?;
    let write = move || -> Answer<_> {
        let document = stored.document()?;
        let (kind, ending, text) = match format.unwrap_or(Format::Json) {
            Format::Json => ("application/json", "json", document.into_json()),
            Format::Kifu => (
                "text/plain; charset=utf-8",
                "txt",
                document.open()?.export("kifu", Default::default())?,
            ),
        };
        Ok((kind, ending, Deflated::of(&[&text])))
    };
    let (kind, ending, file) = transfer.run(write).await??;
    let headers = [
        (header::CONTENT_TYPE, kind.into()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{stem}.{ending}\"")),
        (header::CONTENT_LENGTH, file.full_length.to_string()),
    ];
    Ok((headers, Body::from_stream(transfer.send(file))).into_response())
}

/// List one's own record publicly
#[utoipa::path(post, path = "/records/{id}/share", security(("session" = [])), responses((status = NO_CONTENT)))]
pub(super) async fn share_record(
    State(app): State<App>,
    session: Session,
    Path(id): Path<String>,
) -> Answer<StatusCode> {
    app.store.share_record(&id, session.anyone()?.id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Delete a record that one sent
#[utoipa::path(delete, path = "/records/{id}", security(("session" = [])), responses((status = NO_CONTENT)))]
pub(super) async fn delete_record(
    State(app): State<App>,
    session: Session,
    Path(id): Path<String>,
) -> Answer<StatusCode> {
    app.store.remove_record(&id, Some(session.anyone()?.id)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Take one's name off a record
///
/// For good, from any record whose entry says `hasOwnName`. If it is one's entry on a leaderboard,
/// that goes too.
#[utoipa::path(delete, path = "/records/{id}/name", security(("session" = [])), responses((status = NO_CONTENT)))]
pub(super) async fn remove_name(
    State(app): State<App>,
    session: Session,
    Path(id): Path<String>,
) -> Answer<StatusCode> {
    app.store.remove_name(&id, session.anyone()?.id).await?;
    Ok(StatusCode::NO_CONTENT)
}
