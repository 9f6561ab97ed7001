//! The organiser's routes. Their doc comments are part of the OpenAPI description.

use std::sync::Arc;

use asobiba_api::{
    EventChange, EventView, Handover, NewCpu, PairingResult, Presence, PresenceChange, ProblemCode,
};
use asobiba_store::{Actor, StoredEntrant};
use asobiba_tournament::{Entrant, Refusal};
use axum::{Json, extract::State, http::StatusCode, response::Response};

use super::{Events, cache::Event, changes::Draft};
use crate::{
    accounts::Session,
    http::{ApiError, ApiResult, JsonBody, Path},
};

const MAX_CPUS: usize = 32;

/// An admin may run any event.
pub(super) fn is_organiser(event: &Event, session: &Session) -> bool {
    session.is_admin || has_made(event, session)
}

fn has_made(event: &Event, session: &Session) -> bool {
    event.stored.organiser.as_ref().is_some_and(|user| Some(user.id) == session.user_id())
}

impl Events {
    async fn organised(&self, code: &str, session: &Session) -> ApiResult<Arc<Event>> {
        self.by_organiser.check(&session.require_user()?.id)?;
        let forbidden = || ApiError::new(ProblemCode::Forbidden, "only the organiser may do that");
        Some(self.get(code).await?)
            .filter(|event| is_organiser(event, session))
            .ok_or_else(forbidden)
    }

    /// Makes a change for the organiser, and answers with the event.
    async fn organise(
        &self,
        code: &str,
        session: &Session,
        edit: impl Fn(&mut Draft) -> Result<(), Refusal> + Send + Sync + 'static,
    ) -> ApiResult<Response> {
        self.organised(code, session).await?;
        let (event, ()) = self.change(code, move |draft| Ok(edit(draft)?)).await?;
        Ok(self.show(&event, session))
    }
}

/// Start an event
#[utoipa::path(
    post, path = "/events/{code}/start", security(("session" = [])),
    responses((status = OK, body = EventView))
)]
pub(super) async fn start_event(
    State(events): State<Arc<Events>>,
    session: Session,
    Path(code): Path<String>,
) -> ApiResult<Response> {
    events.organise(&code, &session, |draft| draft.tournament.start(&draft.context)).await
}

/// End an event now
///
/// Matches that have no result yet are dropped.
#[utoipa::path(
    post, path = "/events/{code}/finish", security(("session" = [])),
    responses((status = OK, body = EventView))
)]
pub(super) async fn finish_event(
    State(events): State<Arc<Events>>,
    session: Session,
    Path(code): Path<String>,
) -> ApiResult<Response> {
    events.organise(&code, &session, |draft| draft.tournament.finish(draft.context.now)).await
}

/// Pause, resume, lock or unlock an event
#[utoipa::path(
    patch, path = "/events/{code}", request_body = EventChange, security(("session" = [])),
    responses((status = OK, body = EventView))
)]
pub(super) async fn change_event(
    State(events): State<Arc<Events>>,
    session: Session,
    Path(code): Path<String>,
    JsonBody(EventChange { is_paused, is_locked }): JsonBody<EventChange>,
) -> ApiResult<Response> {
    let edit = move |Draft { tournament, context, .. }: &mut Draft| {
        tournament.is_locked = is_locked.unwrap_or(tournament.is_locked);
        is_paused.map_or(Ok(()), |is_paused| tournament.set_paused(is_paused, context))
    };
    events.organise(&code, &session, edit).await
}

/// Delete an event
///
/// Its records stay.
#[utoipa::path(delete, path = "/events/{code}", security(("session" = [])), responses((status = NO_CONTENT)))]
pub(super) async fn delete_event(
    State(events): State<Arc<Events>>,
    session: Session,
    Path(code): Path<String>,
) -> ApiResult<StatusCode> {
    let event = events.organised(&code, &session).await?;
    match has_made(&event, &session) {
        true => events.store.remove_event(event.stored.id).await?,
        false => {
            events
                .store
                .remove_any_event(Actor::Admin(session.require_admin()?.id), &event.stored.code)
                .await?
        }
    }
    Ok(StatusCode::NO_CONTENT)
}

