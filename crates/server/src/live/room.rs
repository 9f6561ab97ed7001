//! A room's task: it runs the rounds, and tells everyone what happens.

use std::time::Duration;

use asobiba_api::{
    CloseReason, Emote, RoomOptions, RoomPhase, RoomRound, RoomState, Scores, ServerMessage,
};
use asobiba_games::{Document, Participant, RoundSetup};
use asobiba_netplay::{
    Audience, RoundHost, RoundResult,
    timing::{FORFEIT_AFTER, Millis},
};
use asobiba_store::{Saved, random_seed};
use axum::{body::Bytes, extract::ws::Message};
use serde_json::Value;
use tokio::{
    sync::{mpsc, watch},
    task::spawn_blocking,
    time::{Instant, timeout_at},
};

use super::{
    Occupant,
    archive::{Archive, Finished},
    audience::Visitors,
    check_options,
    socket::{Outbox, text},
    table::Table,
};
use crate::limits::MAX_WATCHERS;

const COMMANDS: usize = 64;
/// The end of a round stays on show for this long.
const BETWEEN_ROUNDS: Millis = 2200;
/// A table has its ranks and points to read.
const BETWEEN_GAMES: Millis = 9000;
/// While no one else is there: long enough to send the link from another app on a phone.
const SEAT_KEPT: Millis = 10 * 60_000;
/// After being paired by quick match.
const TURN_UP_WITHIN: Millis = 12_000;
/// However much happens, the room's state goes out no more often than this.
const PUBLISH_INTERVAL: Millis = 100;
const EMOTE_INTERVAL: Millis = 1000;
const IDLE_CHECK: Millis = 1000;

pub(super) enum Command {
    Join {
        visitor: u64,
        user: Option<i64>,
        outbox: Outbox,
    },
    Part {
        visitor: u64,
    },
    Ready {
        visitor: u64,
        occupant: Occupant,
        scores: Scores,
        options: Value,
    },
    Configure {
        visitor: u64,
        options: RoomOptions,
    },
    Emote {
        visitor: u64,
        emote: Emote,
    },
    Leave {
        visitor: u64,
    },
    Play {
        visitor: u64,
        message: Bytes,
    },
    Thought {
        round: u32,
        thought: Vec<u8>,
    },
    /// `None` if storing that round has failed for now.
    Stored {
        round: u32,
        saved: Option<Saved>,
    },
}

/// What the lobby knows of a room.
#[derive(PartialEq)]
pub(super) struct Listing {
    pub(super) state: RoomState,
    pub(super) users: Vec<Option<i64>>,
}

pub(super) struct Room {
    table: Table,
    visitors: Visitors,
    /// The running round, or the last one.
    host: Option<Box<dyn RoundHost>>,
    /// Who began it, in each seat.
    players: Vec<Option<i64>>,
    round: u32,
    next_round_at: Option<Millis>,
    /// Since the room opened.
    now: Millis,
    /// When each seat last had a socket.
    seen_at: Vec<Millis>,
    /// When the room last had none.
    empty_at: Millis,
    may_emote_at: Vec<Millis>,
    may_publish_at: Millis,
    is_published: bool,
    listing: watch::Sender<Listing>,
    commands: mpsc::WeakSender<Command>,
    archive: Archive,
}

impl Room {
    pub(super) fn spawn(
        table: Table,
        archive: Archive,
    ) -> (mpsc::Sender<Command>, watch::Receiver<Listing>) {
        let (commands, inbox) = mpsc::channel(COMMANDS);
        let (listing, listed) =
            watch::channel(Listing { state: table.state.clone(), users: table.users.clone() });
        let room = Self {
            table,
            visitors: Visitors::default(),
            host: None,
            players: Vec::new(),
            round: 0,
            next_round_at: None,
            now: 0,
            seen_at: Vec::new(),
            empty_at: 0,
            may_emote_at: Vec::new(),
            may_publish_at: 0,
            is_published: true,
            listing,
            commands: commands.downgrade(),
            archive,
        };
        tokio::spawn(room.run(inbox));
        (commands, listed)
    }

