//! The rooms that are open, and the queues that lead to new ones.

use std::{
    cmp::Reverse,
    collections::HashMap,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
    time::Instant,
};

use asobiba_api::{
    CloseReason, GameActivity, ProblemCode, RoomOptions, RoomPhase, RoomState, ServerMessage,
};
use asobiba_games::{GAMES, Game};
use asobiba_store::{Store, random_code};
use serde_json::Value;
use tokio::sync::{mpsc, watch};

use super::{
    Occupant,
    archive::Archive,
    check_options,
    queue::{UNRATED, gather, pair_up},
    room::{Command, Listing, Room},
    socket::{Outbox, farewell, text},
    table::Table,
};
use crate::{
    limits::MAX_ROOMS,
    problem::{Answer, Refusal},
};

const CODE_LENGTH: usize = 6;
const QUICK_FIRST_TO: u32 = 2;
const LIVE_SHOWN: usize = 30;

struct Door {
    game: &'static dyn Game,
    commands: mpsc::Sender<Command>,
    listing: watch::Receiver<Listing>,
}

struct Waiter {
    occupant: Occupant,
    since: Instant,
    outbox: Outbox,
}

pub(crate) struct Lobby {
    pub(crate) archive: Archive,
    rooms: Mutex<HashMap<String, Door>>,
    /// By game.
    queues: Mutex<HashMap<&'static str, Vec<Waiter>>>,
    visitors: AtomicU64,
}

/// Nothing here is left half-changed by a panic.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Lobby {
    pub(crate) fn new(store: Store) -> Arc<Self> {
        let (rooms, queues, visitors) = Default::default();
        Arc::new(Self { archive: Archive::new(store), rooms, queues, visitors })
    }

    pub(crate) fn open_private(
        &self,
        game: &'static dyn Game,
        options: RoomOptions,
        host: Occupant,
    ) -> Answer<RoomState> {
        self.open(|code| Table::private(code, game, options, host))
    }

    pub(crate) fn state_of(&self, code: &str) -> Option<RoomState> {
        Some(lock(&self.rooms).get(&code.to_uppercase())?.listing.borrow().state.clone())
    }

    pub(crate) fn describe(&self, asker: Option<i64>) -> asobiba_api::Lobby {
        let mut live = Vec::new();
        let mut playing = HashMap::<_, usize>::new();
        for door in lock(&self.rooms).values() {
            let Listing { state, users } = &*door.listing.borrow();
            if state.phase == RoomPhase::Playing {
                *playing.entry(door.game.name()).or_default() += users.iter().flatten().count();
                live.extend(
                    state.options.is_listed.then(|| (Reverse(state.watchers), state.code.clone())),
                );
            }
        }
        live.sort_unstable();
        let activity = |game: &'static dyn Game| GameActivity {
            game: game.name().into(),
            version: game.version(),
            trials: game.trials().iter().map(|&trial| trial.into()).collect(),
            waiting: lock(&self.queues)
                .get(game.name())
                .into_iter()
                .flatten()
                .filter(|w| !w.outbox.is_closed())
                .count(),
            playing: playing.get(game.name()).copied().unwrap_or(0),
        };
        asobiba_api::Lobby {
            games: GAMES.map(activity).into(),
            live: live
                .iter()
                .take(LIVE_SHOWN)
                .filter_map(|(_, code)| self.state_of(code))
                .collect(),
            own_room: asker.and_then(|user| self.room_of(user)).map(|(_, code)| code),
        }
    }

    /// Pairs those who have waited long enough, and forgets rooms that have closed.
    pub(crate) fn tend(&self) {
        GAMES.into_iter().for_each(|game| self.make_matches(game));
        lock(&self.rooms).retain(|_, door| !door.commands.is_closed());
    }

    pub(super) fn new_visitor(&self) -> u64 {
        self.visitors.fetch_add(1, Ordering::Relaxed)
    }

    pub(super) fn find(&self, code: &str) -> Option<(&'static dyn Game, mpsc::Sender<Command>)> {
        lock(&self.rooms).get(&code.to_uppercase()).map(|door| (door.game, door.commands.clone()))
    }

    /// A player waits once, however many pages they have open, so they never meet themselves.
    pub(super) fn enqueue(&self, game: &'static dyn Game, occupant: Occupant, outbox: Outbox) {
        if let Some((true, code)) = self.room_of(occupant.user.id) {
            _ = outbox.try_send(text(&ServerMessage::Matched { code }));
            return;
        }
        _ = outbox.try_send(text(&ServerMessage::Waiting));
        let mut queues = lock(&self.queues);
        for queue in queues.values_mut() {
            for earlier in queue.extract_if(.., |other| other.occupant.user.id == occupant.user.id)
            {
                _ = earlier
                    .outbox
                    .try_send(farewell((CloseReason::Replaced, "waiting elsewhere".into())));
            }
        }
        queues.entry(game.name()).or_default().push(Waiter {
            occupant,
            since: Instant::now(),
            outbox,
        });
        drop(queues);
        self.make_matches(game);
    }

    /// Whether a match is running there, and its code.
    fn room_of(&self, user: i64) -> Option<(bool, String)> {
        let rooms = lock(&self.rooms);
        let seated = rooms.iter().filter_map(|(code, door)| {
            let Listing { state, users } = &*door.listing.borrow();
            let is_playing = state.phase == RoomPhase::Playing;
            (users.contains(&Some(user)) && (is_playing || !state.is_quick))
                .then_some((is_playing, code))
        });
        seated.max().map(|(is_playing, code)| (is_playing, code.clone()))
    }

    fn make_matches(&self, game: &'static dyn Game) {
        let options = RoomOptions {
            rules: Value::Null,
            first_to: QUICK_FIRST_TO,
            table: None,
            is_listed: true,
        };
        // Only a game without rooms has no default options.
        let Ok(options) = check_options(game, options) else { return };
        let seats = game.seats(&options.rules).expect("its options are sound");
        let groups = lock(&self.queues).get_mut(game.name()).map(|queue| {
            queue.retain(|waiter| !waiter.outbox.is_closed());
            if options.table.is_some() {
                return gather(queue, seats, |waiter| waiter.since.elapsed());
            }
            let describe =
                |w: &Waiter| (w.occupant.rating.map_or(UNRATED, |r| r.value), w.since.elapsed());
            pair_up(queue, describe).into_iter().map(Vec::from).collect()
        });
        for group in groups.into_iter().flatten() {
            let (options, occupants) =
                (options.clone(), group.iter().map(|w| w.occupant.clone()).collect());
            let message = match self.open(|code| Table::quick(code, game, options, occupants)) {
                Ok(room) => text(&ServerMessage::Matched { code: room.code }),
                Err(_) => farewell((CloseReason::Full, "the server has no room left".into())),
            };
            group.iter().for_each(|waiter| _ = waiter.outbox.try_send(message.clone()));
        }
    }

    fn open(&self, lay: impl FnOnce(String) -> Table) -> Answer<RoomState> {
        let mut rooms = lock(&self.rooms);
        if rooms.len() >= MAX_ROOMS {
            return Err(Refusal::new(
                ProblemCode::Busy,
                "the server has no room left: try again later",
            ));
        }
        let mut codes = std::iter::repeat_with(|| random_code(CODE_LENGTH));
        let code = codes.find(|code| !rooms.contains_key(code)).expect("the codes never run out");
        let table = lay(code.clone());
        let (game, state) = (table.game, table.state.clone());
        let (commands, listing) = Room::spawn(table, self.archive.clone());
        rooms.insert(code, Door { game, commands, listing });
        Ok(state)
    }
}
