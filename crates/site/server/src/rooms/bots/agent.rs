//! A bot's agent, which takes it from room to room, and passes on its turns and moves.

use std::{convert::Infallible, future::pending, sync::Arc, time::Duration};

use asobiba_api::{BotRequest, ClientMessage, CloseReason, OnlineBot, ProblemCode, ServerMessage};
use asobiba_games::{Game, find};
use axum::extract::ws::Message;
use serde::Deserialize;
use tokio::{
    sync::watch,
    time::{Instant, sleep, sleep_until},
};

use super::{
    Bot, Purpose,
    stay::{Stay, Step},
    visit::Visit,
};
use crate::{
    http::quota,
    rooms::{
        Lobby,
        calls::Call,
        socket::{CloseCause, Socket, close_cause, no_such_room, text_message},
        socket_request::{Destination, SocketRequest},
    },
};

/// A bot's account is read again after this many ticks.
const TICKS_PER_CHECK: u64 = 5;

/// Serves a bot until its socket closes, it is replaced, or its token stops working.
pub(super) async fn serve(lobby: Arc<Lobby>, socket: &mut Socket, bot: Bot) -> CloseCause {
    socket.limit_to(quota(100, 20));
    let entry = watch::Sender::new(OnlineBot {
        name: bot.user.name.clone(),
        game: bot.game.info.name.into(),
        rating: None,
        is_on_ladder: bot.purpose == Purpose::ChallengesAndLadder,
        is_busy: false,
    });
    let calls = lobby.calls.subscribe();
    let mut agent = Agent { lobby: &lobby, bot: &bot, socket, calls, answer_by: None };
    let play = async {
        if let Purpose::Room(code) = &bot.purpose {
            return agent.stay_in(code).await;
        }
        lobby.bots.add(bot.user.id, &entry, bot.purpose != Purpose::Events);
        tokio::select! {
            result = agent.answer_calls(&entry) => result,
            () = entry.closed() => Err(close_cause(CloseReason::Replaced, "the bot has connected again")),
        }
    };
    tokio::select! {
        Err(cause) = play => cause,
        cause = watch_account(&lobby, &bot, &entry) => cause,
    }
}

/// Keeps the bot's entry up to date, and returns once its token no longer works.
async fn watch_account(lobby: &Lobby, bot: &Bot, entry: &watch::Sender<OnlineBot>) -> CloseCause {
    loop {
        match lobby.store.user_by_session_key(&bot.session.session_key).await {
            Ok(Some(user)) => entry.send_modify(|entry| entry.name = user.name),
            Ok(None) => {
                return close_cause(
                    CloseReason::NotLoggedIn,
                    "the token was revoked, or the bot banned",
                );
            }
            // Games go on while the database is down.
            Err(_) => {}
        }
        if let Ok(rating) = lobby.store.rating(bot.user.id, bot.game.info.name).await {
            entry.send_modify(|entry| entry.rating = rating);
        }
        sleep(Duration::from_millis(TICKS_PER_CHECK * lobby.timeouts.tick)).await;
    }
}

struct Agent<'a> {
    lobby: &'a Arc<Lobby>,
    bot: &'a Bot,
    socket: &'a mut Socket,
    calls: watch::Receiver<Vec<Call>>,
    /// When the bot is dropped, unless it has sent something since its last turn.
    answer_by: Option<Instant>,
}

/// What wakes an agent, apart from its bot.
enum Event {
    Message(Box<ServerMessage>),
    VisitClosed,
    /// The calls have been gathered again.
    Tick,
}

/// The part of a round's message that the agent reads. It drops those that are for spectators.
#[derive(Deserialize)]
struct RoundMessage {
    r#type: Kind,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "camelCase")]
enum Kind {
    Turn,
    Accepted,
    Refused,
}

impl Agent<'_> {
    /// Only the socket's closing ends this.
    async fn answer_calls(
        &mut self,
        entry: &watch::Sender<OnlineBot>,
    ) -> Result<Infallible, CloseCause> {
        loop {
            self.socket.send(text_message(&ServerMessage::Waiting)).await?;
            entry.send_modify(|entry| entry.is_busy = false);
            let code = self.wait_for_call().await?;
            entry.send_modify(|entry| entry.is_busy = true);
            self.visit_room(&code).await?;
        }
    }

    async fn stay_in(&mut self, code: &str) -> Result<Infallible, CloseCause> {
        loop {
            match self.visit_room(code).await? {
                Some((CloseReason::GameChanged, _)) => {}
                cause => return Err(cause),
            }
        }
    }

