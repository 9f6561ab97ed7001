//! The clients that are connected to a room.

use std::collections::HashMap;

use asobiba_api::CloseReason;
use asobiba_netplay::Audience;
use axum::extract::ws::Message;

use crate::rooms::socket::{Outbox, closed_message};

/// Identifies one socket on this node.
pub(in crate::rooms) type ClientId = u64;

struct Client {
    outbox: Outbox,
    seat: Option<usize>,
    session_key: Option<String>,
}

#[derive(Default)]
pub(super) struct Clients(HashMap<ClientId, Client>);

impl Clients {
    pub(super) fn add(&mut self, client: ClientId, outbox: Outbox, session_key: Option<String>) {
        self.0.insert(client, Client { outbox, seat: None, session_key });
    }

    pub(super) fn session_key(&self, client: ClientId) -> Option<&str> {
        self.0.get(&client)?.session_key.as_deref()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn contains(&self, client: ClientId) -> bool {
        self.0.contains_key(&client)
    }

    pub(super) fn watchers(&self) -> usize {
        self.0.values().filter(|client| client.seat.is_none()).count()
    }

    pub(super) fn seat_of(&self, client: ClientId) -> Option<usize> {
        self.0.get(&client)?.seat
    }

    pub(super) fn in_seat(&self, seat: usize) -> Option<ClientId> {
        self.0.iter().find(|(_, client)| client.seat == Some(seat)).map(|(&id, _)| id)
    }

    /// Seats a client, and disconnects any older one in that seat.
    pub(super) fn seat(&mut self, client: ClientId, seat: usize) {
        if let Some(older) = self.in_seat(seat).filter(|&older| older != client) {
            self.disconnect(older, CloseReason::Replaced, "the seat is open in a newer page");
        }
        self.0.entry(client).and_modify(|client| client.seat = Some(seat));
    }

    /// Moves each seated client to its `new_seat`. One that gets no seat becomes a spectator.
    pub(super) fn reseat(&mut self, new_seat: impl Fn(usize) -> Option<usize>) {
        for client in self.0.values_mut() {
            client.seat = client.seat.and_then(&new_seat);
        }
    }

    pub(super) fn remove(&mut self, client: ClientId) {
        self.0.remove(&client);
    }

    pub(super) fn disconnect(
        &mut self,
        client: ClientId,
        reason: CloseReason,
        detail: impl ToString,
    ) {
        self.send_to(client, &closed_message((reason, detail.to_string())));
        self.remove(client);
    }

    pub(super) fn disconnect_all(&mut self, reason: CloseReason, detail: &str) {
        let message = closed_message((reason, detail.into()));
        for (_, client) in self.0.drain() {
            client.try_send(&message);
        }
    }

    pub(super) fn send_to(&mut self, id: ClientId, message: &Message) {
        if self.0.get(&id).is_some_and(|client| !client.try_send(message)) {
            self.remove(id);
        }
    }

    pub(super) fn send(&mut self, audience: Audience, message: &Message) {
        self.0.retain(|_, client| client.seat != audience.seat() || client.try_send(message));
    }
}

impl Client {
    /// Returns `false` if the client cannot keep up. It is then dropped, and gets a snapshot when
    /// it reconnects.
    fn try_send(&self, message: &Message) -> bool {
        self.outbox.try_send(message.clone()).is_ok()
    }
}
