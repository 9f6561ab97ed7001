//! Tracks who is connected, and frees the seats of those who have been away too long.

use asobiba_api::RoomState;

use super::Room;

impl Room {
    pub(super) fn update_presence(&mut self) {
        self.seating.state.watchers = self.clients.watchers();
        if self.clients.is_empty() {
            self.empty_at = self.now;
        }
        self.seen_at.resize(self.seating.users.len(), self.now);
        for number in 0..self.seating.users.len() {
            if self.seating.users[number].is_none() {
                continue;
            }
            let is_connected = self.clients.in_seat(number).is_some();
            let Some(seat) = &mut self.seating.state.seats[number] else { continue };
            let was_connected = std::mem::replace(&mut seat.is_connected, is_connected);
            if was_connected {
                self.seen_at[number] = self.now;
            }
            if was_connected && !is_connected {
                seat.ready = None;
                if let Some(host) = &mut self.host {
                    host.disconnect(number, self.now, self.now);
                }
            }
            if self.has_lost_seat(number) {
                self.vacate(number);
            }
        }
    }

    fn has_lost_seat(&self, number: usize) -> bool {
        let RoomState { seats, is_quick, .. } = &self.seating.state;
        let Some(seat) = seats[number].as_ref().filter(|_| !self.seating.is_playing()) else {
            return false;
        };
        if *is_quick && self.round == 0 {
            return seat.ready.is_none() && self.now >= self.timeouts.arrival;
        }
        let forfeit = self.timeouts.round.forfeit;
        let hold = if *is_quick { forfeit } else { self.timeouts.seat_hold };
        let seen_at = self.seen_at[number];
        let keeps_others_waiting = seen_at.max(self.empty_at) + forfeit <= self.now;
        !seat.is_connected && (keeps_others_waiting || seen_at + hold <= self.now)
    }

    /// Returns whether a failed link or an outage may have kept a loser away. The match is then
    /// unrated.
    pub(super) fn did_site_keep_loser_away(&self, winner: usize) -> bool {
        let is_kept_away = |seat: usize| {
            let absence = self.real_time(self.now - self.seen_at[seat]);
            self.clients.in_seat(seat).is_none() && self.archive.outages().any_within(absence)
        };
        let mut losers = (0..self.seen_at.len()).filter(|&seat| seat != winner);
        !self.behind_broken_link.is_empty()
            || losers.any(|seat| self.seating.users[seat].is_some() && is_kept_away(seat))
    }

    pub(super) fn vacate(&mut self, seat: usize) {
        self.seating.vacate(seat);
        self.clients.reseat(|other| (other != seat).then_some(other));
    }
}
