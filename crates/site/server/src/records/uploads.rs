//! Taking in rounds that were played in a browser, ranked or not.

use asobiba_api::{DailyClock, NewTicket, Ticket, Upload, Uploaded, User};
use asobiba_games::{DailySolve, Opened};
use asobiba_store::{NewRecord, day_of, now};
use axum::{Json, body::Body, extract::State, http::StatusCode};

use crate::{
    app::App,
    extract::{Address, Path, Payload, announced_length, discard_body, read_body},
    limits::{GUEST_QUOTA, MAX_UPLOAD_BYTES, PLAYER_QUOTA},
    problem::{Answer, Refusal},
    session::Session,
    transfers::Transfer,
};

const MAX_MODE_LENGTH: usize = 16;

/// Send a record
///
/// It is replayed, and refused unless it leads where it says. Sending one again stores nothing more.
#[utoipa::path(
    post, path = "/records", request_body = Upload, security(("session" = [])),
    responses((status = OK, body = Uploaded))
)]
pub(super) async fn upload(
    State(app): State<App>,
    address: Address,
    session: Session,
    body: Body,
) -> Answer<Json<Uploaded>> {
    let length = announced_length(&body, MAX_UPLOAD_BYTES);
    let (user, transfer) = match admit(&app, address, &session, length) {
        Ok(admitted) => admitted,
        Err(refusal) => {
            discard_body(body, MAX_UPLOAD_BYTES).await;
            return Err(refusal);
        }
    };
    let bytes = read_body(body, MAX_UPLOAD_BYTES).await?;
    let arrived_at = now();
    let Received { opened, record, is_shared, ticket, daily } =
        transfer.run(move || read(&bytes, user.id, arrived_at)).await??;
    if !is_shared {
        session.registered()?;
    }
    let (verdict, ranked) = match (&ticket, daily) {
        (Some(ticket), _) => {
            let judge = move |trial: &str, seed| opened.replay.achievement(trial, seed);
            let (verdict, saved) = app.store.rank(ticket, &record, arrived_at, judge).await?;
            (Some(verdict), saved)
        }
        (None, Some(solve)) => {
            let (verdict, saved) = app.store.rank_daily(solve, &record, arrived_at).await?;
            (Some(verdict), saved)
        }
        (None, None) => (None, None),
    };
    let saved = match ranked {
        Some(saved) => saved,
        None => {
            app.store
                .save(&record, Some(if user.is_guest { GUEST_QUOTA } else { PLAYER_QUOTA }))
                .await?
        }
    };
    Ok(Json(Uploaded { id: saved.id, verdict }))
}

fn admit(
    app: &App,
    address: Address,
    session: &Session,
    length: usize,
) -> Answer<(User, Transfer)> {
    let user = session.anyone()?.clone();
    // Its text, and what that is read into.
    let transfer = app.transfers.admit(address, 2 * length)?;
    app.limits.uploads.admit(&user.id)?;
    app.limits.replays.admit(&address)?;
    Ok((user, transfer))
}

struct Received {
    opened: Opened,
    record: NewRecord,
    is_shared: bool,
    ticket: Option<String>,
    daily: Option<DailySolve>,
}

fn read(bytes: &[u8], owner: i64, now: i64) -> Answer<Received> {
    let upload: Upload = serde_json::from_slice(bytes).map_err(Refusal::bad_request)?;
    if upload.mode.len() > MAX_MODE_LENGTH
        || !upload.mode.bytes().all(|byte| byte.is_ascii_alphanumeric())
    {
        return Err(Refusal::bad_request(format!(
            "a mode is at most {MAX_MODE_LENGTH} ASCII letters and digits"
        )));
    }
    let opened = Opened::from_json(upload.record.0.get())?;
    // A date in the future would keep it at the top of the list.
    let played_at = asobiba_store::date_of(&opened).map_or(now, |date| date.clamp(0, now));
    let record = NewRecord::uploaded(&opened, &upload.mode, played_at, owner, upload.share);
    // One that was begun before midnight may be finished after it.
    let daily = [0, 1].into_iter().find_map(|ago| opened.replay.daily_solve(day_of(now) - ago));
    Ok(Received { opened, record, is_shared: upload.share, ticket: upload.ticket, daily })
}

/// Get a seed for one ranked run
///
/// It can be fetched up to a day ahead. A player's eight latest stay valid.
#[utoipa::path(
    post, path = "/tickets", request_body = NewTicket, security(("session" = [])),
    responses((status = OK, body = Ticket))
)]
pub(super) async fn issue_ticket(
    State(app): State<App>,
    session: Session,
    Payload(NewTicket { game, trial }): Payload<NewTicket>,
) -> Answer<Json<Ticket>> {
    let user = session.registered()?.id;
    app.limits.tickets.admit(&user)?;
    if !asobiba_games::find(&game)?.info.trials.contains(&trial.as_str()) {
        return Err(Refusal::not_found("trial"));
    }
    Ok(Json(app.store.issue_ticket(user, &game, &trial).await?))
}

/// Say that a ticket's run begins now
///
/// The record must arrive between 2 seconds before and 20 seconds after the run's own length.
#[utoipa::path(post, path = "/tickets/{id}/start", security(("session" = [])), responses((status = NO_CONTENT)))]
pub(super) async fn start_ticket(
    State(app): State<App>,
    session: Session,
    Path(id): Path<String>,
) -> Answer<StatusCode> {
    app.store.start_ticket(session.registered()?.id, &id, now()).await?;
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
    State(app): State<App>,
    session: Session,
    Path((game, day)): Path<(String, u32)>,
) -> Answer<Json<DailyClock>> {
    let (user, game, now) = (session.registered()?.id, asobiba_games::find(&game)?, now());
    app.limits.tickets.admit(&user)?;
    if !game.info.has_daily || day != day_of(now) {
        return Err(Refusal::not_found("puzzle for today"));
    }
    Ok(Json(DailyClock {
        millis: now - app.store.start_daily(user, game.info.name, day, now).await?,
    }))
}
