//! What a socket's task does on its room's node: it carries messages, and does all the waiting.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use asobiba_api::{ClientMessage, CloseReason};
use asobiba_games::Game;
use axum::extract::ws::Message;
use serde::{Deserialize, Serialize};

use super::{
    Lobby, Occupant,
    room::Command,
    socket::{End, Line, because, outbox},
};

static VISITORS: AtomicU64 = AtomicU64::new(0);

#[derive(Serialize, Deserialize)]
pub(crate) struct Visit {
    pub(crate) errand: Errand,
    /// The client's, of the game.
    pub(crate) version: String,
    pub(crate) caller: Option<Caller>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Errand {
    /// By its code, in capitals.
    Room(String),
    /// By its game.
    Queue(String),
}

/// It may cross the bus, so it has the session's key and not its token.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Caller {
    /// `None` if the session has ended, or if the database could not be asked.
    pub(crate) user: Option<i64>,
    #[serde(default)]
    pub(crate) has_ended: bool,
    pub(crate) session_key: String,
}

impl Visit {
    pub(super) async fn pay(&self, lobby: &Arc<Lobby>, line: &mut impl Line) -> End {
        let visit = match &self.errand {
            Errand::Room(code) => self.stay(lobby, line, code).await,
            Errand::Queue(game) => Box::pin(self.wait(lobby, line, game)).await,
        };
        visit.unwrap_or_else(|end| end)
    }

    async fn stay(&self, lobby: &Lobby, line: &mut impl Line, code: &str) -> Result<End, End> {
        let gone = || because(CloseReason::NoSuchRoom, "the room has closed, or never was");
        let (game, room) = lobby.rooms.find(code).ok_or_else(gone)?;
        self.check_version(game)?;
        let (visitor, (outbox, mut outgoing)) =
            (VISITORS.fetch_add(1, Ordering::Relaxed), outbox());
        let caller = self.caller.clone();
        room.send(Command::Join { visitor, caller, outbox }).await.map_err(|_| gone())?;
        let end = loop {
            let command = match line.exchange(&mut outgoing).await {
                Ok(Message::Text(text)) => match serde_json::from_str(&text) {
                    Ok(ClientMessage::Ready { scores, seat_options }) => {
                        // Boxed, or each idle socket would have space for a query.
                        match Box::pin(self.occupant(lobby, game)).await {
                            Ok(occupant) => {
                                let options = seat_options.into();
                                Command::Ready { visitor, occupant, scores, options }
                            }
                            Err(end) => break end,
                        }
                    }
                    Ok(ClientMessage::Configure { options }) => {
                        Command::Configure { visitor, options: options.into() }
                    }
                    Ok(ClientMessage::Emote { emote }) => Command::Emote { visitor, emote },
                    Ok(ClientMessage::Leave) => Command::Leave { visitor },
                    Err(error) => break because(CloseReason::Illegal, error),
                },
                Ok(message) => Command::Play { visitor, message: message.into_data() },
                Err(end) => break end,
            };
            // If the room has closed, its farewell is still to be passed on.
            _ = room.send(command).await;
        };
        _ = room.send(Command::Part { visitor, is_severed: line.is_severed() }).await;
        Ok(end)
    }

    async fn wait(&self, lobby: &Arc<Lobby>, line: &mut impl Line, game: &str) -> Result<End, End> {
        let game = asobiba_games::find(game).map_err(|_| None)?;
        self.check_version(game)?;
        let (outbox, mut outgoing) = outbox();
        lobby.enqueue(game, self.occupant(lobby, game).await?, outbox).await;
        line.exchange(&mut outgoing).await?;
        Ok(because(CloseReason::Illegal, "a queue takes no messages"))
    }

    fn check_version(&self, game: &Game) -> Result<(), End> {
        match game.info.version() {
            ours if ours == self.version => Ok(()),
            ours => Err(because(CloseReason::Stale, format!("the version is {ours}"))),
        }
    }

    /// Asks the database anew, so that a ban or a log-out holds from the next match on.
    async fn occupant(&self, lobby: &Lobby, game: &Game) -> Result<Occupant, End> {
        let no_session = || because(CloseReason::NotLoggedIn, "playing takes a session");
        let key = &self.caller.as_ref().ok_or_else(no_session)?.session_key;
        let user = lobby.store.user_by_session_key(key).await.map_err(|_| None)?;
        let user = user.ok_or_else(no_session)?;
        let rating = lobby.store.rating(user.id, game.info.name).await.map_err(|_| None)?;
        Ok(Occupant { user, rating })
    }
}
