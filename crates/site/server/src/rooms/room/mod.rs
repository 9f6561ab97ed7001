//! A room's task, which runs the rounds and publishes the room's state.

mod admission;
mod challenge;
mod clients;
mod command;
mod door;
mod moderation;
mod presence;
mod refusal;
mod requests;
mod rounds;
mod seating;
#[cfg(test)]
mod tests;

use std::{collections::HashMap, pin::pin, sync::Arc, time::Duration};

use asobiba_api::{CloseReason, RoomPhase, RoomState, ServerMessage};
use asobiba_netplay::{RoundResult, timing::Millis};
use axum::extract::ws::Message;
use tokio::{
    sync::mpsc,
    time::{Instant, sleep_until},
};

pub(super) use self::{
    clients::ClientId,
    command::{Arrival, Command, Request},
    seating::SeatChange,
};
use self::{clients::Clients, door::Door, rounds::Round, seating::Seating};
use super::{
    archive::Archive,
    cpus::{Cpus, Reservation},
    directory::{Directory, Listing},
    socket::text_message,
    spec::RoomSpec,
};
use crate::timeouts::Timeouts;

const MAX_QUEUED_COMMANDS: usize = 64;
/// The shortest time between two messages with the room's state, unless a round begins.
const PUBLISH_INTERVAL: Millis = 100;
/// A match is called off if the server was frozen for longer than this. Its players have by then
/// been told that it is gone, or would forfeit through no fault of theirs.
const MAX_FREEZE: Duration = Duration::from_secs(10);

/// How long an event's room stays open after its match, for those who are still reading the result.
const FIXTURE_LINGER: Millis = 20_000;

/// What a node's rooms share.
#[derive(Clone)]
pub(super) struct Services {
    pub(super) timeouts: Timeouts,
    pub(super) directory: Arc<Directory>,
    pub(super) archive: Archive,
    pub(super) cpus: Cpus,
}

pub(super) struct Room {
    seating: Seating,
    clients: Clients,
    door: Door,
    round: Option<Round>,
    /// This is also the number of the running or last round.
    rounds_begun: u32,
    reserved_cpus: Option<Reservation>,
    /// The seated users who are away because a link between nodes broke.
    behind_broken_link: Vec<i64>,
    /// The key of each seated user's latest session. It lets them return while the database is
    /// down.
    sessions: HashMap<i64, String>,
    next_round_at: Option<Millis>,
    /// When the last round's result stops being shown. It is `None` while a round runs.
    shown_until: Option<Millis>,
    /// The room's clock, which starts when the room opens.
    now: Millis,
    /// When the room last had no socket at all.
    empty_at: Millis,
    /// When the seats and the state are next looked after, unless something happens sooner.
    upkeep_at: Millis,
    may_publish_at: Millis,
    is_published: bool,
    /// The room closes as soon as this is set.
    is_closed: bool,
    listing: Arc<Listing>,
    commands: mpsc::WeakSender<Command>,
    services: Services,
}

impl Room {
    /// Starts a room's task. Returns `None` if the node is full or the code is taken.
    pub(super) fn open(code: String, spec: RoomSpec, services: Services) -> Option<RoomState> {
        let (commands, inbox) = mpsc::channel(MAX_QUEUED_COMMANDS);
        let weak = commands.downgrade();
        let seating = Seating::new(code, spec, &services.timeouts);
        let (state, listing) = (seating.state.clone(), Arc::new(seating.listing()));
        if !services.directory.add(commands, listing.clone()) {
            return None;
        }
        let room = Self {
            rounds_begun: seating.state.rounds.len() as u32,
            seating,
            door: Door::default(),

            clients: Clients::default(),
            round: None,

            reserved_cpus: None,
            behind_broken_link: Vec::new(),
            sessions: HashMap::new(),
            next_round_at: None,
            shown_until: Some(0),
            now: 0,
            empty_at: 0,
            upkeep_at: 0,
            may_publish_at: 0,
            is_published: true,
            is_closed: false,
            listing,
            commands: weak,
            services,
        };
        tokio::spawn(room.run(inbox));
        Some(state)
    }

    async fn run(mut self, mut inbox: mpsc::Receiver<Command>) {
        let opened = Instant::now();
        let mut timer = pin!(sleep_until(opened));
        while self.stays_open() {
            timer.as_mut().reset(opened + self.real_time(self.wake_at()));
            // It is `None` if the time has come first.
            let command = tokio::select! {
                biased;
                command = inbox.recv() => Some(command),
                () = &mut timer => None,
            };
            let before = self.now;
            self.now = (opened.elapsed() * self.services.timeouts.room_speed).as_millis() as Millis;
            if self.seating.is_playing() && self.real_time(self.now - before) > MAX_FREEZE {
                return tracing::warn!("the server was frozen, so a match is called off");
            }
            // Nearly every turn of this loop is for the round alone, and needs no upkeep.
            let is_for_round = matches!(
                command,
                None | Some(Some(Command::Play { .. } | Command::CpuMove { .. }))
            );
            match (command, &mut self.round) {
                (Some(Some(command)), _) => self.handle(command),
                (Some(None), _) => return,
                (None, Some(round)) => round.host.tick(self.now),
                (None, None) => {}
            }
            if self.is_closed {
                return;
            }
            let (result, has_lost_client) = (self.take_result(), self.clients.take_has_lost_one());
            if !is_for_round || result.is_some() || has_lost_client || self.upkeep_at <= self.now {
                self.keep_up(result);
            }
            self.start_cpu_moves();
            self.relay();
        }
    }

