//! A socket's task on the node that owns its room or queue. It turns messages into commands, and does
//! all the waiting for the database, so that the room never waits.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use asobiba_api::{ClientMessage, CloseReason};
use asobiba_games::{Game, find};
use axum::extract::ws::Message;
use serde::{Deserialize, Serialize};

use super::{
    Lobby,
    room::{Arrival, ClientId, Command, Request, SeatChange},
    socket::{CloseCause, Connection, check_version, close_cause, no_such_room, outbox},
    spec::{CheckedOptions, Player},
};
use crate::accounts::SocketSession;

static NEXT_CLIENT_ID: AtomicU64 = AtomicU64::new(0);

/// What a client opened its socket for.
#[derive(Serialize, Deserialize)]
pub(super) struct SocketRequest {
    #[serde(rename = "errand")]
    pub(super) destination: Destination,
    /// The client's version of the game.
    pub(super) version: String,
    #[serde(rename = "caller")]
    pub(super) session: Option<SocketSession>,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Destination {
    /// A room, by its code in capitals.
    Room(String),
    /// A queue of quick match, by its game's name.
    Queue(String),
}

impl SocketRequest {
    /// Serves the connection until it closes.
    pub(super) async fn serve(
        &self,
        lobby: &Arc<Lobby>,
        connection: &mut impl Connection,
    ) -> CloseCause {
        let result = match &self.destination {
            Destination::Room(code) => self.serve_room(lobby, connection, code).await,
            Destination::Queue(game) => Box::pin(self.serve_queue(lobby, connection, game)).await,
        };
        result.unwrap_or_else(|cause| cause)
    }

    async fn serve_room(
        &self,
        lobby: &Lobby,
        connection: &mut impl Connection,
        code: &str,
    ) -> Result<CloseCause, CloseCause> {
        let (game, room) = lobby.rooms.find(code).ok_or_else(no_such_room)?;
        let client = NEXT_CLIENT_ID.fetch_add(1, Ordering::Relaxed);
        let (outbox, mut outgoing) = outbox();
        let arrival =
            Arrival { session: self.session.clone(), version: self.version.clone(), game };
        room.send(Command::Join { client, arrival: arrival.into(), outbox })
            .await
            .map_err(|_| no_such_room())?;
        let cause = loop {
            let command = match connection.exchange(&mut outgoing).await {
                Ok(message) => self.command(lobby, game, client, message).await,
                Err(cause) => Err(cause),
            };
            match command {
                // If the room has closed, the loop goes on, to pass on its closing message.
                Ok(command) => _ = room.send(command).await,
                Err(cause) => break cause,
            }
        };
        _ = room
            .send(Command::Disconnect { client, is_link_broken: connection.is_link_broken() })
            .await;
        Ok(cause)
    }

    async fn command(
        &self,
        lobby: &Lobby,
        game: &Game,
        client: ClientId,
        message: Message,
    ) -> Result<Command, CloseCause> {
        let Message::Text(text) = message else {
            return Ok(Command::Play { client, message: message.into_data() });
        };
        let message = serde_json::from_str(&text)
            .map_err(|error| close_cause(CloseReason::Illegal, error))?;
        let sit = async |picked: Option<String>, options, scores| {
            let rated_game = picked.as_deref().and_then(|name| find(name).ok()).unwrap_or(game);
            // The future is boxed, or each idle socket would reserve the memory of a query.
            let player = Box::pin(self.player(lobby, rated_game)).await?;
            Ok::<_, CloseCause>(Request::Sit { player, game: picked, options, scores })
        };
        let change = Request::ChangeSeat;
        let request = match message {
            ClientMessage::Ready { scores, game, seat_options } => {
                Box::pin(sit(game, seat_options, Some(scores))).await?
            }
            ClientMessage::Sit { game, seat_options } => {
                Box::pin(sit(game, seat_options, None)).await?
            }
            ClientMessage::Configure { options } => Request::Configure(options),
            ClientMessage::ChangeGame { game } => Request::ChangeGame(game),
            ClientMessage::SetCpu { seat, level, game } => {
                change(SeatChange::Cpu { seat, level, game })
            }
            ClientMessage::SetTeam { seat, team } => change(SeatChange::Team { seat, team }),
            ClientMessage::SetHandicap { seat, handicap } => {
                change(SeatChange::Handicap { seat, handicap })
            }
            ClientMessage::ClearSeat { seat } => Request::ClearSeat(seat),
            ClientMessage::Remove { seat } => Request::Remove(seat),
            ClientMessage::Lock { is_locked } => Request::Lock(is_locked),
            ClientMessage::Emote { emote } => Request::Emote(emote),
            ClientMessage::Leave => Request::Leave,
        };
        Ok(Command::Request { client, request: request.into() })
    }

    async fn serve_queue(
        &self,
        lobby: &Arc<Lobby>,
        connection: &mut impl Connection,
        game: &str,
    ) -> Result<CloseCause, CloseCause> {
        let game = find(game).map_err(|_| None)?;
        check_version(game, &self.version).map_err(Some)?;
        let options = CheckedOptions::for_quick_match(game).ok_or(None)?;
        let (outbox, mut outgoing) = outbox();
        lobby.enqueue(options, self.player(lobby, game).await?, outbox).await;
        connection.exchange(&mut outgoing).await?;
        Ok(close_cause(CloseReason::Illegal, "a queue takes no messages"))
    }

    /// Reads the session again, so that a ban or a log-out takes effect from the next match on.
    async fn player(&self, lobby: &Lobby, game: &Game) -> Result<Player, CloseCause> {
        let no_session = || close_cause(CloseReason::NotLoggedIn, "playing takes a session");
        let key = &self.session.as_ref().ok_or_else(no_session)?.session_key;
        let user = lobby.store.user_by_session_key(key).await.map_err(|_| None)?;
        let user = user.ok_or_else(no_session)?;
        let rating = lobby.store.rating(user.id, game.info.name).await.map_err(|_| None)?;
        Ok(Player { user, rating })
    }
}
