//! The routes of rooms. Their doc comments are part of the OpenAPI description.

use std::sync::Arc;

use asobiba_api::{CloseReason, Lobby, NewRoom, RoomOutcome, RoomState};
use axum::{
    Json,
    extract::{FromRequestParts, State},
    http::request::Parts,
    response::Response,
};
use futures_util::future::BoxFuture;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    Rooms, bots, challenges, relay,
    socket::{self, CloseCause, Socket},
    socket_request::{Destination, SocketRequest},
    spec::{CheckedOptions, Player, RoomSpec},
};
use crate::{
    accounts::{Session, SocketSession},
    cluster::Owner,
    http::{ApiError, ApiResult, ClientInfo, ClientIp, JsonBody, Path, Query, Upgrade},
};

/// A proxy sets this header if it tries its next node after a 404. That costs far less than relaying.
const TRIES_NEXT_NODE: &str = "x-tries-next-node";

pub(crate) fn routes(rooms: Arc<Rooms>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(routes!(lobby))
        .routes(routes!(open_room))
        .routes(routes!(room))
        .routes(routes!(room_outcome))
        .routes(routes!(room_socket))
        .routes(routes!(queue_socket))
        .routes(routes!(challenges::online_players))
        .routes(routes!(challenges::challenges, challenges::challenge))
        .routes(routes!(challenges::decline))
        .routes(routes!(bots::waiting_socket))
        .routes(routes!(bots::room_socket))
        .with_state(rooms)
}

/// Who is waiting and playing
#[utoipa::path(get, path = "/lobby", responses((status = OK, body = Lobby)))]
async fn lobby(State(rooms): State<Arc<Rooms>>, session: Session) -> Json<Lobby> {
    Json(rooms.lobby.describe(session.user_id()).await)
}

/// Refuses a request for a room while the site is full. It comes before the session, so that the answer
/// does not wait for a busy database, or add to its work.
pub(super) struct Vacancy;

impl FromRequestParts<Arc<Rooms>> for Vacancy {
    type Rejection = ApiError;

    async fn from_request_parts(_: &mut Parts, rooms: &Arc<Rooms>) -> ApiResult<Self> {
        rooms.lobby.check_vacancy().map(|()| Self)
    }
}

/// Open a private room, and take its first seat
#[utoipa::path(
    post, path = "/rooms", request_body = NewRoom, security(("session" = [])),
    responses((status = OK, body = RoomState))
)]
async fn open_room(
    State(rooms): State<Arc<Rooms>>,
    _: Vacancy,
    ip: ClientIp,
    session: Session,
    JsonBody(new): JsonBody<NewRoom>,
) -> ApiResult<Json<RoomState>> {
    let spec = rooms.admit_new_room(ip, &session, new).await?;
    Ok(Json(rooms.lobby.open(spec).await?))
}

/// A room
///
/// The code may be in either case.
#[utoipa::path(get, path = "/rooms/{code}", responses((status = OK, body = RoomState)))]
async fn room(
    State(rooms): State<Arc<Rooms>>,
    Path(code): Path<String>,
) -> ApiResult<Json<RoomState>> {
    rooms.lobby.state_of(&code).await.map(Json)
}

/// How one's last round in a room, and its match, ended
///
/// For a day after it, even if the room has closed. It is `null` if one has finished none there.
#[utoipa::path(
    get, path = "/rooms/{code}/outcome", security(("session" = [])),
    responses((status = OK, body = Option<RoomOutcome>))
)]
async fn room_outcome(
    State(rooms): State<Arc<Rooms>>,
    session: Session,
    Path(code): Path<String>,
) -> ApiResult<Json<Option<RoomOutcome>>> {
    Ok(Json(rooms.store.outcome(&code.to_uppercase(), session.require_user()?.id).await?))
}

#[derive(Deserialize, IntoParams)]
struct Handshake {
    /// The client's version of the game, which must be the one in the lobby.
    version: String,
}

/// Turns a socket away from another node's room, if its proxy will try the next node. It comes before
/// the session, which takes seconds to read while the database is down.
struct RightNode;

