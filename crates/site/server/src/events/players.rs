//! The routes by which players come and go. Their doc comments are part of the OpenAPI description.

use std::sync::Arc;

use asobiba_api::{EventRole, EventStatus, Handover, Presence, ProblemCode, User};
use asobiba_store::{StoredEntrant, UNRATED};
use asobiba_tournament::{Entrant, Refusal};
use axum::{Json, extract::State, response::Response};

use super::{Events, cache::Event, changes::Draft, organiser::is_organiser};
use crate::{
    accounts::Session,
    http::{ApiError, ApiResult, ClientInfo, JsonBody, Path, Query, Upgrade},
    rooms::{Bot, BotGame, Purpose},
};

/// Join an event, or come back to it
///
/// Joining again changes nothing but a guest's name.
#[utoipa::path(
    post, path = "/events/{code}/players", security(("session" = [])),
    responses((status = OK, body = EventRole))
)]
pub(super) async fn join_event(
    State(events): State<Arc<Events>>,
    session: Session,
    Path(code): Path<String>,
) -> ApiResult<Json<EventRole>> {
    Ok(Json(events.role(&*events.join(&code, &session).await?, &session)))
}

/// A bot's WebSocket, in an event
///
/// The bot joins the event, which must allow bots, and is taken to each of its matches. It takes no
/// challenges. The messages are those of `/bots/socket`.
#[utoipa::path(
    get, path = "/events/{code}/bot-socket", params(BotGame), security(("bot" = [])),
    responses((status = SWITCHING_PROTOCOLS))
)]
pub(super) async fn bot_socket(
    State(events): State<Arc<Events>>,
    client: ClientInfo,
    session: Session,
    Path(code): Path<String>,
    Query(game): Query<BotGame>,
    upgrade: Upgrade,
) -> ApiResult<Response> {
    let bot = Bot::new(&session, &game, Purpose::Events)?;
    let played = events.get(&code).await?.game.info.name;
    if played != game.game {
        return Err(ApiError::bad_request(format!("that event's game is {played}")));
    }
    events.join(&code, &session).await?;
    events.rooms.clone().serve_bot(client, upgrade, bot)
}

/// Withdraw from an event
///
/// One's results stay, and one may join again.
#[utoipa::path(
    delete, path = "/events/{code}/players", security(("session" = [])),
    responses((status = OK, body = EventRole))
)]
pub(super) async fn withdraw(
    State(events): State<Arc<Events>>,
    session: Session,
    Path(code): Path<String>,
) -> ApiResult<Json<EventRole>> {
    let user = events.admit_player(&session)?.id;
    let withdraw = move |draft: &mut Draft| {
        let number = draft.player(user)?;
        Ok(draft.tournament.set_presence(number, Presence::Withdrawn, draft.context.now)?)
    };
    Ok(Json(events.role(&events.change(&code, withdraw).await?.0, &session)))
}

/// Take over a player's place, with a key from the organiser
///
/// A guest goes on under that player's name. Any other place that one has is given up.
#[utoipa::path(
    post, path = "/events/{code}/handover", request_body = Handover, security(("session" = [])),
    responses((status = OK, body = EventRole))
)]
pub(super) async fn take_place(
    State(events): State<Arc<Events>>,
    session: Session,
    Path(code): Path<String>,
    JsonBody(Handover { key }): JsonBody<Handover>,
) -> ApiResult<Json<EventRole>> {
    let user = events.admit_player(session.refuse_bot()?)?;
    let take = move |Draft { stored, tournament, context }: &mut Draft| {
        let number = stored.entrants.iter().position(|entrant| entrant.has_handover(&key));
        let number = number.ok_or(Refusal::NotFound("unused key"))?;
        if let Some(earlier) = stored.number_of(user.id).filter(|&earlier| earlier != number) {
            tournament.set_presence(earlier, Presence::Removed, context.now)?;
            stored.entrants[earlier] = StoredEntrant::default();
        }
        let kept = stored.entrants[number].user.take().filter(|_| user.is_guest);
        let name = kept.map_or_else(|| user.name.clone(), |before| before.name);
        stored.entrants[number] = StoredEntrant::of(User { name, ..user.clone() });
        tournament.set_presence(number, Presence::Active, context.now)?;
        // The match goes on from its last stored round, in a room that has the new user.
        let open = tournament.pairings.iter_mut().filter(|pairing| pairing.is_open());
        open.filter(|pairing| pairing.players.contains(&number))
            .for_each(|pairing| pairing.room = None);
        Ok(())
    };
    Ok(Json(events.role(&events.change(&code, take).await?.0, &session)))
}

impl Events {
    async fn join(&self, code: &str, session: &Session) -> ApiResult<Arc<Event>> {
        let (user, event) = (self.admit_player(session)?, self.get(code).await?);
        if user.is_bot && !event.stored.settings.allows_bots {
            return Err(ApiError::new(ProblemCode::Forbidden, "this event does not allow bots"));
        }
        let rating =
            self.store.rating(user.id, event.game.info.name).await?.unwrap_or(UNRATED).value;
        let has_key = is_organiser(&event, session);
        let join = move |Draft { stored, tournament, context }: &mut Draft| {
            let Some(number) = stored.number_of(user.id) else {
                if tournament.is_locked && !has_key {
                    return Err(Refusal::Locked.into());
                }
                tournament.add(Entrant { free_at: context.now, ..Entrant::person(rating) })?;
                stored.entrants.push(StoredEntrant::of(user.clone()));
                return Ok(());
            };
            if tournament.entrants[number].presence == Presence::Removed && !has_key {
                return Err(Refusal::Removed.into());
            }
            if tournament.status != EventStatus::Finished {
                tournament.set_presence(number, Presence::Active, context.now)?;
                stored.entrants[number].user = Some(user.clone());
            }
            Ok(())
        };
        Ok(self.change(code, join).await?.0)
    }

    /// Returns who sends a player's request, and counts it.
    pub(super) fn admit_player(&self, session: &Session) -> ApiResult<User> {
        let user = session.require_user()?;
        self.by_player.check(&user.id)?;
        Ok(user.clone())
    }
}

impl Draft {
    /// Returns a user's number in the event.
    pub(super) fn player(&self, user: i64) -> Result<usize, Refusal> {
        let number = self.stored.number_of(user).ok_or(Refusal::NotFound("player"))?;
        match self.tournament.entrants[number].presence {
            Presence::Removed => Err(Refusal::Removed),
            _ => Ok(number),
        }
    }
}
