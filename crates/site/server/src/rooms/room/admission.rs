//! Admitting a client to a room, and finding its seat.

use asobiba_api::CloseReason;
use axum::extract::ws::Message;

use super::{Arrival, ClientId, Room, state_message};
use crate::{
    accounts::SocketSession,
    rooms::socket::{Outbox, check_version},
};

const MAX_WATCHERS: usize = 500;

impl Room {
    pub(super) fn admit(&mut self, client: ClientId, arrival: Arrival, outbox: Outbox) {
        let Arrival { session, version, game } = arrival;
        let key = session.as_ref().map(|session| session.session_key.clone());
        let seated_user = self.sessions.iter().find(|(_, known)| Some(*known) == key.as_ref());
        let seated_user = seated_user.map(|(&user, _)| user);
        self.clients.add(client, outbox, key, session.as_ref().and_then(|session| session.user));
        if game.info.name != self.seating.state.game {
            return self.clients.disconnect(client, CloseReason::GameChanged, self.game_changed());
        }
        if let Err((reason, detail)) = check_version(game, &version) {
            return self.clients.disconnect(client, reason, detail);
        }
        let user = match (session, seated_user) {
            (Some(SocketSession { has_ended: true, .. }), Some(seated_user)) => {
                // Forgetting the session lets the client reconnect as a spectator.
                self.sessions.remove(&seated_user);
                let reason = CloseReason::NotLoggedIn;
                return self.clients.disconnect(client, reason, "the seat's session has ended");
            }
            // The database is down. The socket closes without a reason, so the client retries.
            (Some(SocketSession { user: None, has_ended: false, .. }), None) => {
                return self.clients.remove(client);
            }
            (session, seated_user) => session.and_then(|session| session.user).or(seated_user),
        };
        if let Some((reason, detail)) = self.kept_out(user) {
            return self.clients.disconnect(client, reason, detail);
        }
        let seat = user.and_then(|user| self.seating.seat_of(user));
        self.behind_broken_link.retain(|&other| Some(other) != user);
        if seat.is_none() && self.clients.watchers() > MAX_WATCHERS {
            return self.clients.disconnect(client, CloseReason::Full, "too many are watching");
        }
        if let Some(seat) = seat {
            self.seat(client, seat);
        }
        self.clients.send_to(client, &state_message(&self.seating.state, seat));
        match (&mut self.round, self.clients.round_seat_of(client)) {
            (Some(round), Some(at)) => round.host.connect(at, self.now),
            (Some(round), None) => {
                self.clients.send_to(client, &Message::binary(round.host.spectate(self.now)))
            }
            (None, _) => {}
        }
    }

    pub(super) fn seat(&mut self, client: ClientId, seat: usize) {
        self.clients.seat(client, seat, self.round_seat(seat));
        let key = self.clients.session_key(client).map(String::from);
        self.sessions.retain(|&user, _| self.seating.seat_of(user).is_some());
        if let Some((user, key)) = self.seating.user_in(seat).zip(key) {
            self.sessions.insert(user, key);
        }
    }
}
