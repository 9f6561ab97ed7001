//! The messages of an event's sockets. Each change is encoded once, however many are watching.

use std::{collections::HashMap, hash::Hash, sync::Arc, time::Duration};

use asobiba_api::{EventState, EventUpdate};
use asobiba_store::WorkQueue;
use axum::extract::ws::Message;
use tokio::{
    sync::watch,
    time::{Instant, sleep, sleep_until},
};

use super::cache::{Event, Slot};
use crate::{rooms::MessageSource, sync::lock};

/// The shortest time between two messages grows with the players, as their size does.
const INTERVAL_PER_PLAYER: Duration = Duration::from_millis(5);
/// The sockets take turns, this far apart, so that no burst of sending holds up a match.
const STAGGER: Duration = Duration::from_millis(1);
const MAX_STAGGER_STEPS: usize = 500;

/// It lasts for as long as an event has a socket on this node.
pub(super) struct Feed(watch::Receiver<Option<Arc<Edition>>>);

struct Edition {
    event: Arc<Event>,
    whole: Message,
    /// The revision of the edition before, and the changes since.
    changes: Option<(i64, Message)>,
}

/// What one socket is sent.
pub(super) struct Subscription {
    _feed: Arc<Feed>,
    editions: watch::Receiver<Option<Arc<Edition>>>,
    delay: Duration,
    /// When the edition that has not been sent yet is due.
    due_at: Option<Instant>,
    sent_revision: Option<i64>,
}

pub(super) fn subscribe(slot: Arc<Slot>) -> Subscription {
    let mut current = lock(&slot.feed);
    let feed = current.upgrade().unwrap_or_else(|| {
        let (sender, receiver) = watch::channel(None);
        tokio::spawn(publish(slot.clone(), sender));
        Arc::new(Feed(receiver))
    });
    *current = Arc::downgrade(&feed);
    let delay = STAGGER * (Arc::strong_count(&feed) % MAX_STAGGER_STEPS) as u32;
    let editions = feed.0.clone();
    Subscription { _feed: feed, editions, delay, due_at: None, sent_revision: None }
}

/// Runs until the last socket has gone, or the event is deleted.
async fn publish(slot: Arc<Slot>, editions: watch::Sender<Option<Arc<Edition>>>) {
    let mut latest = slot.latest.subscribe();
    loop {
        let Some(event) = latest.borrow_and_update().clone() else { return };
        let (before, players) = (editions.borrow().clone(), event.view.standings.len());
        let encode = move || Edition {
            whole: message(None, &event),
            changes: before
                .map(|old| (old.event.stored.revision, message(Some(&old.event.view), &event))),
            event,
        };
        let Ok(edition) = WorkQueue::Events.run(encode).await else { return };
        editions.send_replace(Some(edition.into()));
        sleep(INTERVAL_PER_PLAYER * players as u32).await;
        tokio::select! {
            _ = latest.changed() => {}
            () = editions.closed() => return,
        }
    }
}

impl MessageSource for Subscription {
    /// This is cancelled whenever the socket is pinged, so it keeps its progress in `self`.
    async fn next(&mut self) -> Option<Message> {
        if self.due_at.is_none() {
            self.editions.changed().await.ok()?;
        }
        let delay = if self.sent_revision.is_some() { self.delay } else { Duration::ZERO };
        sleep_until(*self.due_at.get_or_insert(Instant::now() + delay)).await;
        self.due_at = None;
        let edition = self.editions.borrow_and_update().clone()?;
        let sent = self.sent_revision.replace(edition.event.stored.revision);
        let changes = edition.changes.as_ref().filter(|(since, _)| Some(*since) == sent);
        Some(changes.map_or(&edition.whole, |(_, changes)| changes).clone())
    }
}

fn message(old: Option<&EventState>, event: &Event) -> Message {
    let (new, revision) = (&event.view, event.stored.revision);
    let (old_standings, old_pairings) =
        old.map(|old| (&old.standings[..], &old.pairings[..])).unwrap_or_default();
    let (standings, gone_players) = differences(old_standings, &new.standings, |row| row.player);
    let (pairings, gone_pairings) = differences(old_pairings, &new.pairings, |pairing| pairing.id);
    let (is_whole, head) = (old.is_none(), new.head.clone());
    let update =
        EventUpdate { is_whole, revision, head, standings, pairings, gone_players, gone_pairings };
    Message::text(serde_json::to_string(&update).expect("a view is plain data"))
}

/// Returns the items that are new or have changed, and the keys of those that have gone.
fn differences<T: Clone + PartialEq, K: Eq + Hash>(
    old: &[T],
    new: &[T],
    key: impl Fn(&T) -> K,
) -> (Vec<T>, Vec<K>) {
    let mut old = HashMap::<_, _>::from_iter(old.iter().map(|item| (key(item), item)));
    let changed =
        new.iter().filter(|&item| old.remove(&key(item)) != Some(item)).cloned().collect();
    (changed, old.into_keys().collect())
}
