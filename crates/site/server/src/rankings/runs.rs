//! Starting the clock of a ranked run, with a ticket or on the daily puzzle.

use std::sync::Arc;

use asobiba_api::{DailyClock, NewTicket, Ticket};
use asobiba_store::{day_of, now};
use axum::{Json, extract::State, http::StatusCode};

use super::Rankings;
use crate::{
    accounts::Session,
    http::{ApiError, ApiResult, JsonBody, Path},
};

/// Get a seed for one ranked run
///
/// It can be fetched up to a day ahead. A player's eight latest stay valid.
#[utoipa::path(
    post, path = "/tickets", request_body = NewTicket, security(("session" = [])),
    responses((status = OK, body = Ticket))
)]
pub(super) async fn issue_ticket(
    State(rankings): State<Arc<Rankings>>,
    session: Session,
    JsonBody(NewTicket { game, trial }): JsonBody<NewTicket>,
) -> ApiResult<Json<Ticket>> {
    let user = session.require_registered()?.id;
    rankings.runs.check(&user)?;
    if !asobiba_games::find(&game)?.info.trials.contains(&trial.as_str()) {
        return Err(ApiError::not_found("trial"));
    }
    Ok(Json(rankings.store.issue_ticket(user, &game, &trial).await?))
}

/// Say that a ticket's run begins now
///
/// The record must arrive between 2 seconds before and 20 seconds after the run's own length.
#[utoipa::path(post, path = "/tickets/{id}/start", security(("session" = [])), responses((status = NO_CONTENT)))]
pub(super) async fn start_ticket(
    State(rankings): State<Arc<Rankings>>,
    session: Session,
    Path(id): Path<String>,
) -> ApiResult<StatusCode> {
    rankings.store.start_ticket(session.require_registered()?.id, &id, now()).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Start the clock on today's puzzle
///
/// `day` counts from 1970-01-01, by UTC. Asking again changes nothing. The first solve that is then
/// sent to `/records`, by the end of the next day, stops the clock, and is ranked if it had no help.
#[utoipa::path(
    post, path = "/dailies/{game}/{day}", security(("session" = [])),
    responses((status = OK, body = DailyClock))
)]
pub(super) async fn start_daily(
    State(rankings): State<Arc<Rankings>>,
    session: Session,
    Path((game, day)): Path<(String, u32)>,
) -> ApiResult<Json<DailyClock>> {
    let user = session.require_registered()?.id;
    let game = asobiba_games::find(&game)?;
    let now = now();
    rankings.runs.check(&user)?;
    if !game.info.has_daily || day != day_of(now) {
        return Err(ApiError::not_found("puzzle for today"));
    }
    Ok(Json(DailyClock {
        millis: now - rankings.store.start_daily(user, game.info.name, day, now).await?,
    }))
}
