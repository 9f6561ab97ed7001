//! A room's task: it runs the rounds, and tells everyone what happens.

mod admission;
mod command;
mod presence;
mod rounds;
#[cfg(test)]
mod tests;

use std::{collections::HashMap, sync::Arc, time::Duration};

use asobiba_api::{CloseReason, Emote, RoomOptions, RoomState, ServerMessage};
use asobiba_netplay::{Audience, RoundHost, timing::Millis};
use axum::extract::ws::Message;
use tokio::{
    sync::mpsc,
    time::{Instant, timeout_at},
};

pub(super) use self::command::Command;
use super::{
    archive::Archive,
    audience::Visitors,
    check_options,
    directory::{Directory, Listing},
    socket::text,
    table::Table,
};

const COMMANDS: usize = 64;
/// However much happens, the room's state goes out no more often than this.
const PUBLISH_INTERVAL: Millis = 100;
const EMOTE_INTERVAL: Millis = 1000;
const IDLE_CHECK: Millis = 1000;
/// By then its players have been told that it is gone, or would forfeit through no fault of theirs.
const LONGEST_FREEZE: Millis = 10_000;

pub(super) struct Room {
    table: Table,
    visitors: Visitors,
    /// The running round, or the last one.
    host: Option<Box<dyn RoundHost>>,
    /// Who began it, in each seat.
    players: Vec<Option<i64>>,
    /// The seated users who are away because the way between the nodes broke.
    severed: Vec<i64>,
    /// The key of each seated user's latest session, by which they return while the database is away.
    sessions: HashMap<i64, String>,
    round: u32,
    next_round_at: Option<Millis>,
    /// The last round's result is on show until then. `None` while a round runs.
    shown_until: Option<Millis>,
    /// Since the room opened.
    now: Millis,
    /// When each seat last had a socket.
    seen_at: Vec<Millis>,
    /// When the room last had none.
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
    /// `None` if the directory does not take it.
    pub(super) fn open(
        table: Table,
        directory: Arc<Directory>,
        archive: Archive,
    ) -> Option<RoomState> {
        let (commands, inbox) = mpsc::channel(COMMANDS);
        let (state, weak) = (table.state.clone(), commands.downgrade());
        let listing = Arc::new(Listing { state: state.clone(), users: table.users.clone() });
        if !directory.add(table.game, commands, listing.clone()) {
            return None;
        }
        let room = Self {
            table,
            visitors: Visitors::default(),
            host: None,
            players: Vec::new(),
            severed: Vec::new(),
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
            let command =
                timeout_at(opened + Duration::from_millis(self.wake_at()), inbox.recv()).await;
            let before = std::mem::replace(&mut self.now, opened.elapsed().as_millis() as Millis);
            if self.table.is_playing() && self.now - before > LONGEST_FREEZE {
                return tracing::warn!("the server was frozen, so a match is called off");
            }
            match command {
                Ok(Some(command)) => self.obey(command),
                Ok(None) => return,
                Err(_) => self.host.iter_mut().for_each(|host| host.tick(self.now)),
            }
            self.note_presence();
            self.advance_match();
            self.think();
            self.publish();
            self.relay();
        }
    }

    /// While the server drains, only until its last round has been seen and stored.
    fn stays_open(&self) -> bool {
        let is_used =
            !self.visitors.is_empty() || !self.table.is_empty() || self.table.is_playing();
        let is_busy = || {
            let mut rounds = self.table.state.rounds.iter();
            self.shown_until.is_none_or(|until| self.now < until)
                || rounds.any(|round| round.record.is_none() && !round.is_delayed)
        };
        is_used && !self.directory.is_closing() && (!self.directory.is_draining() || is_busy())
    }

