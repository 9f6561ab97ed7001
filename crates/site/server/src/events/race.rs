//! The routes of a race's runs. Their doc comments are part of the OpenAPI description.

use std::sync::Arc;

use asobiba_api::{ProblemCode, RaceDeal, RaceRun};
use asobiba_core::FRAMES_PER_SECOND;
use asobiba_games::{Achievement, Opened};
use asobiba_store::{NewRecord, WorkQueue};
use asobiba_tournament::{Pairing, Refusal};
use axum::{Json, extract::State, http::StatusCode};

use super::{Events, cache::Event, changes::Draft, settings};
use crate::{
    accounts::Session,
    http::{ApiError, ApiResult, BodyReader, ClientIp, Path},
};

const MAX_RUN_BYTES: usize = 1 << 20;
/// The deal is given out this long before the start, so that every phone has it in time.
const LEAD: i64 = 3000;
/// A run that begins this much early or late counts as on time.
const SLACK: i64 = 2000;
/// A run for points must begin this soon, so that no one can try the pieces out first.
const LATEST_START: i64 = 20_000;

/// The seed or the puzzle of a race's round
///
/// It is given out from 3 seconds before the round's `startsAt`.
#[utoipa::path(get, path = "/events/{code}/pairings/{id}/deal", responses((status = OK, body = RaceDeal)))]
pub(super) async fn race_deal(
    State(events): State<Arc<Events>>,
    ip: ClientIp,
    Path((code, id)): Path<(String, u32)>,
) -> ApiResult<Json<RaceDeal>> {
    events.reads.check(&ip)?;
    let event = events.get(&code).await?;
    Ok(Json(RaceDeal { deal: dealt(&event, id, (events.clock)())?.1.into() }))
}

/// Say that one is running
///
/// The round then waits for one's run until its time is up. It does not wait long for the others.
#[utoipa::path(
    post, path = "/events/{code}/pairings/{id}/start", security(("session" = [])),
    responses((status = NO_CONTENT))
)]
pub(super) async fn start_run(
    State(events): State<Arc<Events>>,
    session: Session,
    Path((code, id)): Path<(String, u32)>,
) -> ApiResult<StatusCode> {
    let user = events.admit_player(&session)?.id;
    events
        .change(&code, move |draft| Ok(draft.tournament.start_run(id, draft.player(user)?)?))
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Send one's run, or give up
///
/// The record is replayed, and the first that is a whole run on the round's deal counts. A time is
/// counted from the round's start, so beginning late or again costs what it took.
#[utoipa::path(
    post, path = "/events/{code}/pairings/{id}/run", request_body = RaceRun,
    security(("session" = [])), responses((status = NO_CONTENT))
)]
pub(super) async fn send_run(
    State(events): State<Arc<Events>>,
    session: Session,
    Path((code, id)): Path<(String, u32)>,
    body: BodyReader<MAX_RUN_BYTES>,
) -> ApiResult<StatusCode> {
    let user = events.admit_player(&session)?;
    let event = events.get(&code).await?;
    let number = event.stored.number_of(user.id).ok_or(Refusal::NotFound("player"))?;
    let race = event.tournament.pairing(id)?;
    let own = race.players.iter().zip(&race.runs).find(|(one, _)| **one == number);
    let has_counted = own.ok_or(Refusal::NotFound("runner"))?.1.score.is_some();
    let (bytes, now) = (body.read().await?, (events.clock)());
    if has_counted {
        return Ok(StatusCode::NO_CONTENT);
    }
    let verify = move || verify(&event, id, number, &bytes, now);
    let result = match WorkQueue::Records.try_run(verify).await?? {
        Some((score, record)) => Some((score, events.store.save_run(&record).await?)),
        None => None,
    };
    let finish = move |draft: &mut Draft| {
        Ok(draft.tournament.finish_run(id, draft.player(user.id)?, result.clone())?)
    };
    events.change(&code, finish).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Returns the open round with that id and its deal, once that may be known.
fn dealt(event: &Event, id: u32, now: i64) -> Result<(&Pairing, &str), Refusal> {
    let is_due = |race: &&Pairing| {
        race.has_begun || event.tournament.paused_at.is_none() && now >= race.starts_at - LEAD
    };
    let race = event.tournament.open_race().filter(|race| race.id == id).filter(is_due);
    race.and_then(|race| Some((race, race.key.as_deref()?)))
        .ok_or(Refusal::WrongMoment("that round is not running"))
}

/// Returns a run's score and its record, or `None` if the player gives up.
fn verify(
    event: &Event,
    id: u32,
    number: usize,
    body: &[u8],
    now: i64,
) -> ApiResult<Option<(u32, NewRecord)>> {
    let RaceRun { record, waited_millis } =
        serde_json::from_slice(body).map_err(ApiError::bad_request)?;
    let Some(record) = record else { return Ok(None) };
    let (race, deal) = dealt(event, id, now)?;
    let opened = Opened::from_json(record.0.get())?;
    let refuse = |why: &str| ApiError::new(ProblemCode::BadRecord, why);
    let result = settings::race(event.game, &event.stored.settings)?.judge(&opened, deal);
    let result = result.filter(|_| opened.game.info.name == event.game.info.name);
    let result = result.ok_or_else(|| refuse("it is not a whole run on this round's deal"))?;

    let length = i64::from(opened.replay.summary().frames) * 1000 / i64::from(FRAMES_PER_SECOND);
    let ended_at = now - i64::from(waited_millis);
    let lateness = ended_at - length - race.starts_at;
    if now + SLACK < race.starts_at + length {
        return Err(refuse("the run is longer than the round has been"));
    }
    let score = match result {
        _ if Some(ended_at - SLACK) > event.tournament.race_deadline() => {
            return Err(Refusal::TooLate.into());
        }
        Achievement::Points(_) if lateness > LATEST_START => return Err(Refusal::TooLate.into()),
        Achievement::Points(points) => points,
        Achievement::Milliseconds(time) => time + (lateness - SLACK).max(0) as u32,
    };
    let user = event.stored.entrants[number].user.as_ref().ok_or(Refusal::NotFound("player"))?;
    Ok(Some((score, NewRecord::of_race(&opened, now, user))))
}
