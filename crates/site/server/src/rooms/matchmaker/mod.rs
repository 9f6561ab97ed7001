//! The queues of quick match, one for each game. Bots have their own, which are the ladders.

mod pairing;

use std::{
    collections::{HashMap, HashSet},
    sync::Mutex,
    time::{Duration, Instant},
};

use asobiba_api::{CloseReason, ServerMessage, User};
use asobiba_store::UNRATED;

use self::pairing::{TableWaits, take_pairs, take_tables};
use super::{
    socket::{BANNED, Outbox, closed_message, text_message},
    spec::{CheckedOptions, Player, RoomSpec},
};
use crate::{sync::lock, timeouts::Timeouts};

struct Waiter {
    player: Player,
    /// Those whom the player has blocked, or who have blocked the player.
    avoided: HashSet<i64>,
    since: Instant,
    outbox: Outbox,
}

struct Queue {
    options: CheckedOptions,
    waiters: Vec<Waiter>,
}

pub(super) struct Matchmaker {
    /// By the game's name, and whether the queue is of bots.
    queues: Mutex<HashMap<(&'static str, bool), Queue>>,
    table_waits: TableWaits,
}

impl Matchmaker {
    pub(super) fn new(timeouts: &Timeouts) -> Self {
        Self { queues: Mutex::default(), table_waits: TableWaits::from(timeouts) }
    }

    /// Replaces the player's earlier place in any queue, so that they never meet themselves.
    pub(super) fn add(
        &self,
        options: CheckedOptions,
        player: Player,
        avoided: HashSet<i64>,
        outbox: Outbox,
    ) {
        _ = outbox.try_send(text_message(&ServerMessage::Waiting));
        let mut queues = lock(&self.queues);
        let (game, is_bot) = (options.game().info.name, player.user.is_bot);
        let is_same = |other: &mut Waiter| other.player.user.id == player.user.id;
        // A bot can play several games at once.
        let rivals = queues.iter_mut().filter(|((other, _), _)| !is_bot || *other == game);
        for earlier in rivals.flat_map(|(_, queue)| queue.waiters.extract_if(.., is_same)) {
            let message = closed_message((CloseReason::Replaced, "waiting elsewhere".into()));
            _ = earlier.outbox.try_send(message);
        }
        let queue = queues.entry((game, is_bot)).or_insert(Queue { options, waiters: Vec::new() });
        queue.waiters.push(Waiter { player, avoided, since: Instant::now(), outbox });
    }

    /// Takes a banned user out of the queues.
    pub(super) fn expel(&self, user: i64) {
        for queue in lock(&self.queues).values_mut() {
            for waiter in queue.waiters.extract_if(.., |waiter| waiter.player.user.id == user) {
                _ = waiter
                    .outbox
                    .try_send(closed_message((CloseReason::NotLoggedIn, BANNED.into())));
            }
        }
    }

    pub(super) fn rename(&self, user: &User) {
        for waiter in lock(&self.queues).values_mut().flat_map(|queue| &mut queue.waiters) {
            if waiter.player.user.id == user.id {
                waiter.player.user.name.clone_from(&user.name);
            }
        }
    }

    /// Returns the people who wait, each with their game.
    pub(super) fn waiting(&self) -> HashMap<i64, String> {
        let queues = lock(&self.queues);
        let of_people = queues.iter().filter(|((_, of_bots), _)| !of_bots);
        of_people
            .flat_map(|((game, _), queue)| {
                let connected = queue.waiters.iter().filter(|waiter| !waiter.outbox.is_closed());
                connected.map(|waiter| (waiter.player.user.id, game.to_string()))
            })
            .collect()
    }

    pub(super) fn is_empty(&self) -> bool {
        lock(&self.queues).values().all(|queue| queue.waiters.is_empty())
    }

    /// Closes all waiting sockets without a reason, so that their clients reconnect.
    pub(super) fn disconnect_all(&self) {
        lock(&self.queues).clear();
    }

    /// Returns the rooms that are due to open, each with the sockets of its players.
    pub(super) fn take_matches(&self) -> Vec<(RoomSpec, Vec<Outbox>)> {
        let mut matches = Vec::new();
        for (&(_, of_bots), queue) in lock(&self.queues).iter_mut() {
            let waits = if of_bots { self.table_waits.never_alone() } else { self.table_waits };
            for group in queue.take_groups(waits) {
                let (players, outboxes) =
                    group.into_iter().map(|waiter| (waiter.player, waiter.outbox)).unzip();
                let options = queue.options.clone();
                matches.push((
                    RoomSpec { is_quick: true, ..RoomSpec::private(options, players) },
                    outboxes,
                ));
            }
        }
        matches
    }
}

impl Queue {
    fn take_groups(&mut self, table_waits: TableWaits) -> Vec<Vec<Waiter>> {
        self.waiters.retain(|waiter| !waiter.outbox.is_closed());
        if self.options.is_table() {
            let seats = self.options.seats();
            return take_tables(
                &mut self.waiters,
                seats,
                table_waits,
                Waiter::waited,
                Waiter::may_meet,
            );
        }
        let describe =
            |waiter: &Waiter| (waiter.player.rating.unwrap_or(UNRATED).value, waiter.waited());
        take_pairs(&mut self.waiters, describe, Waiter::may_meet)
            .into_iter()
            .map(Vec::from)
            .collect()
    }
}

impl Waiter {
    /// Both are asked, since one of them may have come before the block.
    fn may_meet(&self, other: &Self) -> bool {
        !self.avoided.contains(&other.player.user.id)
            && !other.avoided.contains(&self.player.user.id)
    }

    fn waited(&self) -> Duration {
        self.since.elapsed()
    }
}
