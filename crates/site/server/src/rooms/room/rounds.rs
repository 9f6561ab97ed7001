//! Beginning and ending a room's rounds.

use asobiba_api::{RoomPhase, RoomRound, RoomState};
use asobiba_games::{Document, Participant, RoundSetup};
use asobiba_netplay::{RoundResult, timing::Millis};
use asobiba_store::{Queue, UNRATED, now, random_seed};

use super::{Command, Room};
use crate::live::{spool::Finished, table::Table};

/// The end of a round stays on show for this long.
const BETWEEN_ROUNDS: Millis = 2200;
/// A table has its ranks and points to read.
const BETWEEN_GAMES: Millis = 9000;

impl Room {
    pub(super) fn think(&mut self) {
        let thinking = self.host.as_mut().and_then(|host| host.take_thinking());
        if let Some((think, room)) = thinking.zip(self.commands.upgrade()) {
            let round = self.round;
            tokio::spawn(async move {
                let thought = Queue::Moves.run(think).await;
                _ = room.send(Command::Thought { round, thought }).await;
            });
        }
    }

    pub(super) fn leave(&mut self, seat: usize) {
        // Between rounds it is the next one that is forfeited, so that the result has a record.
        if self.table.is_duel() && self.next_round_at.is_some() {
            self.start_round();
        }
        self.host.iter_mut().for_each(|host| host.forfeit(seat, self.now));
        self.advance_match();
        self.relay();
        self.vacate(seat);
    }

    pub(super) fn advance_match(&mut self) {
        if let Some(result) = self.host.as_mut().and_then(|host| host.take_result()) {
            self.end_round(result);
        }
        if self.table.is_empty() && self.next_round_at.take().is_some() {
            self.table.state.phase = RoomPhase::Over;
        }
        if self.directory.is_draining() {
            return;
        }
        if self.next_round_at.is_some_and(|at| at <= self.now) || self.table.try_to_begin() {
            self.start_round();
        }
    }

    fn start_round(&mut self) {
        self.relay();
        (self.round, self.next_round_at, self.shown_until) = (self.round + 1, None, None);
        self.table.seat_cpus();
        let Table { game, state, options, users } = &self.table;
        self.players.clone_from(users);
        let turn_seconds = state.options.table.as_ref().map_or(0, |table| table.turn_seconds);
        let setup = RoundSetup {
            round: self.round,
            options,
            cpus: &state.seats.iter().map(|seat| seat.as_ref()?.cpu).collect::<Vec<_>>(),
            turn_ms: Millis::from(turn_seconds) * 1000,
            seed: random_seed(),
        };
        let host = crate::live::rules_of(game, &state.options).host(&setup, self.now);
        let host = self.host.insert(host);
        for seat in (0..users.len()).filter(|&seat| users[seat].is_some()) {
            if self.visitors.in_seat(seat).is_none() {
                host.disconnect(seat, self.seen_at[seat], self.now);
            }
        }
    }

    fn end_round(&mut self, RoundResult { ranking, by_forfeit, record }: RoundResult) {
        let (number, winner) = (self.round, ranking[0]);
        self.table.end_round(RoomRound {
            number,
            winner,
            ranking,
            by_forfeit,
            record: None,
            is_delayed: false,
        });
        let pause = if self.table.is_duel() { BETWEEN_ROUNDS } else { BETWEEN_GAMES };
        self.shown_until = Some(self.now + pause);
        self.next_round_at = self.shown_until.filter(|_| self.table.is_playing());
        if self.table.state.is_rated && self.has_kept_a_loser_away(winner) {
            (self.table.state.is_rated, self.table.state.is_rating_waived) = (false, true);
        }
        let RoomState { code, game, options, seats, is_rated, is_quick, .. } = &self.table.state;
        if let Some(desyncs @ 1..) = self.host.as_ref().map(|host| host.desyncs()) {
            metrics::counter!("asobiba_desyncs_total").increment(desyncs.into());
            tracing::warn!(game, desyncs, "a client's game differed from the server's");
        }
        let players = seats
            .iter()
            .flatten()
            .map(|seat| Participant { name: seat.name.clone(), cpu: seat.cpu });
        let ratings = seats.iter().zip(&self.players).map(|(seat, user)| {
            let seat = user.and(seat.as_ref()).filter(|seat| !seat.is_guest)?;
            Some(seat.rating.unwrap_or(UNRATED))
        });
        let ends_rated_match = *is_rated && !self.table.is_playing();
        let mode = match (is_rated, is_quick) {
            (true, _) => "rated",
            (false, true) => "quick",
            (false, false) => "room",
        };
        let finished = Finished {
            document: Document { players: players.collect(), date: None, body: record },
            users: self.players.clone(),
            ended_at: now(),
            mode: mode.into(),
            room: code.clone(),
            is_listed: options.is_listed,
            ratings: ratings.filter(|_| ends_rated_match).collect(),
        };
        self.archive.store(finished, number, self.commands.clone());
    }
}
