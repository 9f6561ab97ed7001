//! This node's rooms, indexed so that no question about them grows with their number.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashMap},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
};

use asobiba_api::{RoomPhase, RoomState};
use asobiba_games::Game;
use tokio::sync::mpsc;

use super::{census::LIVE_SHOWN, room::Command};
use crate::{cluster::Cluster, lock};

/// What the lobby knows of a room.
pub(super) struct Listing {
    pub(super) state: RoomState,
    pub(super) users: Vec<Option<i64>>,
}

/// Whether a match is running in a room, and its code.
pub(super) type OwnRoom = (bool, String);

struct Door {
    game: &'static Game,
    commands: mpsc::Sender<Command>,
    listing: Arc<Listing>,
}

#[derive(Default)]
struct Rooms {
    doors: HashMap<String, Door>,
    /// By user.
    seats: BTreeSet<(i64, OwnRoom)>,
    /// By watchers.
    live: BTreeSet<(Reverse<usize>, String)>,
    /// People, by game.
    playing: HashMap<&'static str, usize>,
}

pub(super) struct Directory {
    rooms: Mutex<Rooms>,
    most: usize,
    cluster: Option<Arc<Cluster>>,
    /// No room opens, and no round begins.
    is_draining: AtomicBool,
    /// Running rounds end too.
    is_closing: AtomicBool,
}

impl Directory {
    pub(super) fn new(most: usize, cluster: Option<Arc<Cluster>>) -> Arc<Self> {
        let (rooms, is_draining, is_closing) = Default::default();
        Arc::new(Self { rooms, most, cluster, is_draining, is_closing })
    }

    pub(super) fn len(&self) -> usize {
        lock(&self.rooms).doors.len()
    }

    pub(super) fn vacancies(&self) -> usize {
        if self.is_draining() { 0 } else { self.most.saturating_sub(self.len()) }
    }

    /// False if there is no space for it, or its code is taken.
    pub(super) fn add(
        &self,
        game: &'static Game,
        commands: mpsc::Sender<Command>,
        listing: Arc<Listing>,
    ) -> bool {
        let (mut rooms, code) = (lock(&self.rooms), listing.state.code.clone());
        if rooms.doors.len() >= self.most || rooms.doors.contains_key(&code) {
            return false;
        }
        rooms.enter(Door { game, commands, listing });
        true
    }

    pub(super) fn update(&self, listing: Arc<Listing>) {
        let mut rooms = lock(&self.rooms);
        if let Some(door) = rooms.strike(&listing.state.code) {
            rooms.enter(Door { listing, ..door });
        }
    }

    pub(super) fn remove(&self, code: &str) {
        lock(&self.rooms).strike(code);
        self.cluster.iter().for_each(|cluster| cluster.release(code.into()));
    }

    pub(super) fn find(&self, code: &str) -> Option<(&'static Game, mpsc::Sender<Command>)> {
        lock(&self.rooms).doors.get(code).map(|door| (door.game, door.commands.clone()))
    }

    pub(super) fn state_of(&self, code: &str) -> Option<RoomState> {
        Some(lock(&self.rooms).doors.get(code)?.listing.state.clone())
    }

    /// By preference, one with a match running.
    pub(super) fn room_of(&self, user: i64) -> Option<OwnRoom> {
        let first = |user| (user, OwnRoom::default());
        Some(lock(&self.rooms).seats.range(first(user)..first(user + 1)).next_back()?.1.clone())
    }

    pub(super) fn playing(&self, game: &str) -> usize {
        lock(&self.rooms).playing.get(game).copied().unwrap_or(0)
    }

    pub(super) fn live(&self) -> Vec<RoomState> {
        let rooms = lock(&self.rooms);
        let shown = rooms.live.iter().take(LIVE_SHOWN);
        shown.map(|(_, code)| rooms.doors[code].listing.state.clone()).collect()
    }

    pub(super) fn is_draining(&self) -> bool {
        self.is_draining.load(Ordering::Relaxed)
    }

    pub(super) fn is_closing(&self) -> bool {
        self.is_closing.load(Ordering::Relaxed)
    }

    pub(super) fn drain(&self, ends_rounds: bool) {
        self.is_draining.store(true, Ordering::Relaxed);
        self.is_closing.store(ends_rounds, Ordering::Relaxed);
        // A room whose queue is full is awake anyway.
        lock(&self.rooms).doors.values().for_each(|door| _ = door.commands.try_send(Command::Wake));
    }
}

impl Rooms {
    fn enter(&mut self, door: Door) {
        self.seats.extend(door.seats());
        self.live.extend(door.live_rank());
        *self.playing.entry(door.game.info.name).or_default() += door.playing();
        self.doors.insert(door.listing.state.code.clone(), door);
    }

    fn strike(&mut self, code: &str) -> Option<Door> {
        let door = self.doors.remove(code)?;
        door.seats().for_each(|seat| _ = self.seats.remove(&seat));
        door.live_rank().inspect(|rank| _ = self.live.remove(rank));
        *self.playing.entry(door.game.info.name).or_default() -= door.playing();
        Some(door)
    }
}

impl Door {
    fn is_playing(&self) -> bool {
        self.listing.state.phase == RoomPhase::Playing
    }

    fn playing(&self) -> usize {
        if self.is_playing() { self.listing.users.iter().flatten().count() } else { 0 }
    }

    /// No one is led back to a quick match that is not running.
    fn seats(&self) -> impl Iterator<Item = (i64, OwnRoom)> {
        let Listing { state, users } = &*self.listing;
        let users = users.iter().flatten().filter(|_| self.is_playing() || !state.is_quick);
        users.map(|&user| (user, (self.is_playing(), state.code.clone())))
    }

    fn live_rank(&self) -> Option<(Reverse<usize>, String)> {
        let RoomState { options, watchers, code, .. } = &self.listing.state;
        (self.is_playing() && options.is_listed).then(|| (Reverse(*watchers), code.clone()))
    }
}
