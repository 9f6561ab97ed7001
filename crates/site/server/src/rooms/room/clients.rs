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
    /// Its seat in the running or last round. Without one, it is sent what spectators are.
    round_seat: Option<usize>,
    session_key: Option<String>,
    /// Whose session it was when the socket opened.
    user: Option<i64>,
}

#[derive(Default)]
pub(super) struct Clients {
    all: HashMap<ClientId, Client>,
    has_lost_one: bool,
}

impl Clients {
    pub(super) fn add(
        &mut self,
        client: ClientId,
        outbox: Outbox,
        session_key: Option<String>,
        user: Option<i64>,
    ) {
        self.all.insert(client, Client { outbox, seat: None, round_seat: None, session_key, user });
    }

    pub(super) fn session_key(&self, client: ClientId) -> Option<&str> {
        self.all.get(&client)?.session_key.as_deref()
    }

    pub(super) fn of_user(&self, user: i64) -> Vec<ClientId> {
        self.all.iter().filter(|(_, client)| client.user == Some(user)).map(|(&id, _)| id).collect()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub(super) fn contains(&self, client: ClientId) -> bool {
        self.all.contains_key(&client)
    }

    pub(super) fn watchers(&self) -> usize {
        self.all.values().filter(|client| client.seat.is_none()).count()
    }

    pub(super) fn seat_of(&self, client: ClientId) -> Option<usize> {
        self.all.get(&client)?.seat
    }

    pub(super) fn round_seat_of(&self, client: ClientId) -> Option<usize> {
        self.all.get(&client)?.round_seat
    }

    pub(super) fn is_no_one_seated(&self) -> bool {
        self.watchers() == self.all.len()
    }

    /// Returns whether a client has gone since the last call.
    pub(super) fn take_has_lost_one(&mut self) -> bool {
        std::mem::take(&mut self.has_lost_one)
    }

    pub(super) fn in_seat(&self, seat: usize) -> Option<ClientId> {
        self.all.iter().find(|(_, client)| client.seat == Some(seat)).map(|(&id, _)| id)
    }

    /// Seats a client, and disconnects any older one in that seat.
    pub(super) fn seat(&mut self, client: ClientId, seat: usize, round_seat: Option<usize>) {
        if let Some(older) = self.in_seat(seat).filter(|&older| older != client) {
            self.disconnect(older, CloseReason::Replaced, "the seat is open in a newer page");
        }
        if let Some(client) = self.all.get_mut(&client) {
            (client.seat, client.round_seat) = (Some(seat), round_seat);
        }
    }

    /// `lineup` has the room's seat for each seat of a new round.
    pub(super) fn line_up(&mut self, lineup: &[usize]) {
        for client in self.all.values_mut() {
            client.round_seat = lineup.iter().position(|&seat| Some(seat) == client.seat);
        }
    }

    /// Moves each seated client to its `new_seat`. One that gets no seat becomes a spectator.
    pub(super) fn reseat(&mut self, new_seat: impl Fn(usize) -> Option<usize>) {
        for client in self.all.values_mut() {
            client.seat = client.seat.and_then(&new_seat);
            client.round_seat = client.seat.and(client.round_seat);
        }
    }

    pub(super) fn remove(&mut self, client: ClientId) {
        self.has_lost_one |= self.all.remove(&client).is_some();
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
        for (_, client) in self.all.drain() {
            client.try_send(&message);
        }
    }

    pub(super) fn send_to(&mut self, id: ClientId, message: &Message) {
        if self.all.get(&id).is_some_and(|client| !client.try_send(message)) {
            self.remove(id);
        }
    }

    pub(super) fn send(&mut self, audience: Audience, message: &Message) {
        self.retain(|client| client.round_seat != audience.seat() || client.try_send(message));
    }

    /// Sends each client the message for its seat in the room. One message serves all spectators.
    pub(super) fn send_by_seat(&mut self, message_for: impl Fn(Option<usize>) -> Message) {
        let mut for_spectators = None;
        self.retain(|client| match client.seat {
            Some(seat) => client.try_send(&message_for(Some(seat))),
            None => client.try_send(for_spectators.get_or_insert_with(|| message_for(None))),
        });
    }

    fn retain(&mut self, mut stays: impl FnMut(&Client) -> bool) {
        let before = self.all.len();
        self.all.retain(|_, client| stays(client));
        self.has_lost_one |= self.all.len() < before;
    }
}

impl Client {
    /// Returns `false` if the client cannot keep up. It is then dropped, and gets a snapshot when
    /// it reconnects.
    fn try_send(&self, message: &Message) -> bool {
        self.outbox.try_send(message.clone()).is_ok()
    }
}
