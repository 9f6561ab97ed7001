//! The lobby, rooms, and the doors to their sockets.

use asobiba_api::{Lobby, NewRoom, RoomState};
use axum::{
    Json,
    extract::{State, WebSocketUpgrade},
    response::Response,
};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::{
    app::App,
    extract::{Address, Path, Payload, Query},
    live::{self, Occupant},
    problem::{Answer, Refusal},
    session::Session,
};

/// Who is waiting and playing
#[utoipa::path(get, path = "/lobby", responses((status = OK, body = Lobby)))]
pub(super) async fn lobby(State(app): State<App>, session: Session) -> Json<Lobby> {
    Json(app.lobby.describe(session.id()))
}

/// Open a private room, and take its first seat
#[utoipa::path(
    post, path = "/rooms", request_body = NewRoom, security(("session" = [])),
    responses((status = OK, body = RoomState))
)]
pub(super) async fn open_room(
    State(app): State<App>,
    session: Session,
    Payload(NewRoom { game, options }): Payload<NewRoom>,
) -> Answer<Json<RoomState>> {
    let (user, game) = (session.anyone()?.clone(), asobiba_games::find(&game)?);
    let options = live::check_options(game, options).map_err(Refusal::bad_request)?;
    app.limits.rooms.admit(&user.id)?;
    let rating = app.store.rating(user.id, game.name()).await?;
    Ok(Json(app.lobby.open_private(game, options, Occupant { user, rating })?))
}

/// A room
///
/// The code may be in either case.
#[utoipa::path(get, path = "/rooms/{code}", responses((status = OK, body = RoomState)))]
pub(super) async fn room(
    State(app): State<App>,
    Path(code): Path<String>,
) -> Answer<Json<RoomState>> {
    app.lobby.state_of(&code).map(Json).ok_or_else(|| Refusal::not_found("room"))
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
    address: Address,
    session: Session,
    Path(code): Path<String>,
    Query(Handshake { version }): Query<Handshake>,
    upgrade: WebSocketUpgrade,
) -> Answer<Response> {
    app.limits.sockets.admit(&address)?;
    Ok(live::upgrade(upgrade, async move |mut socket| {
        let end = live::visit_room(&app, &mut socket, session, &code, &version).await;
        socket.close(end).await;
    }))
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
    address: Address,
    session: Session,
    Path(game): Path<String>,
    Query(Handshake { version }): Query<Handshake>,
    upgrade: WebSocketUpgrade,
) -> Answer<Response> {
    app.limits.sockets.admit(&address)?;
    let game = asobiba_games::find(&game)?;
    game.rules(&serde_json::Value::Null)?;
    Ok(live::upgrade(upgrade, async move |mut socket| {
        let end = live::wait_in_queue(&app, &mut socket, session, game, &version).await;
        socket.close(end).await;
    }))
}
