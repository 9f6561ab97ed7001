//! The sockets in a room.

use std::collections::HashMap;

use asobiba_api::CloseReason;
use asobiba_netplay::Audience;
use axum::extract::ws::Message;

use super::socket::{Outbox, farewell};

struct Visitor {
    outbox: Outbox,
    seat: Option<usize>,
    session_key: Option<String>,
}

/// By each socket's number.
#[derive(Default)]
pub(super) struct Visitors(HashMap<u64, Visitor>);

impl Visitors {
    pub(super) fn add(&mut self, visitor: u64, outbox: Outbox, session_key: Option<String>) {
        self.0.insert(visitor, Visitor { outbox, seat: None, session_key });
    }

    pub(super) fn session_key(&self, visitor: u64) -> Option<&str> {
        self.0.get(&visitor)?.session_key.as_deref()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn contains(&self, visitor: u64) -> bool {
        self.0.contains_key(&visitor)
    }

    pub(super) fn watchers(&self) -> usize {
        self.0.values().filter(|visitor| visitor.seat.is_none()).count()
    }

    pub(super) fn seat_of(&self, visitor: u64) -> Option<usize> {
        self.0.get(&visitor)?.seat
    }

    pub(super) fn in_seat(&self, seat: usize) -> Option<u64> {
        self.0.iter().find(|(_, visitor)| visitor.seat == Some(seat)).map(|(&number, _)| number)
    }

    /// The newest socket wins.
    pub(super) fn seat(&mut self, visitor: u64, seat: usize) {
        if let Some(older) = self.in_seat(seat).filter(|&older| older != visitor) {
            self.dismiss(older, CloseReason::Replaced, "the seat is open in a newer page");
        }
        self.0.entry(visitor).and_modify(|visitor| visitor.seat = Some(seat));
    }

    /// A socket whose seat leads to none goes on as a spectator.
    pub(super) fn reseat(&mut self, new_seat: impl Fn(usize) -> Option<usize>) {
        self.0.values_mut().for_each(|visitor| visitor.seat = visitor.seat.and_then(&new_seat));
    }

    pub(super) fn remove(&mut self, visitor: u64) {
        self.0.remove(&visitor);
    }

    pub(super) fn dismiss(&mut self, visitor: u64, reason: CloseReason, detail: impl ToString) {
        self.send_to(visitor, &farewell((reason, detail.to_string())));
        self.remove(visitor);
    }

    pub(super) fn dismiss_all(&mut self, reason: CloseReason, detail: &str) {
        let farewell = farewell((reason, detail.into()));
        self.0.drain().for_each(|(_, visitor)| _ = visitor.takes(&farewell));
    }

    pub(super) fn send_to(&mut self, number: u64, message: &Message) {
        if self.0.get(&number).is_some_and(|visitor| !visitor.takes(message)) {
            self.remove(number);
        }
    }

    pub(super) fn send(&mut self, audience: Audience, message: &Message) {
        self.0.retain(|_, visitor| visitor.seat != audience.seat() || visitor.takes(message));
    }
}

impl Visitor {
    /// One who cannot keep up is dropped, and gets a snapshot on coming back.
    fn takes(&self, message: &Message) -> bool {
        self.outbox.try_send(message.clone()).is_ok()
    }
}
