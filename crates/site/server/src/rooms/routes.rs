//! The lobby, rooms, and the doors to their sockets.

use asobiba_api::{CloseReason, Lobby, NewRoom, RoomOutcome, RoomState};
use axum::{Json, extract::State, response::Response};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::{
    app::App,
    connections::Client,
    extract::{Address, Path, Payload, Query, Upgrade},
    live::{self, Errand, Occupant, Plan, Visit},
    problem::{Answer, Refusal},
    session::{Session, SocketSession},
};

/// Who is waiting and playing
#[utoipa::path(get, path = "/lobby", responses((status = OK, body = Lobby)))]
pub(super) async fn lobby(State(app): State<App>, session: Session) -> Json<Lobby> {
    Json(app.lobby.describe(session.id()).await)
}

/// Open a private room, and take its first seat
#[utoipa::path(
    post, path = "/rooms", request_body = NewRoom, security(("session" = [])),
    responses((status = OK, body = RoomState))
)]
pub(super) async fn open_room(
    State(app): State<App>,
    address: Address,
    session: Session,
    Payload(NewRoom { game, options }): Payload<NewRoom>,
) -> Answer<Json<RoomState>> {
    let (user, game) = (session.anyone()?.clone(), asobiba_games::find(&game)?);
    let options = live::check_options(game, options).map_err(Refusal::bad_request)?;
    app.limits.rooms.admit(&user.id)?;
    app.limits.rooms_by_address.admit(&address)?;
    let rating = app.store.rating(user.id, game.info.name).await?;
    let (game, occupants) = (game.info.name.into(), vec![Occupant { user, rating }]);
    Ok(Json(app.lobby.open(Plan { game, options, occupants, is_quick: false }).await?))
}

/// A room
///
/// The code may be in either case.
#[utoipa::path(get, path = "/rooms/{code}", responses((status = OK, body = RoomState)))]
pub(super) async fn room(
    State(app): State<App>,
    Path(code): Path<String>,
) -> Answer<Json<RoomState>> {
    app.lobby.state_of(&code).await.map(Json)
}

/// How one's last round in a room ended
///
/// For a day after it, even if the room has closed. It is `null` if one has finished none there.
#[utoipa::path(
    get, path = "/rooms/{code}/outcome", security(("session" = [])),
    responses((status = OK, body = Option<RoomOutcome>))
)]
pub(super) async fn room_outcome(
    State(app): State<App>,
    session: Session,
    Path(code): Path<String>,
) -> Answer<Json<Option<RoomOutcome>>> {
    Ok(Json(app.store.outcome(&code.to_uppercase(), session.anyone()?.id).await?))
}

#[derive(Deserialize, IntoParams)]
pub(super) struct Handshake {
    /// The client's version of the game, which must be the one in the lobby.
    version: String,
}

/// A room's WebSocket
///
/// Text messages are `ClientMessage` and `ServerMessage`. Binary ones carry the rounds. Watching
/// takes no session.
#[utoipa::path(get, path = "/rooms/{code}/socket", params(Handshake), responses((status = SWITCHING_PROTOCOLS)))]
pub(super) async fn room_socket(
    State(app): State<App>,
    client: Client,
    SocketSession(caller): SocketSession,
    Path(code): Path<String>,
    Query(Handshake { version }): Query<Handshake>,
    upgrade: Upgrade,
) -> Answer<Response> {
    let visit = Visit { errand: Errand::Room(code.to_uppercase()), version, caller };
    open_socket(app, client, upgrade, visit)
}

/// Quick match's WebSocket
///
/// One waits for as long as it is open. It sends `waiting`, and then `matched`.
#[utoipa::path(
    get, path = "/queues/{game}/socket", params(Handshake), security(("session" = [])),
    responses((status = SWITCHING_PROTOCOLS))
)]
pub(super) async fn queue_socket(
    State(app): State<App>,
    client: Client,
    SocketSession(caller): SocketSession,
    Path(game): Path<String>,
    Query(Handshake { version }): Query<Handshake>,
    upgrade: Upgrade,
) -> Answer<Response> {
    asobiba_games::find(&game)?.require_rooms()?;
    let visit = Visit { errand: Errand::Queue(game), version, caller };
    open_socket(app, client, upgrade, visit)
}

fn open_socket(
    app: App,
    client: Client,
    Upgrade(upgrade): Upgrade,
    visit: Visit,
) -> Answer<Response> {
    app.limits.sockets.admit(&client.address)?;
    Ok(live::upgrade(upgrade, async move |mut socket| {
        let end = match app.sockets.admit(Some(client.address)) {
            Some(_slot) => live::serve(&app.lobby, &mut socket, visit).await,
            None => {
                if app.sockets.is_full() {
                    app.store.outages().note();
                }
                metrics::counter!("asobiba_refused_total", "what" => "socket").increment(1);
                Some((CloseReason::Full, "too many sockets are open".into()))
            }
        };
        Box::pin(socket.close(end)).await;
        drop(client);
    }))
}
