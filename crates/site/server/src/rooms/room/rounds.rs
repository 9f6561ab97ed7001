//! Beginning and ending a room's rounds.

use asobiba_api::{Lineup, MatchScore, RoomPhase, RoomRound, RoomState, Scoring};
use asobiba_games::{Document, Participant, RoundSetup, SeatSetup};
use asobiba_netplay::{RoundResult, timing::Millis};
use asobiba_store::{UNRATED, WorkQueue, now, random_seed};

use super::{Command, Room, Seating};
use crate::rooms::archive::FinishedRound;

impl Room {
    /// Hands a CPU's move that is due to the worker pool.
    pub(super) fn start_cpu_move(&mut self) {
        let thinking = self.host.as_mut().and_then(|host| host.take_thinking());
        if let Some((think, room)) = thinking.zip(self.commands.upgrade()) {
            let round = self.round;
            tokio::spawn(async move {
                let result = WorkQueue::Moves.run(|| think(&|| false)).await;
                _ = room.send(Command::CpuMove { round, result }).await;
            });
        }
    }

    pub(super) fn leave(&mut self, seat: usize) {
        // A player who leaves between rounds forfeits the next one, so that the result has a
        // record.
        if self.seating.is_duel() && self.next_round_at.is_some() {
            self.start_round();
        }
        if let Some(host) = &mut self.host {
            host.forfeit(seat, self.now);
        }
        self.advance_match();
        self.relay();
        self.vacate(seat);
    }

    pub(super) fn advance_match(&mut self) {
        if let Some(result) = self.host.as_mut().and_then(|host| host.take_result()) {
            self.end_round(result);
        }
        if self.seating.is_empty() && self.next_round_at.take().is_some() {
            self.seating.state.phase = RoomPhase::Over;
        }
        if self.directory.is_draining() {
            return;
        }
        if self.next_round_at.is_some_and(|at| at <= self.now) || self.seating.try_to_begin() {
            self.start_round();
        }
    }

    fn start_round(&mut self) {
        self.relay();
        self.round += 1;
        self.next_round_at = None;
        self.shown_until = None;
        self.seating.seat_cpus();
        let RoomState { game, seats, lineup, .. } = &mut self.seating.state;
        *lineup = Some(Lineup { game: game.clone(), seats: (0..seats.len()).collect() });
        let Seating { options, state, player_options, users, .. } = &self.seating;
        self.players.clone_from(users);
        let turn_seconds = state.options.table.as_ref().map_or(0, |table| table.turn_seconds);
        let seat =
            |(seat, own): (&Option<asobiba_api::RoomSeat>, &asobiba_games::PlayerOptions)| {
                SeatSetup {
                    options: own.clone(),
                    cpu: seat.as_ref().and_then(|seat| seat.cpu),
                    ..SeatSetup::new(options.game())
                }
            };
        let setup = RoundSetup {
            round: self.round,
            seats: &Vec::from_iter(state.seats.iter().zip(player_options).map(seat)),
            turn_ms: Millis::from(turn_seconds) * 1000,
            seed: random_seed(),
            timeouts: self.timeouts.round,
        };
        let host = self.host.insert(options.rules().host(&setup, self.now));
        for seat in (0..users.len()).filter(|&seat| users[seat].is_some()) {
            if self.clients.in_seat(seat).is_none() {
                host.disconnect(seat, self.seen_at[seat], self.now);
            }
        }
    }

    fn end_round(&mut self, RoundResult { places, by_forfeit, record }: RoundResult) {
        let mut ranking = Vec::from_iter(0..places.len());
        ranking.sort_by_key(|&seat| places[seat]);
        let number = self.round;
        let winner = ranking[0];
        self.seating.end_round(RoomRound {
            number,
            winner,
            places: (0..ranking.len())
                .map(|seat| Some(ranking.iter().position(|&other| other == seat)? + 1))
                .collect(),
            ranking,
            by_forfeit,
            record: None,
            is_delayed: false,
        });
        let pause = if self.seating.is_duel() {
            self.timeouts.between_rounds
        } else {
            self.timeouts.between_games
        };
        self.shown_until = Some(self.now + pause);
        self.next_round_at = self.shown_until.filter(|_| self.seating.is_playing());
        if self.seating.state.is_rated && self.did_site_keep_loser_away(winner) {
            self.seating.state.is_rated = false;
            self.seating.state.is_rating_waived = true;
        }
        let RoomState { code, game, options, seats, is_rated, is_quick, .. } = &self.seating.state;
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
        let ends_rated_match = *is_rated && !self.seating.is_playing();
        let mode = match (is_rated, is_quick) {
            (true, _) => "rated",
            (false, true) => "quick",
            (false, false) => "room",
        };
        let scores = (0..).zip(seats.iter().flatten());
        let scores =
            scores.map(|(seat, one)| MatchScore { seat, wins: one.wins, points: one.points });
        let finished = FinishedRound {
            document: Document { players: players.collect(), date: None, body: record },
            users: self.players.clone(),
            ended_at: now(),
            mode: mode.into(),
            room: code.clone(),
            is_listed: options.is_listed,
            ratings: ratings.filter(|_| ends_rated_match).collect(),
            match_id: self.seating.match_id.clone(),
            ends_match: !self.seating.is_playing(),
            scoring: if self.seating.is_duel() { Scoring::Wins } else { Scoring::Points },
            goal: self.seating.state.goal,
            scores: scores.collect(),
        };
        self.archive.store(finished, number, self.commands.clone());
    }
}
