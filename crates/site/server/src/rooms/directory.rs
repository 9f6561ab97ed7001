//! This node's rooms, with indexes so that no query slows down as their number grows.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashMap},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
};

use asobiba_api::{OpenRoom, RoomPhase, RoomState};
use asobiba_games::Game;
use tokio::sync::mpsc;

use super::{calls::Call, capacity::Capacity, node_status::MAX_LIVE_ROOMS, room::Command};
use crate::{cluster::Cluster, sync::lock};

/// What the lobby knows of a room.
pub(super) struct Listing {
    pub(super) game: &'static Game,
    pub(super) state: RoomState,
    pub(super) users: Vec<Option<i64>>,
    /// Whether the lobby leads its people back to it even while no match runs.
    pub(super) is_home: bool,
    /// What the lobby shows of it, while anyone may take a seat.
    pub(super) offer: Option<OpenRoom>,
    pub(super) calls: Vec<Call>,
}

/// Whether a match is running in a room, and its code.
pub(super) type OwnRoom = (bool, String);

struct Entry {
    commands: mpsc::Sender<Command>,
    listing: Arc<Listing>,
}

#[derive(Default)]
struct Index {
    entries: HashMap<String, Entry>,
    /// The rooms in which each user has a seat.
    seats: BTreeSet<(i64, OwnRoom)>,
    /// The listed rooms with a running match, the most watched first.
    live: BTreeSet<(Reverse<usize>, String)>,
    /// The rooms that anyone may join, the fullest first.
    open: BTreeSet<(Reverse<usize>, String)>,
    of_events: BTreeSet<String>,
    with_calls: BTreeSet<String>,
    /// The number of people who are playing each game.
    playing: HashMap<&'static str, usize>,
}

pub(super) struct Directory {
    rooms: Mutex<Index>,
    capacity: Arc<Capacity>,
    cluster: Option<Arc<Cluster>>,
    /// While this is set, no room opens and no round begins.
    is_draining: AtomicBool,
    /// While this is set, running rounds end too.
    is_closing: AtomicBool,
}

impl Directory {
    pub(super) fn new(capacity: Arc<Capacity>, cluster: Option<Arc<Cluster>>) -> Arc<Self> {
        Arc::new(Self {
            rooms: Mutex::default(),
            capacity,
            cluster,
            is_draining: false.into(),
            is_closing: false.into(),
        })
    }

    pub(super) fn len(&self) -> usize {
        lock(&self.rooms).entries.len()
    }

    pub(super) fn vacancies(&self) -> usize {
        if self.is_draining() { 0 } else { self.capacity.vacancies(self.len()) }
    }

    /// Returns `false` if the node is full or the room's code is taken.
    pub(super) fn add(&self, commands: mpsc::Sender<Command>, listing: Arc<Listing>) -> bool {
        let mut rooms = lock(&self.rooms);
        if rooms.entries.len() >= self.capacity.limit()
            || rooms.entries.contains_key(&listing.state.code)
        {
            return false;
        }
        rooms.insert(Entry { commands, listing });
        true
    }

    pub(super) fn update(&self, listing: Arc<Listing>) {
        let mut rooms = lock(&self.rooms);
        if let Some(entry) = rooms.take(&listing.state.code) {
            rooms.insert(Entry { listing, ..entry });
        }
    }

    pub(super) fn remove(&self, code: &str) {
        lock(&self.rooms).take(code);
        if let Some(cluster) = &self.cluster {
            cluster.release(code.into());
        }
    }

    pub(super) fn find(&self, code: &str) -> Option<(&'static Game, mpsc::Sender<Command>)> {
        lock(&self.rooms)
            .entries
            .get(code)
            .map(|entry| (entry.listing.game, entry.commands.clone()))
    }

    pub(super) fn listings(&self) -> Vec<Arc<Listing>> {
        lock(&self.rooms).entries.values().map(|entry| entry.listing.clone()).collect()
    }

    pub(super) fn state_of(&self, code: &str) -> Option<RoomState> {
        Some(lock(&self.rooms).entries.get(code)?.listing.state.clone())
    }

