//! What an admin's actions do to a room.

use asobiba_api::{CloseReason, User};

use super::Room;
use crate::rooms::socket::BANNED;

impl Room {
    /// Closes a banned user's sockets, and gives up their seat as if they had left.
    pub(super) fn expel(&mut self, user: i64) {
        let seat = self.seating.seat_of(user);
        let seated = seat.and_then(|seat| self.clients.in_seat(seat));
        for client in self.clients.of_user(user).into_iter().chain(seated) {
            self.clients.disconnect(client, CloseReason::NotLoggedIn, BANNED);
        }
        self.sessions.remove(&user);
        if let Some(seat) = seat {
            self.leave(seat);
        }
    }

    pub(super) fn rename(&mut self, user: &User) {
        for number in 0..self.seating.people.len() {
            if self.user_shown_in(number) == Some(user.id)
                && let Some(seat) = &mut self.seating.state.seats[number]
            {
                seat.name.clone_from(&user.name);
            }
        }
    }

    pub(super) fn identify(&self, number: usize) -> Option<User> {
        let seat = self.seating.state.seats.get(number)?.as_ref()?;
        let id = self.user_shown_in(number)?;
        Some(User {
            id,
            name: seat.name.clone(),
            is_guest: seat.is_guest,
            is_bot: seat.is_bot,
            avatar: seat.avatar?,
        })
    }

    /// A seat goes on showing someone who has left it, for as long as their round is shown.
    fn user_shown_in(&self, number: usize) -> Option<i64> {
        if self.seating.state.seats[number].as_ref()?.has_left {
            *self.round.as_ref()?.users.get(self.round_seat(number)?)?
        } else {
            self.seating.user_in(number)
        }
    }
}
