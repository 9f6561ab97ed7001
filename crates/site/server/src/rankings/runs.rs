//! Starting the clock of a ranked run, with a ticket or on the daily puzzle.

use std::sync::Arc;

use asobiba_api::{DailyClock, NewTicket, Ticket};
use asobiba_store::day_of;
use axum::{Json, extract::State, http::StatusCode};

use super::Rankings;
use crate::{
    accounts::Session,
    http::{ApiError, ApiResult, JsonBody, Path},
};

/// Get a seed for one ranked run
///
/// Its clock starts at once. The record must arrive between 2 seconds before and 20 seconds after the
/// run's own length. A player's 50 latest for each trial stay valid.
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
    Ok(Json(rankings.store.issue_ticket(user, &game, &trial, (rankings.clock)()).await?))
}

/// Say that a ticket's run begins now
///
/// This starts its clock again. It works once, within 10 seconds of getting the ticket.
#[utoipa::path(post, path = "/tickets/{id}/start", security(("session" = [])), responses((status = NO_CONTENT)))]
pub(super) async fn start_ticket(
    State(rankings): State<Arc<Rankings>>,
    session: Session,
    Path(id): Path<String>,
) -> ApiResult<StatusCode> {
    rankings.store.start_ticket(session.require_registered()?.id, &id, (rankings.clock)()).await?;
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
    let now = (rankings.clock)();
    rankings.runs.check(&user)?;
    if !game.info.has_daily || day != day_of(now) {
        return Err(ApiError::not_found("puzzle for today"));
    }
    rankings.store.start_daily(user, game.info.name, day, now).await?;
    let clock = rankings.store.daily_clock(user, game.info.name, day, now).await?;
    clock.map(Json).ok_or_else(|| ApiError::not_found("user"))
}

/// Read the clock of a recent day's puzzle
///
/// It is `null` if the asker has not begun that puzzle.
#[utoipa::path(
    get, path = "/dailies/{game}/{day}", security(("session" = [])),
    responses((status = OK, body = Option<DailyClock>))
)]
pub(super) async fn daily_clock(
    State(rankings): State<Arc<Rankings>>,
    session: Session,
    Path((game, day)): Path<(String, u32)>,
) -> ApiResult<Json<Option<DailyClock>>> {
    let (user, game) = (session.require_registered()?.id, asobiba_games::find(&game)?);
    Ok(Json(rankings.store.daily_clock(user, game.info.name, day, (rankings.clock)()).await?))
}
