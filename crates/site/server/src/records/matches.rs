//! The routes of matches. Their doc comments are part of the OpenAPI description.

use std::sync::Arc;

use asobiba_api::{Match, MatchPage, Opponents};
use axum::{Json, extract::State};

use super::{Records, search::Search};
use crate::{
    accounts::Session,
    http::{ApiResult, ClientIp, Path, Query},
};

/// List matches, latest first
///
/// It finds the same rounds as `/records`, and has one row for all those of a match. A record that is
/// in no match has a row of its own.
#[utoipa::path(get, path = "/matches", params(Search), responses((status = OK, body = MatchPage)))]
pub(super) async fn list_matches(
    State(records): State<Arc<Records>>,
    session: Session,
    Query(search): Query<Search>,
) -> ApiResult<Json<MatchPage>> {
    let (filter, limit) = search.check(&records.store, &session).await?;
    Ok(Json(records.store.matches(&filter, limit, session.user_id()).await?))
}

/// A match and its rounds
///
/// An online match is open to whoever has its id, from when its first round is stored. An uploaded
/// one is open only to its sender.
#[utoipa::path(get, path = "/matches/{id}", responses((status = OK, body = Match)))]
pub(super) async fn one_match(
    State(records): State<Arc<Records>>,
    session: Session,
    Path(id): Path<String>,
) -> ApiResult<Json<Match>> {
    Ok(Json(records.store.find_match(&id, session.user_id()).await?))
}

/// A player's totals against each opponent
///
/// Over their latest 10,000 rounds. Private rooms count only when they themselves ask.
#[utoipa::path(get, path = "/users/{name}/opponents", responses((status = OK, body = Opponents)))]
pub(super) async fn opponents(
    State(records): State<Arc<Records>>,
    ip: ClientIp,
    session: Session,
    Path(name): Path<String>,
) -> ApiResult<Json<Opponents>> {
    records.replays.check(&ip)?;
    Ok(Json(records.store.opponents(&name, session.user_id()).await?))
}
