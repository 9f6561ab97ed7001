//! Who is there, and who has been away for too long.

use std::time::Duration;

use asobiba_api::RoomState;
use asobiba_netplay::timing::{FORFEIT_AFTER, Millis};

use super::Room;

/// While no one else is there: long enough to send the link from another app on a phone.
const SEAT_KEPT: Millis = 10 * 60_000;
/// After being paired by quick match.
const TURN_UP_WITHIN: Millis = 12_000;

impl Room {
    pub(super) fn note_presence(&mut self) {
        self.table.state.watchers = self.visitors.watchers();
        if self.visitors.is_empty() {
            self.empty_at = self.now;
        }
        self.seen_at.resize(self.table.users.len(), self.now);
        for number in 0..self.table.users.len() {
            if self.table.users[number].is_none() {
                continue;
            }
            let is_connected = self.visitors.in_seat(number).is_some();
            let Some(seat) = &mut self.table.state.seats[number] else { continue };
            let was_connected = std::mem::replace(&mut seat.is_connected, is_connected);
            if was_connected {
                self.seen_at[number] = self.now;
            }
            if was_connected && !is_connected {
                seat.ready = None;
                self.host.iter_mut().for_each(|host| host.disconnect(number, self.now, self.now));
            }
            if self.has_lost_seat(number) {
                self.vacate(number);
            }
        }
    }

    fn has_lost_seat(&self, number: usize) -> bool {
        let RoomState { seats, is_quick, .. } = &self.table.state;
        let Some(seat) = seats[number].as_ref().filter(|_| !self.table.is_playing()) else {
            return false;
        };
        if *is_quick && self.round == 0 {
            return seat.ready.is_none() && self.now >= TURN_UP_WITHIN;
        }
        let (seen_at, kept) =
            (self.seen_at[number], if *is_quick { FORFEIT_AFTER } else { SEAT_KEPT });
        let keeps_others_waiting = seen_at.max(self.empty_at) + FORFEIT_AFTER <= self.now;
        !seat.is_connected && (keeps_others_waiting || seen_at + kept <= self.now)
    }

    /// Whether it may be the site's fault that someone other than the winner is away.
    pub(super) fn has_kept_a_loser_away(&self, winner: usize) -> bool {
        let is_kept_away = |seat: usize| {
            let absence = Duration::from_millis(self.now - self.seen_at[seat]);
            self.visitors.in_seat(seat).is_none() && self.archive.outages().any_within(absence)
        };
        let mut losers = (0..self.seen_at.len()).filter(|&seat| seat != winner);
        !self.severed.is_empty()
            || losers.any(|seat| self.table.users[seat].is_some() && is_kept_away(seat))
    }

    pub(super) fn vacate(&mut self, seat: usize) {
        self.table.vacate(seat);
        self.visitors.reseat(|other| (other != seat).then_some(other));
    }
}
