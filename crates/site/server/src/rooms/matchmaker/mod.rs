//! Those who wait for a quick match.

use std::{collections::HashMap, sync::Mutex, time::Instant};

use asobiba_api::{CloseReason, RoomOptions, ServerMessage};
use asobiba_games::Game;
use asobiba_store::UNRATED;

use super::{
    Occupant, Plan, check_options,
    queue::{gather, pair_up},
    socket::{Outbox, farewell, text},
};
use crate::lock;

const QUICK_FIRST_TO: u32 = 2;

struct Waiter {
    occupant: Occupant,
    since: Instant,
    outbox: Outbox,
}

/// By game.
#[derive(Default)]
pub(super) struct Matchmaker(Mutex<HashMap<&'static str, Vec<Waiter>>>);

impl Matchmaker {
    /// A player waits once, however many pages they have open, so they never meet themselves.
    pub(super) fn add(&self, game: &'static Game, occupant: Occupant, outbox: Outbox) {
        _ = outbox.try_send(text(&ServerMessage::Waiting));
        let mut queues = lock(&self.0);
        let is_same = |other: &mut Waiter| other.occupant.user.id == occupant.user.id;
        for earlier in queues.values_mut().flat_map(|queue| queue.extract_if(.., is_same)) {
            let farewell = farewell((CloseReason::Replaced, "waiting elsewhere".into()));
            _ = earlier.outbox.try_send(farewell);
        }
        let waiter = Waiter { occupant, since: Instant::now(), outbox };
        queues.entry(game.info.name).or_default().push(waiter);
    }

    pub(super) fn waiting(&self, game: &str) -> usize {
        let queues = lock(&self.0);
        queues.get(game).into_iter().flatten().filter(|waiter| !waiter.outbox.is_closed()).count()
    }

    pub(super) fn is_empty(&self) -> bool {
        lock(&self.0).values().all(Vec::is_empty)
    }

    /// Their sockets close without a reason, and so connect again.
    pub(super) fn dismiss_all(&self) {
        lock(&self.0).clear();
    }

    /// The rooms that are due, each with the sockets to tell.
    pub(super) fn take_matches(&self, game: &'static Game) -> Vec<(Plan, Vec<Outbox>)> {
        let mut queues = lock(&self.0);
        let Some(queue) = queues.get_mut(game.info.name).filter(|queue| !queue.is_empty()) else {
            return Vec::new();
        };
        let options =
            RoomOptions { first_to: QUICK_FIRST_TO, is_listed: true, ..RoomOptions::default() };
        let options = check_options(game, options).expect("a game with a queue has rooms");
        queue.retain(|waiter| !waiter.outbox.is_closed());
        let groups = if options.table.is_some() {
            let seats = super::rules_of(game, &options).seats();
            gather(queue, seats, |waiter| waiter.since.elapsed())
        } else {
            let describe =
                |w: &Waiter| (w.occupant.rating.unwrap_or(UNRATED).value, w.since.elapsed());
            pair_up(queue, describe).into_iter().map(Vec::from).collect()
        };
        let plan = |group: Vec<Waiter>| {
            let (occupants, outboxes) = group.into_iter().map(|w| (w.occupant, w.outbox)).unzip();
            let (game, options) = (game.info.name.into(), options.clone());
            (Plan { game, options, occupants, is_quick: true }, outboxes)
        };
        groups.into_iter().map(plan).collect()
    }
}
