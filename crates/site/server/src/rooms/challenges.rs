//! The routes of challenges. Their doc comments are part of the OpenAPI description.

use std::sync::Arc;

use asobiba_api::{
    Challenge, Challenges, NewChallenge, NewRoom, OnlinePlayers, ProblemCode, RoomState,
};
use axum::{Json, extract::State, http::StatusCode};

use super::routes::Vacancy;
use super::{
    Rooms,
    calls::{Call, Reason},
    relay::Request,
    room::Command,
    spec::Player,
};
use crate::{
    accounts::Session,
    http::{ApiError, ApiResult, ClientIp, JsonBody, Path},
};

/// Who can be challenged
#[utoipa::path(get, path = "/online", responses((status = OK, body = OnlinePlayers)))]
pub(super) async fn online_players(
    State(rooms): State<Arc<Rooms>>,
    session: Session,
) -> ApiResult<Json<OnlinePlayers>> {
    let mut bots = rooms.lobby.site_status().bots;
    bots.sort_by_cached_key(|bot| (bot.name.to_lowercase(), bot.game.clone()));
    bots.dedup_by(|one, other| (&one.name, &one.game) == (&other.name, &other.game));
    let people = match session.user_id() {
        Some(viewer) => rooms.store.challengeable(viewer, None).await?,
        None => Vec::new(),
    };
    let (people, avatars) = people.into_iter().unzip();
    Ok(Json(OnlinePlayers { bots, people, avatars }))
}

/// Challenge a player or a bot
///
/// It opens a private room with a seat for each, whose matches are not rated. The other is told for as
/// long as the challenger has the room's socket open, for up to five minutes.
#[utoipa::path(
    post, path = "/challenges", request_body = NewChallenge, security(("session" = [])),
    responses((status = OK, body = RoomState))
)]
pub(super) async fn challenge(
    State(rooms): State<Arc<Rooms>>,
    _: Vacancy,
    ip: ClientIp,
    session: Session,
    JsonBody(NewChallenge { name, game, options }): JsonBody<NewChallenge>,
) -> ApiResult<Json<RoomState>> {
    let challenger = session.refuse_bot()?.require_user()?.id;
    let user = rooms.store.find_user(&name).await?;
    let mut spec = rooms.admit_new_room(ip, &session, NewRoom { game, options }).await?;
    let game = spec.options.game().info.name;
    // Someone who has blocked the challenger looks offline, so that the block is not given away.
    let is_online = match user.is_bot {
        true => rooms
            .lobby
            .site_status()
            .bots
            .iter()
            .any(|bot| bot.name == user.name && bot.game == game),
        false => !rooms.store.challengeable(challenger, Some(user.id)).await?.is_empty(),
    };
    if !is_online {
        return Err(ApiError::new(ProblemCode::NotOnline, "they are not online for that game"));
    }
    spec.players.push(Player { rating: rooms.store.rating(user.id, game).await?, user });
    spec.is_challenge = true;
    Ok(Json(rooms.lobby.open(spec).await?))
}

/// The challenges that wait for one's answer
#[utoipa::path(get, path = "/challenges", security(("session" = [])), responses((status = OK, body = Challenges)))]
pub(super) async fn challenges(
    State(rooms): State<Arc<Rooms>>,
    session: Session,
) -> ApiResult<Json<Challenges>> {
    let asker = session.require_user()?.id;
    let calls = rooms.lobby.calls.borrow();
    let own = calls.iter().filter(|call| call.user == asker).cloned();
    let challenge = |Call { code, game, reason, .. }| match reason {
        Reason::Challenge { from } => Some(Challenge { code, game, from }),
        Reason::RunningMatch | Reason::Pairing => None,
    };
    Ok(Json(Challenges { challenges: own.filter_map(challenge).collect() }))
}

/// Decline a challenge
///
/// It does nothing to one that has ended, or that is to someone else.
#[utoipa::path(delete, path = "/challenges/{code}", security(("session" = [])), responses((status = NO_CONTENT)))]
pub(super) async fn decline(
    State(rooms): State<Arc<Rooms>>,
    session: Session,
    Path(code): Path<String>,
) -> ApiResult<StatusCode> {
    let (user, code, lobby) = (session.require_user()?.id, code.to_uppercase(), &rooms.lobby);
    lobby
        .ask_room(
            &code,
            Request::Decline(code.clone(), user),
            lobby.tell(&code, Command::Decline { user }),
        )
        .await?;
    Ok(StatusCode::NO_CONTENT)
}
