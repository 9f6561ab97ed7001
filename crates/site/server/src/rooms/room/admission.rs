//! Letting a socket in, and finding its seat.

use asobiba_api::CloseReason;
use axum::extract::ws::Message;

use super::Room;
use crate::{
    limits::MAX_WATCHERS,
    live::{Caller, socket::Outbox},
};

impl Room {
    pub(super) fn admit(&mut self, visitor: u64, caller: Option<Caller>, outbox: Outbox) {
        let key = caller.as_ref().map(|caller| caller.session_key.clone());
        let sitter = self.sessions.iter().find(|(_, known)| Some(*known) == key.as_ref());
        let sitter = sitter.map(|(&user, _)| user);
        self.visitors.add(visitor, outbox, key);
        let user = match (caller, sitter) {
            (Some(Caller { has_ended: true, .. }), Some(sitter)) => {
                // Only once, so that they can then watch.
                self.sessions.remove(&sitter);
                let reason = CloseReason::NotLoggedIn;
                return self.visitors.dismiss(visitor, reason, "the seat's session has ended");
            }
            // The database is away. A socket that ends without a reason tries again.
            (Some(Caller { user: None, has_ended: false, .. }), None) => {
                return self.visitors.remove(visitor);
            }
            (caller, sitter) => caller.and_then(|caller| caller.user).or(sitter),
        };
        let seat = user.and_then(|user| self.table.seat_of(user));
        self.severed.retain(|&other| Some(other) != user);
        if seat.is_none() && self.visitors.watchers() > MAX_WATCHERS {
            return self.visitors.dismiss(visitor, CloseReason::Full, "too many are watching");
        }
        seat.into_iter().for_each(|seat| self.seat(visitor, seat));
        self.visitors.send_to(visitor, &self.state_for(seat));
        match (&mut self.host, seat) {
            (Some(host), Some(seat)) => host.connect(seat, self.now),
            (Some(host), None) => {
                self.visitors.send_to(visitor, &Message::binary(host.spectate(self.now)))
            }
            (None, _) => {}
        }
    }

    pub(super) fn seat(&mut self, visitor: u64, seat: usize) {
        self.visitors.seat(visitor, seat);
        let key = self.visitors.session_key(visitor).map(String::from);
        self.sessions.retain(|&user, _| self.table.seat_of(user).is_some());
        self.sessions.extend(self.table.users[seat].zip(key));
    }
}