    /// Returns the code of the most urgent call. After a rest, it waits on the ladder too.
    async fn wait_for_call(&mut self) -> Result<String, CloseCause> {
        let rested_at = after(self.lobby.timeouts.ladder_rest);
        let mut ladder = None;
        // The last call may still name the room that the bot has just left.
        self.calls.mark_unchanged();
        loop {
            match self.next_event(ladder.as_mut()).await? {
                Event::Message(message) => {
                    if let ServerMessage::Matched { code } = *message {
                        return Ok(code);
                    }
                }
                Event::VisitClosed => ladder = None,
                Event::Tick => {
                    if let Some(code) = self.call_except(None) {
                        return Ok(code);
                    }
                    if self.lobby.is_draining() {
                        return Err(close_cause(
                            CloseReason::Restarting,
                            "the server is restarting",
                        ));
                    }
                    let is_due = self.bot.purpose == Purpose::ChallengesAndLadder
                        && rested_at <= Instant::now();
                    if is_due && ladder.is_none() {
                        let queue = Destination::Queue(self.bot.game.info.name.into());
                        ladder = Some(self.visit(queue, self.bot.game));
                    }
                }
            }
        }
    }

    fn call_except(&self, room: Option<&str>) -> Option<String> {
        let Bot { user, game, .. } = self.bot;
        let calls = self.calls.borrow();
        let own = calls.iter().filter(|call| call.user == user.id && call.game == game.info.name);
        Some(
            own.filter(|call| Some(&*call.code) != room)
                .min_by_key(|call| &call.reason)?
                .code
                .clone(),
        )
    }

    fn visit(&self, destination: Destination, game: &Game) -> Visit {
        let (version, session) = (game.info.version(), Some(self.bot.session.clone()));
        Visit::open(self.lobby.clone(), SocketRequest { destination, version, session })
    }

    /// Plays in a room until the bot is done there, and returns why it is. An error is the socket's.
    async fn visit_room(&mut self, code: &str) -> Result<CloseCause, CloseCause> {
        let room_game = match self.lobby.state_of(code).await {
            Ok(room) => find(&room.game).map_err(|_| None)?,
            Err(error) if error.code() == ProblemCode::NotFound => return Ok(no_such_room()),
            Err(_) => return Ok(None),
        };
        let [theirs, own] = [room_game, self.bot.game].map(|game| &game.info);
        if theirs.kind != own.kind {
            let detail = format!("the room plays {}, and the bot {}", theirs.name, own.name);
            return Ok(close_cause(CloseReason::NoSeat, detail));
        }
        let mut visit = self.visit(Destination::Room(code.into()), room_game);
        let mut stay = Stay::new(!matches!(self.bot.purpose, Purpose::Room(_)));
        loop {
            let step = match self.next_event(Some(&mut visit)).await? {
                Event::Message(message) => {
                    if let ServerMessage::Room { seat: Some(_), .. } = *message {
                        self.socket.send(text_message(&message)).await?;
                    }
                    stay.after(&message, after(self.lobby.timeouts.bot_patience))
                }
                Event::VisitClosed => return Ok(None),
                Event::Tick => stay.at_tick(self.call_except(Some(code)).is_some()),
            };
            match step {
                Step::Wait => {}
                Step::GetReady(scores) => {
                    let (game, seat_options) =
                        (Some(self.bot.game.info.name.into()), Default::default());
                    visit.request(&ClientMessage::Ready { scores, game, seat_options });
                }
                Step::Leave(cause @ Some((CloseReason::Replaced, _))) => return Err(cause),
                Step::Leave(cause) => {
                    visit.request(&ClientMessage::Leave);
                    return Ok(cause);
                }
            }
        }
    }

    /// Passes turns and moves between the bot and its visit, until something else happens.
    async fn next_event(&mut self, mut visit: Option<&mut Visit>) -> Result<Event, CloseCause> {
        loop {
            let from_visit = async {
                match &mut visit {
                    Some(visit) => visit.receive().await,
                    None => pending().await,
                }
            };
            tokio::select! {
                biased;
                message = from_visit => match message {
                    Some(Message::Binary(bytes)) => self.pass_on(&bytes).await?,
                    Some(message) => {
                        if let Ok(message) = serde_json::from_slice(&message.into_data()) {
                            return Ok(Event::Message(message));
                        }
                    }
                    None => return Ok(Event::VisitClosed),
                },
                message = self.socket.receive() => {
                    let bytes = message?.into_data();
                    serde_json::from_slice::<BotRequest>(&bytes).map_err(|error| {
                        close_cause(CloseReason::Illegal, format!("{:.200}", format!("a bot sends only moves: {error}")))
                    })?;
                    self.answer_by = None;
                    visit.iter().for_each(|visit| visit.send(Message::Binary(bytes.clone())));
                }
                () = sleep_until(self.answer_by.unwrap_or_else(Instant::now)), if self.answer_by.is_some() => {
                    let seconds = self.lobby.timeouts.bot_silence / 1000;
                    return Err(close_cause(CloseReason::Stalled, format!("no answer came for {seconds} s")));
                }
                _ = self.calls.changed() => return Ok(Event::Tick),
            }
        }
    }

    async fn pass_on(&mut self, bytes: &[u8]) -> Result<(), CloseCause> {
        let Ok(RoundMessage { r#type }) = serde_json::from_slice(bytes) else { return Ok(()) };
        if r#type == Kind::Turn {
            self.answer_by.get_or_insert(after(self.lobby.timeouts.bot_silence));
        }
        self.socket.send(Message::text(&*String::from_utf8_lossy(bytes))).await
    }
}

fn after(millis: u64) -> Instant {
    Instant::now() + Duration::from_millis(millis)
}
