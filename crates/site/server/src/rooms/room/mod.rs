//! A room's task, which runs the rounds and publishes the room's state.

mod admission;
mod clients;
mod command;
mod presence;
mod rounds;
mod seating;
#[cfg(test)]
mod tests;

use std::{collections::HashMap, sync::Arc, time::Duration};

use asobiba_api::{CloseReason, Emote, RoomState, ServerMessage};
use asobiba_netplay::{Audience, RoundHost, timing::Millis};
use axum::extract::ws::Message;
use tokio::{
    sync::mpsc,
    time::{Instant, timeout_at},
};

pub(super) use self::{clients::ClientId, command::Command};
use self::{clients::Clients, seating::Seating};
use super::{
    archive::Archive,
    directory::{Directory, Listing},
    socket::text_message,
    spec::{CheckedOptions, RoomSpec},
};
use crate::timeouts::Timeouts;

const MAX_QUEUED_COMMANDS: usize = 64;
/// The shortest time between two messages with the room's state.
const PUBLISH_INTERVAL: Millis = 100;
const EMOTE_INTERVAL: Millis = 1000;
/// A match is called off if the server was frozen for longer than this. Its players have by then
/// been told that it is gone, or would forfeit through no fault of theirs.
const MAX_FREEZE: Duration = Duration::from_secs(10);

pub(super) struct Room {
    seating: Seating,
    clients: Clients,
    timeouts: Timeouts,
    /// The running round, or the last one.
    host: Option<Box<dyn RoundHost>>,
    /// The user who began that round in each seat.
    players: Vec<Option<i64>>,
    /// The seated users who are away because a link between nodes broke.
    behind_broken_link: Vec<i64>,
    /// The key of each seated user's latest session. It lets them return while the database is
    /// down.
    sessions: HashMap<i64, String>,
    round: u32,
    next_round_at: Option<Millis>,
    /// When the last round's result stops being shown. It is `None` while a round runs.
    shown_until: Option<Millis>,
    /// The room's clock, which starts when the room opens.
    now: Millis,
    /// When each seat last had a socket.
    seen_at: Vec<Millis>,
    /// When the room last had no socket at all.
    empty_at: Millis,
    may_emote_at: Vec<Millis>,
    may_publish_at: Millis,
    is_published: bool,
    listing: Arc<Listing>,
    directory: Arc<Directory>,
    commands: mpsc::WeakSender<Command>,
    archive: Archive,
}

impl Room {
    /// Starts a room's task. Returns `None` if the node is full or the code is taken.
    pub(super) fn open(
        code: String,
        spec: RoomSpec,
        timeouts: Timeouts,
        directory: Arc<Directory>,
        archive: Archive,
    ) -> Option<RoomState> {
        let (commands, inbox) = mpsc::channel(MAX_QUEUED_COMMANDS);
        let weak = commands.downgrade();
        let seating = Seating::new(code, spec);
        let state = seating.state.clone();
        let listing = Arc::new(Listing { state: state.clone(), users: seating.users.clone() });
        if !directory.add(seating.options.game(), commands, listing.clone()) {
            return None;
        }
        let room = Self {
            seating,
            clients: Clients::default(),
            timeouts,
            host: None,
            players: Vec::new(),
            behind_broken_link: Vec::new(),
            sessions: HashMap::new(),
            round: 0,
            next_round_at: None,
            shown_until: Some(0),
            now: 0,
            seen_at: Vec::new(),
            empty_at: 0,
            may_emote_at: Vec::new(),
            may_publish_at: 0,
            is_published: true,
            listing,
            commands: weak,
            directory,
            archive,
        };
        tokio::spawn(room.run(inbox));
        Some(state)
    }

    async fn run(mut self, mut inbox: mpsc::Receiver<Command>) {
        let opened = Instant::now();
        while self.stays_open() {
            let command = timeout_at(opened + self.real_time(self.wake_at()), inbox.recv()).await;
            let before = self.now;
            self.now = (opened.elapsed() * self.timeouts.room_speed).as_millis() as Millis;
            if self.seating.is_playing() && self.real_time(self.now - before) > MAX_FREEZE {
                return tracing::warn!("the server was frozen, so a match is called off");
            }
            match command {
                Ok(Some(command)) => self.handle(command),
                Ok(None) => return,
                Err(_) => {
                    if let Some(host) = &mut self.host {
                        host.tick(self.now);
                    }
                }
            }
            self.update_presence();
            self.advance_match();
            self.start_cpu_move();
            self.publish();
            self.relay();
        }
    }

    /// While the server drains, a room stays open only until its last round has been shown and
    /// stored.
    fn stays_open(&self) -> bool {
        let is_used =
            !self.clients.is_empty() || !self.seating.is_empty() || self.seating.is_playing();
        let is_busy = || {
            let mut rounds = self.seating.state.rounds.iter();
            self.shown_until.is_none_or(|until| self.now < until)
                || rounds.any(|round| round.record.is_none() && !round.is_delayed)
        };
        is_used && !self.directory.is_closing() && (!self.directory.is_draining() || is_busy())
    }

    /// Converts a time on the room's clock to real time.
    fn real_time(&self, time: Millis) -> Duration {
        Duration::from_millis(time) / self.timeouts.room_speed
    }