/// Add a CPU to an event
///
/// An event has at most 32, and a race has none.
#[utoipa::path(
    post, path = "/events/{code}/cpus", request_body = NewCpu, security(("session" = [])),
    responses((status = OK, body = EventView))
)]
pub(super) async fn add_cpu(
    State(events): State<Arc<Events>>,
    session: Session,
    Path(code): Path<String>,
    JsonBody(NewCpu { level }): JsonBody<NewCpu>,
) -> ApiResult<Response> {
    let is_known =
        events.get(&code).await?.game.rooms.is_some_and(|rooms| match rooms.top_level() {
            Some(top) => (1..=top).contains(&level),
            None => rooms.cpus(&[]).contains(&level),
        });
    let add = move |Draft { stored, tournament, context }: &mut Draft| {
        let cpus = tournament
            .entrants
            .iter()
            .filter(|one| one.cpu.is_some() && one.presence != Presence::Removed);
        if !is_known {
            return Err(Refusal::Invalid("the game has no such CPU"));
        } else if cpus.count() >= MAX_CPUS {
            return Err(Refusal::Full(MAX_CPUS, "CPUs"));
        }
        tournament.add(Entrant { free_at: context.now, ..Entrant::cpu(level) })?;
        stored.entrants.push(StoredEntrant::default());
        Ok(())
    };
    events.organise(&code, &session, add).await
}

/// Withdraw a player, bring them back, or remove them
///
/// Someone who is removed loses any running match, leaves the standings, and cannot join again.
#[utoipa::path(
    put, path = "/events/{code}/players/{player}", request_body = PresenceChange,
    security(("session" = [])), responses((status = OK, body = EventView))
)]
pub(super) async fn set_presence(
    State(events): State<Arc<Events>>,
    session: Session,
    Path((code, player)): Path<(String, usize)>,
    JsonBody(PresenceChange { presence }): JsonBody<PresenceChange>,
) -> ApiResult<Response> {
    let edit =
        move |draft: &mut Draft| draft.tournament.set_presence(player, presence, draft.context.now);
    events.organise(&code, &session, edit).await
}

/// Get a key with which another phone takes a player's place
#[utoipa::path(
    post, path = "/events/{code}/players/{player}/handover", security(("session" = [])),
    responses((status = OK, body = Handover))
)]
pub(super) async fn hand_over(
    State(events): State<Arc<Events>>,
    session: Session,
    Path((code, player)): Path<(String, usize)>,
) -> ApiResult<Json<Handover>> {
    events.organised(&code, &session).await?;
    let issue = move |draft: &mut Draft| {
        let entrant =
            draft.stored.entrants.get_mut(player).filter(|entrant| entrant.user.is_some());
        Ok(entrant.ok_or(Refusal::NotFound("person"))?.new_handover())
    };
    Ok(Json(Handover { key: events.change(&code, issue).await?.1 }))
}

/// Set, correct or take back a result
///
/// It may be played or not. Later pairings that depend on it are made again. In a knockout it is
/// refused if one of those has begun, and in a Swiss event they then stand.
#[utoipa::path(
    put, path = "/events/{code}/pairings/{id}", request_body = PairingResult,
    security(("session" = [])), responses((status = OK, body = EventView))
)]
pub(super) async fn set_result(
    State(events): State<Arc<Events>>,
    session: Session,
    Path((code, id)): Path<(String, u32)>,
    JsonBody(result): JsonBody<PairingResult>,
) -> ApiResult<Response> {
    let edit = move |Draft { tournament, context, .. }: &mut Draft| match (
        result.winner,
        &result.places,
        &result.scores,
    ) {
        (Some(winner), None, None) => tournament.set_winner(id, winner, context),
        (None, Some(places), None) => tournament.set_places(id, places.clone(), context),
        (None, None, Some(scores)) => tournament.set_scores(id, scores, context),
        (None, None, None) => tournament.replay(id, context),
        _ => Err(Refusal::Invalid("a result has one of `winner`, `places` and `scores`")),
    };
    events.organise(&code, &session, edit).await
}
