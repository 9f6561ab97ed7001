//! The routes that make and show events. Their doc comments are part of the OpenAPI description.

use std::sync::Arc;

use asobiba_api::{CloseReason, EventList, EventRole, EventView, NewEvent, Presence, User};
use asobiba_tournament::Tournament;
use axum::{
    Json,
    extract::State,
    http::header,
    response::{IntoResponse, Response},
};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Events, cache::Event, feed, organiser, players, race, settings, spreadsheet};
use crate::{
    accounts::Session,
    http::{ApiResult, ClientInfo, ClientIp, JsonBody, Path, Upgrade},
    rooms::Connection,
};

pub(crate) fn routes(events: Arc<Events>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(routes!(list_events, add_event))
        .routes(routes!(event, organiser::change_event, organiser::delete_event))
        .routes(routes!(event_role))
        .routes(routes!(event_socket))
        .routes(routes!(spreadsheet::standings_csv))
        .routes(routes!(players::join_event, players::withdraw))
        .routes(routes!(players::take_place))
        .routes(routes!(players::bot_socket))
        .routes(routes!(organiser::start_event))
        .routes(routes!(organiser::finish_event))
        .routes(routes!(organiser::add_cpu))
        .routes(routes!(organiser::set_presence))
        .routes(routes!(organiser::hand_over))
        .routes(routes!(organiser::set_result))
        .routes(routes!(race::race_deal))
        .routes(routes!(race::start_run))
        .routes(routes!(race::send_run))
        .with_state(events)
}

/// One's own events, and the listed ones
#[utoipa::path(get, path = "/events", responses((status = OK, body = EventList)))]
async fn list_events(
    State(events): State<Arc<Events>>,
    session: Session,
) -> ApiResult<Json<EventList>> {
    let own = match session.user_id() {
        Some(user) => events.store.events_of(user, false).await?,
        None => Vec::new(),
    };
    Ok(Json(EventList { own, listed: events.store.listed_events().await? }))
}

/// Make an event, and become its organiser
///
/// On a site with generated names it is named after its organiser, unless that is an admin.
#[utoipa::path(
    post, path = "/events", request_body = NewEvent, security(("session" = [])),
    responses((status = OK, body = EventView))
)]
async fn add_event(
    State(events): State<Arc<Events>>,
    session: Session,
    JsonBody(mut given): JsonBody<NewEvent>,
) -> ApiResult<Response> {
    let User { id: organiser, name, .. } = session.require_registered()?.clone();
    if events.sessions.settings.get().has_generated_names && !session.is_admin {
        given.name = name;
    }
    let (settings, plan) = settings::check(given)?;
    events.new_events.check(&organiser)?;
    let state = serde_json::to_string(&Tournament::new(plan)).expect("an event is plain data");
    let code = events.store.add_event(organiser, &settings, &state).await?;
    Ok(events.show(&*events.get(&code).await?, &session))
}

/// An event
///
/// It is open to anyone who has its code, which may be in either case.
#[utoipa::path(get, path = "/events/{code}", responses((status = OK, body = EventView)))]
async fn event(
    State(events): State<Arc<Events>>,
    ip: ClientIp,
    session: Session,
    Path(code): Path<String>,
) -> ApiResult<Response> {
    events.reads.check(&ip)?;
    Ok(events.show(&*events.get(&code).await?, &session))
}

/// What one is in an event
#[utoipa::path(get, path = "/events/{code}/role", responses((status = OK, body = EventRole)))]
async fn event_role(
    State(events): State<Arc<Events>>,
    ip: ClientIp,
    session: Session,
    Path(code): Path<String>,
) -> ApiResult<Json<EventRole>> {
    events.reads.check(&ip)?;
    Ok(Json(events.role(&*events.get(&code).await?, &session)))
}

/// An event's WebSocket
///
/// It sends an `EventUpdate` at once and after each change, and takes no messages.
#[utoipa::path(get, path = "/events/{code}/socket", responses((status = SWITCHING_PROTOCOLS)))]
async fn event_socket(
    State(events): State<Arc<Events>>,
    client: ClientInfo,
    Path(code): Path<String>,
    upgrade: Upgrade,
) -> ApiResult<Response> {
    events.reads.check(&client.ip)?;
    let slot = events.slot(&code.to_uppercase());
    events.get(&code).await?;
    events.rooms.clone().open_socket(client, upgrade, move |socket| {
        Box::pin(async move {
            let cause = socket.exchange(&mut feed::subscribe(slot.clone())).await.err().flatten();
            let is_deleted = slot.latest.borrow().is_none();
            cause
                .or(is_deleted
                    .then(|| (CloseReason::NoSuchRoom, "the event has been deleted".into())))
        })
    })
}

impl Events {
    pub(super) fn role(&self, event: &Event, session: &Session) -> EventRole {
        let number = session.user_id().and_then(|user| event.stored.number_of(user));
        let is_removed =
            number.is_some_and(|one| event.tournament.entrants[one].presence == Presence::Removed);
        EventRole {
            player: number.filter(|_| !is_removed),
            is_removed,
            is_organiser: organiser::is_organiser(event, session),
            now: (self.clock)(),
            revision: event.stored.revision,
        }
    }

    /// Answers with an `EventView`, for which the event's part has been encoded already.
    pub(super) fn show(&self, event: &Event, session: &Session) -> Response {
        let role = serde_json::json!(self.role(event, session)).to_string();
        let view = format!("{},{}", &event.view_json[..event.view_json.len() - 1], &role[1..]);
        ([(header::CONTENT_TYPE, "application/json")], view).into_response()
    }
}