    fn wake_at(&self) -> Millis {
        let publish_at = (!self.is_published).then_some(self.may_publish_at);
        let pause_end = self.shown_until.filter(|&until| until > self.now);
        let times = [self.host.as_ref().and_then(|host| host.wake_at()), pause_end, publish_at];
        times.into_iter().flatten().fold(self.now + IDLE_CHECK, Millis::min)
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Join { visitor, caller, outbox } => self.admit(visitor, caller, outbox),
            Command::Part { visitor, is_severed } => {
                let seat = self.visitors.seat_of(visitor).filter(|_| is_severed);
                self.severed.extend(seat.and_then(|seat| self.table.users[seat]));
                self.visitors.remove(visitor);
            }
            Command::Wake => {}
            Command::Stored { round, saved } => self.table.note_stored(round, saved),
            Command::Thought { round, thought } => {
                let thought = thought.expect("a CPU thinks without failing");
                let host = self.host.iter_mut().filter(|_| round == self.round);
                host.for_each(|host| host.conclude(&thought, self.now));
            }
            Command::Ready { visitor, .. } if !self.visitors.contains(visitor) => {}
            Command::Ready { visitor, occupant, scores, options } => {
                match self
                    .table
                    .game
                    .require_rooms()
                    .and_then(|rooms| rooms.check_player_options(&options))
                {
                    Ok(options) => {
                        let seat = self.table.ready(occupant, scores, options);
                        seat.into_iter().for_each(|seat| self.seat(visitor, seat));
                    }
                    Err(error) => self.visitors.dismiss(visitor, CloseReason::Illegal, error),
                }
            }
            Command::Configure { visitor, options } => {
                match check_options(self.table.game, *options) {
                    Ok(options) => {
                        self.if_seated(visitor, |room, seat| room.configure(seat, options))
                    }
                    Err(error) => self.visitors.dismiss(visitor, CloseReason::Illegal, error),
                }
            }
            Command::Emote { visitor, emote } => {
                self.if_seated(visitor, |room, seat| room.emote(seat, emote))
            }
            Command::Leave { visitor } => self.if_seated(visitor, Self::leave),
            Command::Play { visitor, message } => self.if_seated(visitor, |room, seat| {
                if let Some(Err(violation)) =
                    room.host.as_mut().map(|h| h.receive(seat, &message, room.now))
                {
                    room.visitors.dismiss(visitor, CloseReason::Illegal, violation);
                }
            }),
        }
    }

    /// A message may still be on its way when its sender loses their seat, so that is no fault.
    fn if_seated(&mut self, visitor: u64, act: impl FnOnce(&mut Self, usize)) {
        if let Some(seat) = self.visitors.seat_of(visitor) {
            act(self, seat);
        }
    }

    fn configure(&mut self, seat: usize, options: RoomOptions) {
        let before = self.table.users.clone();
        self.table.configure(seat, options);
        self.visitors.reseat(|seat| self.table.seat_of(before[seat]?));
    }

    fn audiences(&self) -> impl Iterator<Item = Audience> + use<> {
        Audience::all(self.table.users.len())
    }

    fn emote(&mut self, seat: usize, emote: Emote) {
        self.may_emote_at.resize(self.table.users.len(), 0);
        if self.may_emote_at[seat] <= self.now {
            self.may_emote_at[seat] = self.now + EMOTE_INTERVAL;
            let message = text(&ServerMessage::Emote { seat, emote });
            self.audiences().for_each(|audience| self.visitors.send(audience, &message));
        }
    }

    fn state_for(&self, seat: Option<usize>) -> Message {
        text(&ServerMessage::Room { room: Box::new(self.table.state.clone()), seat })
    }

    fn publish(&mut self) {
        let Table { state, users, .. } = &self.table;
        if (&self.listing.state, &self.listing.users) != (state, users) {
            self.listing = Arc::new(Listing { state: state.clone(), users: users.clone() });
            self.directory.update(self.listing.clone());
            self.is_published = false;
        }
        if !self.is_published && self.may_publish_at <= self.now {
            (self.is_published, self.may_publish_at) = (true, self.now + PUBLISH_INTERVAL);
            for audience in self.audiences() {
                self.visitors.send(audience, &self.state_for(audience.seat()));
            }
        }
    }

    fn relay(&mut self) {
        for (audience, message) in self.host.iter_mut().flat_map(|host| host.take_messages()) {
            self.visitors.send(audience, &Message::binary(message));
        }
    }
}

/// Also after a panic, which so ends this room and no other.
impl Drop for Room {
    fn drop(&mut self) {
        self.directory.remove(&self.table.state.code);
        if std::thread::panicking() {
            metrics::counter!("asobiba_room_panics_total").increment(1);
            tracing::error!(game = self.table.state.game, "a room has failed, and is closed");
        }
        if self.directory.is_draining() && self.shown_until.is_some() {
            self.visitors.dismiss_all(CloseReason::Restarting, "the server is restarting");
        } else {
            self.visitors.dismiss_all(CloseReason::Interrupted, "the server has ended the room");
        }
    }
}