impl FromRequestParts<Arc<Rooms>> for RightNode {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, rooms: &Arc<Rooms>) -> ApiResult<Self> {
        let Path(code) = Path::<String>::from_request_parts(parts, rooms).await?;
        let room = Destination::Room(code.to_uppercase());
        if parts.headers.contains_key(TRIES_NEXT_NODE)
            && let Ok(Owner::Peer(_)) = rooms.lobby.owner_of(&room).await
        {
            return Err(ApiError::not_found("room on this node"));
        }
        Ok(Self)
    }
}

/// A room's WebSocket
///
/// Text messages are `ClientMessage` and `ServerMessage`. Binary ones carry the rounds: in Sevens
/// they are `TableRequest` and `TableMessage`. Watching takes no session.
#[utoipa::path(get, path = "/rooms/{code}/socket", params(Handshake), responses((status = SWITCHING_PROTOCOLS)))]
async fn room_socket(
    State(rooms): State<Arc<Rooms>>,
    _: RightNode,
    client: ClientInfo,
    session: Option<SocketSession>,
    Path(code): Path<String>,
    Query(Handshake { version }): Query<Handshake>,
    upgrade: Upgrade,
) -> ApiResult<Response> {
    let request =
        SocketRequest { destination: Destination::Room(code.to_uppercase()), version, session };
    serve_socket(rooms, client, upgrade, request)
}

/// Quick match's WebSocket
///
/// One waits for as long as it is open. It sends `waiting`, and then `matched`. A bot meets
/// only other bots.
#[utoipa::path(
    get, path = "/queues/{game}/socket", params(Handshake), security(("session" = [])),
    responses((status = SWITCHING_PROTOCOLS))
)]
async fn queue_socket(
    State(rooms): State<Arc<Rooms>>,
    client: ClientInfo,
    session: Option<SocketSession>,
    Path(game): Path<String>,
    Query(Handshake { version }): Query<Handshake>,
    upgrade: Upgrade,
) -> ApiResult<Response> {
    asobiba_games::find(&game)?.require_rooms()?;
    let request = SocketRequest { destination: Destination::Queue(game), version, session };
    serve_socket(rooms, client, upgrade, request)
}

fn serve_socket(
    rooms: Arc<Rooms>,
    client: ClientInfo,
    upgrade: Upgrade,
    request: SocketRequest,
) -> ApiResult<Response> {
    let lobby = rooms.lobby.clone();
    rooms.open_socket(client, upgrade, move |socket| {
        Box::pin(async move { relay::serve(&lobby, socket, request).await })
    })
}

impl Rooms {
    /// Checks and counts a request for a private room, and returns it with the asker seated.
    pub(super) async fn admit_new_room(
        &self,
        ip: ClientIp,
        session: &Session,
        NewRoom { game, options }: NewRoom,
    ) -> ApiResult<RoomSpec> {
        let user = session.require_user()?.clone();
        let game = asobiba_games::find(&game)?;
        let options = CheckedOptions::new(game, options).map_err(ApiError::bad_request)?;
        self.new_rooms_by_user.check(&user.id)?;
        self.new_rooms_by_ip.check(&ip)?;
        let rating = self.store.rating(user.id, game.info.name).await?;
        Ok(RoomSpec::private(options, vec![Player { user, rating }]))
    }

    /// Accepts a WebSocket within the limits that all of the site's sockets share, and lets `serve` run
    /// it.
    pub(crate) fn open_socket(
        self: Arc<Self>,
        client: ClientInfo,
        Upgrade(upgrade): Upgrade,
        serve: impl FnOnce(&mut Socket) -> BoxFuture<'_, CloseCause> + Send + 'static,
    ) -> ApiResult<Response> {
        self.new_sockets.check(&client.ip)?;
        let idle_timeout = self.lobby.socket_idle_timeout();
        Ok(socket::upgrade(upgrade, idle_timeout, async move |mut socket| {
            let cause = match self.open_sockets.try_acquire(Some(client.ip)) {
                Some(_permit) => serve(&mut socket).await,
                None => {
                    if self.open_sockets.is_full() {
                        self.store.outages().record();
                    }
                    metrics::counter!("asobiba_refused_total", "what" => "socket").increment(1);
                    Some((CloseReason::Full, "too many sockets are open".into()))
                }
            };
            Box::pin(socket.close(cause)).await;
            drop(client);
        }))
    }
}
