//! Uploads of rounds that were played in a browser, ranked or not.

use std::sync::Arc;

use asobiba_api::{Upload, Uploaded, User, Verdict};
use asobiba_games::{DailySolve, Opened};
use asobiba_store::{Judged, NewRecord, Quota, day_of};
use axum::{Json, extract::State};

use super::{Records, transfers::Transfer};
use crate::{
    accounts::Session,
    http::{ApiError, ApiResult, BodyReader, ClientIp},
};

const MAX_UPLOAD_BYTES: usize = 4 << 20;
const PLAYER_QUOTA: Quota = Quota { records: 5000, bytes: 32 << 20 };
const GUEST_QUOTA: Quota = Quota { records: 50, bytes: 2 << 20 };
const MAX_MODE_LENGTH: usize = 16;

/// Send a record
///
/// It is replayed, and refused unless it leads where it says. Sending one again stores nothing more,
/// and gets the same verdict. Sharing a round that is listed already returns the listed record.
#[utoipa::path(
    post, path = "/records", request_body = Upload, security(("session" = [])),
    responses((status = OK, body = Uploaded))
)]
pub(super) async fn upload(
    State(records): State<Arc<Records>>,
    ip: ClientIp,
    session: Session,
    body: BodyReader<MAX_UPLOAD_BYTES>,
) -> ApiResult<Json<Uploaded>> {
    let length = body.expected_length();
    let (user, transfer) = match check_limits(&records, ip, &session, length) {
        Ok(admitted) => admitted,
        Err(error) => {
            body.discard().await;
            return Err(error);
        }
    };
    let bytes = body.read().await?;
    let arrived_at = (records.clock)();
    let ParsedUpload { opened, record, is_shared, ticket, daily, waited } =
        transfer.run(move || parse(&bytes, user.id, arrived_at)).await??;
    if !is_shared {
        session.require_registered()?;
    }
    let store = &records.store;
    let quota = if user.is_guest { GUEST_QUOTA } else { PLAYER_QUOTA };
    let judged = match (&ticket, daily) {
        _ if user.is_guest => None,
        (Some(ticket), _) => {
            let judge = move |trial: &str, seed| opened.replay.achievement(trial, seed);
            store.rank(ticket, &record, arrived_at, quota, judge).await?
        }
        (None, Some(solve)) => store.rank_daily(solve, &record, arrived_at, waited, quota).await?,
        (None, None) => None,
    };
    let Some(Judged { mut id, verdict, value }) = judged else {
        let verdict = (ticket.is_some() || daily.is_some()).then_some(Verdict::NoTicket);
        let id = store.save(&record, Some(quota)).await?.id;
        return Ok(Json(Uploaded { id, verdict, value: None }));
    };
    // The run may have been stored before, privately.
    if is_shared {
        id = store.save(&record, None).await?.id;
    }
    Ok(Json(Uploaded { id, verdict: Some(verdict), value }))
}

fn check_limits(
    records: &Records,
    ip: ClientIp,
    session: &Session,
    length: usize,
) -> ApiResult<(User, Transfer)> {
    let user = session.require_user()?.clone();
    // The memory holds both the text and the record that is parsed from it.
    let transfer = records.transfers.reserve(ip, 2 * length)?;
    records.uploads_by_user.check(&user.id)?;
    records.replays.check(&ip)?;
    Ok((user, transfer))
}

struct ParsedUpload {
    opened: Opened,
    record: NewRecord,
    is_shared: bool,
    ticket: Option<String>,
    daily: Option<DailySolve>,
    waited: Option<u32>,
}

fn parse(bytes: &[u8], owner: i64, now: i64) -> ApiResult<ParsedUpload> {
    let upload: Upload = serde_json::from_slice(bytes).map_err(ApiError::bad_request)?;
    if upload.mode.len() > MAX_MODE_LENGTH
        || !upload.mode.bytes().all(|byte| byte.is_ascii_alphanumeric())
    {
        return Err(ApiError::bad_request(format!(
            "a mode is at most {MAX_MODE_LENGTH} ASCII letters and digits"
        )));
    }
    let opened = Opened::from_json(upload.record.0.get())?;
    // A date in the future would keep it at the top of the list.
    let played_at = asobiba_store::date_of(&opened).map_or(now, |date| date.clamp(0, now));
    let mut record = NewRecord::uploaded(&opened, &upload.mode, played_at, owner, upload.share);
    if let Some(round) = upload.round_of_match {
        record = record.in_match(round)?;
    }
    // A daily puzzle that was begun before midnight may be finished after it.
    let daily = [0, 1].into_iter().find_map(|ago| opened.replay.daily_solve(day_of(now) - ago));
    let Upload { share: is_shared, ticket, waited_millis: waited, .. } = upload;
    Ok(ParsedUpload { opened, record, is_shared, ticket, daily, waited })
}