    fn wake_at(&self) -> Millis {
        let publish_at = (!self.is_published).then_some(self.may_publish_at);
        let pause_end = self.shown_until.filter(|&until| until > self.now);
        let times = [self.host.as_ref().and_then(|host| host.wake_at()), pause_end, publish_at];
        let next_tick = self.now + self.timeouts.tick * Millis::from(self.timeouts.room_speed);
        times.into_iter().flatten().fold(next_tick, Millis::min)
    }

    fn handle(&mut self, command: Command) {
        match command {
            Command::Join { client, session, outbox } => self.admit(client, session, outbox),
            Command::Disconnect { client, is_link_broken } => {
                let seat = self.clients.seat_of(client).filter(|_| is_link_broken);
                if let Some(user) = seat.and_then(|seat| self.seating.users[seat]) {
                    self.behind_broken_link.push(user);
                }
                self.clients.remove(client);
            }
            Command::Wake => {}
            Command::Stored { round, saved } => self.seating.record_stored(round, saved),
            Command::CpuMove { round, result } => {
                let result = result.expect("a CPU does not panic");
                if round == self.round
                    && let Some(host) = &mut self.host
                {
                    host.conclude(&result, self.now);
                }
            }
            Command::Ready { client, .. } if !self.clients.contains(client) => {}
            Command::Ready { client, player, scores, options } => {
                match self.seating.options.check_player_options(&options) {
                    Ok(options) => {
                        if let Some(seat) = self.seating.ready(player, scores, options) {
                            self.seat(client, seat);
                        }
                    }
                    Err(error) => self.clients.disconnect(client, CloseReason::Illegal, error),
                }
            }
            Command::Configure { client, options } => {
                match CheckedOptions::new(self.seating.options.game(), *options) {
                    Ok(options) => {
                        self.if_seated(client, |room, seat| room.configure(seat, options))
                    }
                    Err(error) => self.clients.disconnect(client, CloseReason::Illegal, error),
                }
            }
            Command::Emote { client, emote } => {
                self.if_seated(client, |room, seat| room.emote(seat, emote))
            }
            Command::Leave { client } => self.if_seated(client, Self::leave),
            Command::Play { client, message } => self.if_seated(client, |room, seat| {
                if let Some(Err(violation)) =
                    room.host.as_mut().map(|h| h.receive(seat, &message, room.now))
                {
                    room.clients.disconnect(client, CloseReason::Illegal, violation);
                }
            }),
        }
    }

    /// Ignores a client without a seat. That is no fault, since it may have lost its seat while its
    /// message was on the way.
    fn if_seated(&mut self, client: ClientId, act: impl FnOnce(&mut Self, usize)) {
        if let Some(seat) = self.clients.seat_of(client) {
            act(self, seat);
        }
    }

    fn configure(&mut self, seat: usize, options: CheckedOptions) {
        let before = self.seating.users.clone();
        self.seating.configure(seat, options);
        self.clients.reseat(|seat| self.seating.seat_of(before[seat]?));
    }

    fn audiences(&self) -> impl Iterator<Item = Audience> + use<> {
        Audience::all(self.seating.users.len())
    }

    fn emote(&mut self, seat: usize, emote: Emote) {
        self.may_emote_at.resize(self.seating.users.len(), 0);
        if self.may_emote_at[seat] <= self.now {
            self.may_emote_at[seat] = self.now + EMOTE_INTERVAL;
            let message = text_message(&ServerMessage::Emote { seat, emote });
            for audience in self.audiences() {
                self.clients.send(audience, &message);
            }
        }
    }

    fn state_for(&self, seat: Option<usize>) -> Message {
        text_message(&ServerMessage::Room { room: Box::new(self.seating.state.clone()), seat })
    }

    fn publish(&mut self) {
        let Seating { state, users, .. } = &self.seating;
        if (&self.listing.state, &self.listing.users) != (state, users) {
            self.listing = Arc::new(Listing { state: state.clone(), users: users.clone() });
            self.directory.update(self.listing.clone());
            self.is_published = false;
        }
        if !self.is_published && self.may_publish_at <= self.now {
            self.is_published = true;
            self.may_publish_at = self.now + PUBLISH_INTERVAL;
            for audience in self.audiences() {
                self.clients.send(audience, &self.state_for(audience.seat()));
            }
        }
    }

    fn relay(&mut self) {
        for (audience, message) in self.host.iter_mut().flat_map(|host| host.take_messages()) {
            self.clients.send(audience, &Message::binary(message));
        }
    }
}

/// This also runs after a panic, so a panic ends only its own room.
impl Drop for Room {
    fn drop(&mut self) {
        self.directory.remove(&self.seating.state.code);
        if std::thread::panicking() {
            metrics::counter!("asobiba_room_panics_total").increment(1);
            tracing::error!(game = self.seating.state.game, "a room has failed, and is closed");
        }
        if self.directory.is_draining() && self.shown_until.is_some() {
            self.clients.disconnect_all(CloseReason::Restarting, "the server is restarting");
        } else {
            self.clients.disconnect_all(CloseReason::Interrupted, "the server has ended the room");
        }
    }
}