    /// Returns a room in which the user has a seat, preferably one with a running match.
    pub(super) fn room_of(&self, user: i64) -> Option<OwnRoom> {
        let first = |user| (user, OwnRoom::default());
        Some(lock(&self.rooms).seats.range(first(user)..first(user + 1)).next_back()?.1.clone())
    }

    pub(super) fn of_events(&self) -> Vec<RoomState> {
        let rooms = lock(&self.rooms);
        rooms.of_events.iter().map(|code| rooms.entries[code].listing.state.clone()).collect()
    }

    pub(super) fn calls(&self) -> Vec<Call> {
        let rooms = lock(&self.rooms);
        rooms.with_calls.iter().flat_map(|code| rooms.entries[code].listing.calls.clone()).collect()
    }

    pub(super) fn playing(&self, game: &str) -> usize {
        lock(&self.rooms).playing.get(game).copied().unwrap_or(0)
    }

    pub(super) fn live(&self) -> Vec<RoomState> {
        let rooms = lock(&self.rooms);
        let shown = rooms.live.iter().take(MAX_LIVE_ROOMS);
        shown.map(|(_, code)| rooms.entries[code].listing.state.clone()).collect()
    }

    pub(super) fn open(&self) -> Vec<OpenRoom> {
        let rooms = lock(&self.rooms);
        let shown = rooms.open.iter().take(MAX_LIVE_ROOMS);
        shown.filter_map(|(_, code)| rooms.entries[code].listing.offer.clone()).collect()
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
        for entry in lock(&self.rooms).entries.values() {
            _ = entry.commands.try_send(Command::Wake);
        }
    }
}

impl Index {
    fn insert(&mut self, entry: Entry) {
        self.seats.extend(entry.seats());
        if let Some(rank) = entry.live_rank() {
            self.live.insert(rank);
        }
        self.open.extend(entry.open_rank());
        self.with_calls.extend(entry.listing.calls.first().map(|call| call.code.clone()));
        if entry.listing.state.event.is_some() {
            self.of_events.insert(entry.listing.state.code.clone());
        }
        *self.playing.entry(entry.listing.game.info.name).or_default() += entry.playing();
        self.entries.insert(entry.listing.state.code.clone(), entry);
    }

    fn take(&mut self, code: &str) -> Option<Entry> {
        let entry = self.entries.remove(code)?;
        self.of_events.remove(code);
        self.with_calls.remove(code);
        for seat in entry.seats() {
            self.seats.remove(&seat);
        }
        if let Some(rank) = entry.live_rank() {
            self.live.remove(&rank);
        }
        if let Some(rank) = entry.open_rank() {
            self.open.remove(&rank);
        }
        *self.playing.entry(entry.listing.game.info.name).or_default() -= entry.playing();
        Some(entry)
    }
}

impl Entry {
    fn is_playing(&self) -> bool {
        self.listing.state.phase == RoomPhase::Playing
    }

    fn playing(&self) -> usize {
        let Listing { state, users, .. } = &*self.listing;
        let people =
            users.iter().zip(&state.seats).filter_map(|(user, seat)| user.and(seat.as_ref()));
        people.filter(|seat| self.is_playing() && !seat.is_bot).count()
    }

    /// Returns the users who may be sent back to this room.
    fn seats(&self) -> impl Iterator<Item = (i64, OwnRoom)> {
        let Listing { state, users, is_home, .. } = &*self.listing;
        let users = users.iter().flatten().filter(|_| self.is_playing() || *is_home);
        users.map(|&user| (user, (self.is_playing(), state.code.clone())))
    }

    fn open_rank(&self) -> Option<(Reverse<usize>, String)> {
        self.listing.offer.as_ref().map(|offer| (Reverse(offer.people), offer.code.clone()))
    }

    fn live_rank(&self) -> Option<(Reverse<usize>, String)> {
        let RoomState { options, watchers, code, .. } = &self.listing.state;
        (self.is_playing() && options.is_listed).then(|| (Reverse(*watchers), code.clone()))
    }
}