    fn keep_up(&mut self, result: Option<RoundResult>) {
        self.update_presence();
        if result.is_none() {
            self.stop_deserted_round();
        }
        if let Some(result) = result.or_else(|| self.take_result()) {
            if self.has_lost_fixture(&result) {
                self.is_closed = true;
                return;
            }
            self.end_round(result);
            self.update_presence();
        }
        self.advance_match();
        self.publish();
        let Timeouts { tick, room_speed, .. } = self.services.timeouts;
        let publish_at = (!self.is_published).then_some(self.may_publish_at);
        let pause_end = self.shown_until.filter(|&until| until > self.now);
        let next_tick = self.now + tick * Millis::from(room_speed);
        self.upkeep_at = [publish_at, pause_end].into_iter().flatten().fold(next_tick, Millis::min);
    }

    /// While the server drains, a room stays open only until its last round has been shown and
    /// stored.
    fn stays_open(&self) -> bool {
        let is_busy = |linger: Millis| {
            let mut rounds = self.seating.state.rounds.iter();
            self.shown_until.is_none_or(|until| self.now < until + linger)
                || rounds.any(|round| round.record.is_none() && !round.is_delayed)
        };
        let is_used = match self.seating.is_fixture() {
            true => self.seating.state.phase != RoomPhase::Over || is_busy(FIXTURE_LINGER),
            false => {
                !self.clients.is_empty() || !self.seating.is_empty() || self.seating.is_playing()
            }
        };
        let directory = &self.services.directory;
        is_used && !directory.is_closing() && (!directory.is_draining() || is_busy(0))
    }

    /// Converts a time on the room's clock to real time.
    fn real_time(&self, time: Millis) -> Duration {
        Duration::from_millis(time) / self.services.timeouts.room_speed
    }

    fn wake_at(&self) -> Millis {
        let round = self.round.as_ref().and_then(|round| round.host.wake_at());
        round.map_or(self.upkeep_at, |at| at.min(self.upkeep_at))
    }

    fn handle(&mut self, command: Command) {
        match command {
            Command::Join { client, arrival, outbox } => self.admit(client, *arrival, outbox),
            Command::Disconnect { client, is_link_broken } => {
                let seat = self.clients.seat_of(client).filter(|_| is_link_broken);
                self.behind_broken_link.extend(seat.and_then(|seat| self.seating.user_in(seat)));
                self.clients.remove(client);
            }
            Command::Wake => {}
            Command::End => self.is_closed = true,
            Command::Close => {
                self.is_closed = true;
                self.clients
                    .disconnect_all(CloseReason::ClosedByAdmin, "an admin has closed the room");
            }
            Command::Expel { user } => self.expel(user),
            Command::Decline { user } => self.decline(user),
            Command::Rename(user) => self.rename(&user),
            Command::Identify { seat, reply } => _ = reply.send(self.identify(seat)),
            Command::Stored { round, saved } => self.seating.record_stored(round, saved),
            Command::CpuMove { round, thought } => {
                let thought = thought.expect("a CPU does not panic");
                if let Some(round) = self.round.as_mut().filter(|_| round == self.rounds_begun) {
                    round.host.conclude(&thought, self.now);
                }
            }
            Command::Request { client, request } => self.answer(client, *request),
            // A client outside the round is ignored. That is no fault, since it may have lost its
            // seat while its message was on the way.
            Command::Play { client, message } => {
                if let Some((at, round)) =
                    self.clients.round_seat_of(client).zip(self.round.as_mut())
                    && let Err(violation) = round.host.receive(at, &message, self.now)
                {
                    self.clients.disconnect(client, CloseReason::Illegal, violation);
                }
            }
        }
    }

    fn publish_now(&mut self) {
        self.may_publish_at = self.now;
        self.publish();
    }

    fn publish(&mut self) {
        let Listing { state, users, .. } = &*self.listing;
        if *state != self.seating.state || !self.seating.users().eq(users.iter().copied()) {
            self.listing = Arc::new(self.seating.listing());
            self.services.directory.update(self.listing.clone());
            self.is_published = false;
        }
        if !self.is_published && self.may_publish_at <= self.now {
            self.is_published = true;
            self.may_publish_at = self.now + PUBLISH_INTERVAL;
            self.clients.send_by_seat(|seat| state_message(&self.seating.state, seat));
        }
    }

    fn relay(&mut self) {
        for (audience, message) in
            self.round.iter_mut().flat_map(|round| round.host.take_messages())
        {
            self.clients.send(audience, &Message::binary(message));
        }
    }
}

fn state_message(state: &RoomState, seat: Option<usize>) -> Message {
    text_message(&ServerMessage::Room { room: Box::new(state.clone()), seat })
}

/// This also runs after a panic, so a panic ends only its own room.
impl Drop for Room {
    fn drop(&mut self) {
        self.services.directory.remove(&self.seating.state.code);
        if std::thread::panicking() {
            metrics::counter!("asobiba_room_panics_total").increment(1);
            tracing::error!(game = self.seating.state.game, "a room has failed, and is closed");
        }
        if self.services.directory.is_draining() && self.shown_until.is_some() {
            self.clients.disconnect_all(CloseReason::Restarting, "the server is restarting");
        } else {
            self.clients.disconnect_all(CloseReason::Interrupted, "the server has ended the room");
        }
    }
}