    async fn run(mut self, mut inbox: mpsc::Receiver<Command>) {
        let opened = Instant::now();
        while !self.visitors.is_empty() || !self.table.is_empty() || self.table.is_playing() {
            let command =
                timeout_at(opened + Duration::from_millis(self.wake_at()), inbox.recv()).await;
            self.now = opened.elapsed().as_millis() as Millis;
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

    fn wake_at(&self) -> Millis {
        let publish_at = (!self.is_published).then_some(self.may_publish_at);
        let times =
            [self.host.as_ref().and_then(|host| host.wake_at()), self.next_round_at, publish_at];
        times.into_iter().flatten().fold(self.now + IDLE_CHECK, Millis::min)
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Join { visitor, user, outbox } => self.admit(visitor, user, outbox),
            Command::Part { visitor } => self.visitors.remove(visitor),
            Command::Stored { round, saved } => self.table.note_stored(round, saved),
            Command::Thought { round, thought } => {
                let host = self.host.iter_mut().filter(|_| round == self.round);
                host.for_each(|host| host.conclude(&thought, self.now));
            }
            Command::Ready { visitor, .. } if !self.visitors.contains(visitor) => {}
            Command::Ready { visitor, occupant, scores, options } => {
                match self.table.game.seat(&options) {
                    Ok(options) => {
                        let seat = self.table.ready(occupant, scores, options);
                        seat.into_iter().for_each(|seat| self.visitors.seat(visitor, seat));
                    }
                    Err(error) => self.visitors.dismiss(visitor, CloseReason::Illegal, error),
                }
            }
            Command::Configure { visitor, options } => {
                match check_options(self.table.game, options) {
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

    fn admit(&mut self, visitor: u64, user: Option<i64>, outbox: Outbox) {
        let seat = user.and_then(|user| self.table.seat_of(user));
        self.visitors.add(visitor, outbox);
        if seat.is_none() && self.visitors.watchers() > MAX_WATCHERS {
            return self.visitors.dismiss(visitor, CloseReason::Full, "too many are watching");
        }
        seat.into_iter().for_each(|seat| self.visitors.seat(visitor, seat));
        self.visitors.send_to(visitor, &self.state_for(seat));
        match (&mut self.host, seat) {
            (Some(host), Some(seat)) => host.connect(seat, self.now),
            (Some(host), None) => {
                self.visitors.send_to(visitor, &Message::binary(host.spectate(self.now)))
            }
            (None, _) => {}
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

    fn think(&mut self) {
        let thinking = self.host.as_mut().and_then(|host| host.take_thinking());
        if let Some((think, room)) = thinking.zip(self.commands.upgrade()) {
            let round = self.round;
            spawn_blocking(move || {
                _ = room.blocking_send(Command::Thought { round, thought: think() })
            });
        }
    }

    fn emote(&mut self, seat: usize, emote: Emote) {
        self.may_emote_at.resize(self.table.users.len(), 0);
        if self.may_emote_at[seat] <= self.now {
            self.may_emote_at[seat] = self.now + EMOTE_INTERVAL;
            let message = text(&ServerMessage::Emote { seat, emote });
            self.audiences().for_each(|audience| self.visitors.send(audience, &message));
        }
    }

    fn leave(&mut self, seat: usize) {
        // Between rounds it is the next one that is forfeited, so that the result has a record.
        if self.table.is_duel() && self.next_round_at.is_some() {
            self.start_round();
        }
        self.host.iter_mut().for_each(|host| host.forfeit(seat, self.now));
        self.advance_match();
        self.relay();
        self.vacate(seat);
    }

    fn note_presence(&mut self) {
        self.table.state.watchers = self.visitors.watchers();
        if self.visitors.is_empty() {
            self.empty_at = self.now;
        }
        self.seen_at.resize(self.table.users.len(), self.now);
        for number in 0..self.table.users.len() {
            if self.table.users[number].is_none() {
                continue;
            }
            let is_connected = self.visitors.in_seat(number).is_some();
            let Some(seat) = &mut self.table.state.seats[number] else { continue };
            let was_connected = std::mem::replace(&mut seat.is_connected, is_connected);
            if was_connected {
                self.seen_at[number] = self.now;
            }
            if was_connected && !is_connected {
                seat.ready = None;
                self.host.iter_mut().for_each(|host| host.disconnect(number, self.now, self.now));
            }
            if self.has_lost_seat(number) {
                self.vacate(number);
            }
        }
    }

    fn has_lost_seat(&self, number: usize) -> bool {
        let RoomState { seats, is_quick, .. } = &self.table.state;
        let Some(seat) = seats[number].as_ref().filter(|_| !self.table.is_playing()) else {
            return false;
        };
        if *is_quick && self.round == 0 {
            return seat.ready.is_none() && self.now >= TURN_UP_WITHIN;
        }
        let (seen_at, kept) =
            (self.seen_at[number], if *is_quick { FORFEIT_AFTER } else { SEAT_KEPT });
        let keeps_others_waiting = seen_at.max(self.empty_at) + FORFEIT_AFTER <= self.now;
        !seat.is_connected && (keeps_others_waiting || seen_at + kept <= self.now)
    }

    fn vacate(&mut self, seat: usize) {
        self.table.vacate(seat);
        self.visitors.reseat(|other| (other != seat).then_some(other));
    }

    fn advance_match(&mut self) {
        if let Some(result) = self.host.as_mut().and_then(|host| host.take_result()) {
            self.end_round(result);
        }
        if self.table.is_empty() && self.next_round_at.take().is_some() {
            self.table.state.phase = RoomPhase::Over;
        }
        if self.next_round_at.is_some_and(|at| at <= self.now) || self.table.try_to_begin() {
            self.start_round();
        }
    }

    fn start_round(&mut self) {
        self.relay();
        (self.round, self.next_round_at) = (self.round + 1, None);
        self.table.seat_cpus();
        let Table { game, state, options, users } = &self.table;
        self.players.clone_from(users);
        let turn_seconds = state.options.table.as_ref().map_or(0, |table| table.turn_seconds);
        let setup = RoundSetup {
            round: self.round,
            rules: &state.options.rules,
            options,
            cpus: &state.seats.iter().map(|seat| seat.as_ref()?.cpu).collect::<Vec<_>>(),
            turn_ms: Millis::from(turn_seconds) * 1000,
            seed: random_seed(),
        };
        let host = game.host(&setup, self.now).expect("options are checked when they are given");
        let host = self.host.insert(host);
        for seat in (0..users.len()).filter(|&seat| users[seat].is_some()) {
            if self.visitors.in_seat(seat).is_none() {
                host.disconnect(seat, self.seen_at[seat], self.now);
            }
        }
    }

    fn end_round(&mut self, RoundResult { ranking, by_forfeit, record }: RoundResult) {
        let number = self.round;
        self.table.end_round(RoomRound {
            number,
            winner: ranking[0],
            ranking,
            by_forfeit,
            record: None,
            is_delayed: false,
        });
        let pause = if self.table.is_duel() { BETWEEN_ROUNDS } else { BETWEEN_GAMES };
        self.next_round_at = self.table.is_playing().then_some(self.now + pause);
        let RoomState { code, seats, is_rated, is_quick, .. } = &self.table.state;
        if let Some(desyncs @ 1..) = self.host.as_ref().map(|host| host.desyncs()) {
            tracing::warn!(room = code, desyncs, "a client's game differed from the server's");
        }
        let players = seats
            .iter()
            .flatten()
            .map(|seat| Participant { name: seat.name.clone(), cpu: seat.cpu });
        let finished = Finished {
            document: Document { players: players.collect(), date: None, body: record },
            users: self.players.clone(),
            mode: if *is_rated {
                "rated"
            } else if *is_quick {
                "quick"
            } else {
                "room"
            },
            ends_rated_match: *is_rated && !self.table.is_playing(),
        };
        self.archive.store(finished, number, self.commands.clone());
    }

    fn state_for(&self, seat: Option<usize>) -> Message {
        text(&ServerMessage::Room { room: Box::new(self.table.state.clone()), seat })
    }

    fn publish(&mut self) {
        let Table { state, users, .. } = &self.table;
        let is_listed = {
            let listed = self.listing.borrow();
            (&listed.state, &listed.users) == (state, users)
        };
        if !is_listed {
            self.listing.send_replace(Listing { state: state.clone(), users: users.clone() });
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
