//! The sockets of bots. Their doc comments are part of the OpenAPI description.
//!
//! A bot only answers turns. Its agent on the server does all else that a player's page would: it
//! enters rooms and queues as a client of its own, gets ready, and leaves.

mod agent;
mod online;
mod stay;
mod visit;

use std::sync::Arc;

use asobiba_api::{ProblemCode, User};
use asobiba_games::Game;
use axum::{extract::State, response::Response};
use serde::Deserialize;
use utoipa::IntoParams;

pub(super) use self::online::OnlineBots;
use super::Rooms;
use crate::{
    accounts::{Session, SocketSession},
    http::{ApiError, ApiResult, ClientInfo, Path, Query, Upgrade},
};

#[derive(Deserialize, IntoParams)]
pub(crate) struct BotGame {
    /// The game that the bot plays: `puyo`, `stacker` or `sevens`.
    pub(crate) game: String,
}

#[derive(Deserialize, IntoParams)]
pub(super) struct Ladder {
    /// Between challenges, it plays rated matches against other bots.
    ladder: Option<bool>,
}

/// What a bot has connected for.
#[derive(PartialEq)]
pub(crate) enum Purpose {
    /// It also goes to the matches of any event that it has joined.
    Challenges,
    ChallengesAndLadder,
    /// It takes no challenge, which could make it miss a match.
    Events,
    Room(String),
}

pub(crate) struct Bot {
    user: User,
    session: SocketSession,
    game: &'static Game,
    purpose: Purpose,
}

impl Bot {
    pub(crate) fn new(session: &Session, game: &BotGame, purpose: Purpose) -> ApiResult<Self> {
        let (user, session) = session.require_bot()?;
        let game = asobiba_games::find(&game.game)?;
        game.require_rooms().map_err(ApiError::bad_request)?;
        Ok(Self { user, session, game, purpose })
    }
}

impl Rooms {
    pub(crate) fn serve_bot(
        self: Arc<Self>,
        client: ClientInfo,
        upgrade: Upgrade,
        bot: Bot,
    ) -> ApiResult<Response> {
        let lobby = self.lobby.clone();
        // While the server drains, a bot is let in only to finish its round.
        if lobby.is_draining()
            && !matches!(bot.purpose, Purpose::Room(_))
            && !lobby.is_calling(bot.user.id)
        {
            return Err(ApiError::new(ProblemCode::Busy, "the server is restarting"));
        }
        self.open_socket(client, upgrade, move |socket| Box::pin(agent::serve(lobby, socket, bot)))
    }
}

/// A bot's WebSocket
///
/// Its messages are `BotMessage` and `BotRequest`, as text. The bot accepts every challenge, one at a
/// time. A newer socket of the same bot and game replaces this one, and takes over its match.
#[utoipa::path(
    get, path = "/bots/socket", params(BotGame, Ladder), security(("bot" = [])),
    responses((status = SWITCHING_PROTOCOLS))
)]
pub(super) async fn waiting_socket(
    State(rooms): State<Arc<Rooms>>,
    client: ClientInfo,
    session: Session,
    Query(game): Query<BotGame>,
    Query(Ladder { ladder }): Query<Ladder>,
    upgrade: Upgrade,
) -> ApiResult<Response> {
    let purpose =
        if ladder == Some(true) { Purpose::ChallengesAndLadder } else { Purpose::Challenges };
    rooms.serve_bot(client, upgrade, Bot::new(&session, &game, purpose)?)
}

/// A bot's WebSocket, in one room
///
/// The bot sits down and gets ready, and plays a rematch whenever a person asks for one. The messages
/// are those of `/bots/socket`.
#[utoipa::path(
    get, path = "/rooms/{code}/bot-socket", operation_id = "bot_room_socket", params(BotGame),
    security(("bot" = [])), responses((status = SWITCHING_PROTOCOLS))
)]
pub(super) async fn room_socket(
    State(rooms): State<Arc<Rooms>>,
    client: ClientInfo,
    session: Session,
    Path(code): Path<String>,
    Query(game): Query<BotGame>,
    upgrade: Upgrade,
) -> ApiResult<Response> {
    let bot = Bot::new(&session, &game, Purpose::Room(code.to_uppercase()))?;
    rooms.serve_bot(client, upgrade, bot)
}
