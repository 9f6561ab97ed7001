//! The latest revision of each event that is in use, so that its readers share one copy.

use std::sync::{Arc, Mutex, Weak};

use asobiba_api::EventState;
use asobiba_games::Game;
use asobiba_store::{Error, StoredEvent, WorkQueue};
use asobiba_tournament::Tournament;
use tokio::sync::watch;

use super::{Events, feed::Feed, view};
use crate::{http::ApiResult, sync::lock};

/// One revision of an event.
pub(super) struct Event {
    pub(super) stored: StoredEvent,
    pub(super) game: &'static Game,
    pub(super) tournament: Tournament,
    pub(super) view: EventState,
    pub(super) view_json: String,
}

#[derive(Default)]
pub(super) struct Slot {
    /// It is held while the event is loaded or changed, so that one node never races itself.
    pub(super) turn: tokio::sync::Mutex<()>,
    pub(super) latest: watch::Sender<Option<Arc<Event>>>,
    pub(super) feed: Mutex<Weak<Feed>>,
}

impl Event {
    /// This takes a while for a large event.
    pub(super) fn new(stored: StoredEvent, tournament: Tournament) -> ApiResult<Self> {
        let (game, view) =
            (asobiba_games::find(&stored.settings.game)?, view::of(&stored, &tournament));
        let view_json = serde_json::to_string(&view).expect("a view is plain data");
        Ok(Self { stored, game, tournament, view, view_json })
    }
}

impl Slot {
    fn since(&self, revision: i64) -> Option<Arc<Event>> {
        self.latest.borrow().clone().filter(|event| event.stored.revision >= revision)
    }
}

impl Events {
    /// Returns the event as the database has it now. The code may be in either case.
    pub(super) async fn get(&self, code: &str) -> ApiResult<Arc<Event>> {
        let code = code.to_uppercase();
        self.get_since(&code, self.store.event_revision(&code).await?).await
    }

    pub(super) async fn get_since(&self, code: &str, revision: i64) -> ApiResult<Arc<Event>> {
        let slot = self.slot(code);
        if let Some(event) = slot.since(revision) {
            return Ok(event);
        }
        let _turn = slot.turn.lock().await;
        self.load(&slot, code, revision).await
    }

    /// The caller must have the slot's turn.
    pub(super) async fn load(
        &self,
        slot: &Slot,
        code: &str,
        revision: i64,
    ) -> ApiResult<Arc<Event>> {
        if let Some(event) = slot.since(revision) {
            return Ok(event);
        }
        let (stored, state) = self.store.event(code).await?;
        let read = move || {
            let tournament =
                serde_json::from_str(&state).map_err(|e| Error::Damaged(e.to_string()))?;
            Event::new(stored, tournament)
        };
        let event = Arc::new(WorkQueue::Events.try_run(read).await??);
        slot.latest.send_replace(Some(event.clone()));
        Ok(event)
    }

    pub(super) fn slot(&self, code: &str) -> Arc<Slot> {
        lock(&self.slots).entry(code.into()).or_default().clone()
    }

    /// Returns the codes of the events that have a socket on this node.
    pub(super) fn watched(&self) -> Vec<String> {
        let slots = lock(&self.slots);
        let watched = slots.iter().filter(|(_, slot)| lock(&slot.feed).strong_count() > 0);
        watched.map(|(code, _)| code.clone()).collect()
    }

    /// Forgets the events that nothing is using, apart from those that are `needed`.
    pub(super) fn forget_others(&self, needed: &[(String, i64)]) {
        let is_needed = |code: &String| needed.iter().any(|(other, _)| other == code);
        lock(&self.slots).retain(|code, slot| Arc::strong_count(slot) > 1 || is_needed(code));
    }
}
