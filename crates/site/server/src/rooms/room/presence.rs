//! Tracks who is connected, and frees the seats of those who have been away too long.

use asobiba_netplay::timing::Millis;
use axum::extract::ws::Message;

use super::Room;

impl Room {
    pub(super) fn update_presence(&mut self) {
        if self.clients.is_empty() {
            self.empty_at = self.now;
        }
        for number in 0..self.seating.people.len() {
            let (Some(person), Some(seat)) =
                (&mut self.seating.people[number], &mut self.seating.state.seats[number])
            else {
                continue;
            };
            let is_connected = self.clients.in_seat(number).is_some();
            let was_connected = std::mem::replace(&mut seat.is_connected, is_connected);
            if was_connected {
                person.seen_at = self.now;
            }
            if was_connected && !is_connected {
                seat.ready = None;
                if let Some((at, round)) = self.round_seat(number).zip(self.round.as_mut()) {
                    round.host.disconnect(at, self.now, self.now);
                }
            }
            if self.has_lost_seat(number) {
                self.vacate(number);
            }
        }
        self.update_challenge();
        self.seating.state.watchers = self.clients.watchers();
    }

    fn has_lost_seat(&self, number: usize) -> bool {
        let (Some(person), Some(seat), false) = (
            &self.seating.people[number],
            self.seating.occupant(number),
            self.seating.is_in_match(number) || self.seating.challenged_seat() == Some(number),
        ) else {
            return false;
        };
        let policy = &self.seating.policy;
        if let Some(arrival) = policy.arrival.filter(|_| self.rounds_begun == 0) {
            return seat.ready.is_none() && self.now >= arrival;
        }
        let Some(seat_hold) = policy.seat_hold else { return false };
        let forfeit = self.services.timeouts.round.forfeit;
        let keeps_others_waiting = person.seen_at.max(self.empty_at) + forfeit <= self.now;
        !seat.is_connected && (keeps_others_waiting || person.seen_at + seat_hold <= self.now)
    }

    /// Returns since when a person has had no socket, or has been silent in their round.
    pub(super) fn away_since(&self, seat: usize) -> Option<Millis> {
        let person = self.seating.people[seat].as_ref()?;
        let round = self.round.as_ref().zip(self.round_seat(seat));
        let silence = round.and_then(|(round, at)| round.host.away_since(at));
        silence.or(self.clients.in_seat(seat).is_none().then_some(person.seen_at))
    }

    pub(super) fn is_long_away(&self, seat: usize) -> bool {
        let forfeit = self.services.timeouts.round.forfeit;
        self.away_since(seat).is_some_and(|since| since + forfeit <= self.now)
    }

    /// Closes a socket that has gone silent, which would otherwise look connected for a while. Its
    /// person has been away since the silence began.
    pub(super) fn drop_silent(&mut self, number: usize) {
        let since = self.away_since(number);
        if let Some((person, since)) = self.seating.people[number].as_mut().zip(since) {
            person.seen_at = since;
            self.seating.state.seats[number].get_or_insert_default().is_connected = false;
            if let Some(client) = self.clients.in_seat(number) {
                self.clients.remove(client);
            }
        }
    }

    /// Returns whether a failed link or an outage may have kept a loser away. The match is then
    /// unrated.
    pub(super) fn did_site_keep_loser_away(&self, places: &[usize]) -> bool {
        let is_kept_away = |seat: usize| {
            let person = self.seating.people[seat].as_ref();
            person.filter(|_| self.clients.in_seat(seat).is_none()).is_some_and(|person| {
                let absence = self.real_time(self.now - person.seen_at);
                self.services.archive.outages().any_within(absence)
            })
        };
        let mut seats = self.seating.lineup().iter().zip(places);
        !self.behind_broken_link.is_empty()
            || seats.any(|(&seat, &place)| place > 1 && is_kept_away(seat))
    }

    /// The seat's client becomes a spectator.
    pub(super) fn vacate(&mut self, seat: usize) {
        let client = self.round_seat(seat).and(self.clients.in_seat(seat));
        self.seating.vacate(seat);
        self.clients.reseat(|other| (other != seat).then_some(other));
        if let Some((client, round)) = client.zip(self.round.as_mut()) {
            self.clients.send_to(client, &Message::binary(round.host.spectate(self.now)));
        }
    }
}
