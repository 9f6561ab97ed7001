//! A room's match: when it begins, who plays its next round, its score, and when it is over.

use std::collections::BTreeSet;

use asobiba_api::{Lineup, RoomOptions, RoomPhase, RoomRound, RoomSeat, Scores};
use asobiba_core::{MatchFormat, Scoreboard};
use asobiba_store::{Saved, new_id};

use super::Seating;
use crate::rooms::policy::Absence;

impl Seating {
    /// Returns who would play a round that began now, apart from a table's new CPUs.
    pub(in crate::rooms::room) fn next_seats(&self) -> Vec<usize> {
        if !self.options.does_winner_stay() {
            self.taken_seats().collect()
        } else if self.is_playing() && !self.state.rounds.is_empty() {
            self.taken_seats().filter(|&seat| self.is_in_match(seat)).collect()
        } else {
            self.taken_seats()
                .filter(|seat| self.state.queue.iter().take(2).any(|s| s == seat))
                .collect()
        }
    }

    /// Teams count for nothing while the winner stays.
    pub(in crate::rooms::room) fn team_of(&self, seat: usize) -> Option<u8> {
        self.state.seats[seat].as_ref()?.team.filter(|_| !self.options.does_winner_stay())
    }

    pub(in crate::rooms::room) fn has_two_sides(&self, seats: &[usize]) -> bool {
        let sides = seats.iter().map(|&seat| self.team_of(seat).ok_or(seat));
        self.policy.absence == Absence::StandIn || BTreeSet::from_iter(sides).len() >= 2
    }

    /// A round needs two sides, and outside an event a person.
    pub(in crate::rooms::room) fn can_play(&self, seats: &[usize]) -> bool {
        let has_person = seats.iter().any(|&seat| self.people[seat].is_some());
        self.has_two_sides(seats) && (has_person || self.is_fixture())
    }

    /// Returns what to do with the scores, once all of the next match's people are connected and
    /// ready for the same.
    pub(in crate::rooms::room) fn agreement(&self) -> Option<Scores> {
        let is_spent = self.is_fixture() && self.state.phase == RoomPhase::Over;
        let seats = (!self.is_playing() && !is_spent).then(|| self.next_seats())?;
        let people = seats.iter().filter(|&&seat| !self.is_cpu(seat));
        let mut choices = people
            .filter_map(|&seat| self.occupant(seat))
            .map(|seat| seat.ready.filter(|_| seat.is_connected));
        let scores = choices.next().unwrap_or(Some(Scores::Reset))?;
        (choices.all(|choice| choice == Some(scores)) && self.can_play(&seats)).then_some(scores)
    }

    /// A match that begins with a head start is not rated.
    pub(in crate::rooms::room) fn begin_match(&mut self, scores: Scores) {
        self.state.phase = RoomPhase::Playing;
        if self.is_fixture() {
            // It was given its id, and any score, when the room opened.
            return;
        }
        self.state.is_rated = scores == Scores::Reset && self.can_be_rated();
        self.rated_matches += u32::from(self.state.is_rated);
        self.state.is_rating_waived = false;
        self.state.is_rematch_rated = false;
        for seat in self.seats_mut() {
            seat.rating_change = None;
            if scores == Scores::Reset {
                (seat.wins, seat.points) = (0, 0);
            }
        }
        let lead = self.taken_seats().filter_map(|seat| Some(self.occupant(seat)?.wins)).max();
        self.state.goal = goal(&self.state.options, lead.unwrap_or(0));
        self.state.rounds.clear();
        self.state.places.clear();
        self.state.r#match = Some(new_id());
    }

    /// Frees the seats of those who have left, fills a table's with CPUs, and returns who plays.
    pub(in crate::rooms::room) fn line_up(&mut self) -> Vec<usize> {
        for seat in &mut self.state.seats {
            seat.take_if(|seat| seat.has_left);
        }
        self.fill_table();
        let seats = self.next_seats();
        for &seat in &seats {
            self.state.seats[seat].get_or_insert_default().ready = None;
        }
        seats
    }

    pub(super) fn fill_table(&mut self) {
        let seated = Vec::from_iter(self.seats_mut().filter_map(|seat| seat.cpu));
        let cpus = self.options.get().table.iter().flat_map(|table| &table.cpus);
        let empty = self.state.seats.iter_mut().filter(|seat| seat.is_none());
        for (seat, &cpu) in empty.zip(cpus.filter(|cpu| !seated.contains(cpu))) {
            let (cpu, game) = (Some(cpu), self.state.game.clone());
            *seat = Some(RoomSeat { cpu, game, is_connected: true, ..RoomSeat::default() });
        }
    }

    /// `places` are by the round's seats. `absent` are the room's seats that cannot play on.
    pub(in crate::rooms::room) fn end_round(
        &mut self,
        number: u32,
        places: &[usize],
        by_forfeit: bool,
        absent: &[usize],
    ) {
        let (lineup, format) = (self.lineup().to_vec(), self.rest_of_match());
        let mut board = self.scoreboard();
        board.add_round(places);
        for (at, &seat) in lineup.iter().enumerate() {
            let seat = self.state.seats[seat].get_or_insert_default();
            (seat.wins, seat.points) = (board.wins()[at], board.points()[at]);
        }
        let places = self.by_room_seat(places);
        let mut ranking = lineup.clone();
        ranking.sort_by_key(|&seat| places[seat]);
        // In a duel, a forfeit loses the match along with the round.
        let forfeiter = ranking.last().copied().filter(|_| by_forfeit && lineup.len() == 2);
        let (winner, record, is_delayed) = (ranking[0], None, false);
        let round = RoomRound { number, winner, ranking, places, by_forfeit, record, is_delayed };
        self.state.rounds.push(round);

        let gone = Vec::from_iter(absent.iter().copied().chain(forfeiter));
        let rest = Vec::from_iter(self.next_seats().into_iter().filter(|s| !gone.contains(s)));
        if board.is_over(format) {
            self.finish(&board.places(format));
        } else if forfeiter.is_some() || !self.can_play(&rest) {
            self.cut_match_short(&gone);
        }
    }

    /// Ends a match before its goal. Those who have left, or are `absent`, come last.
    pub(in crate::rooms::room) fn cut_match_short(&mut self, absent: &[usize]) {
        let is_gone = |seat: &usize| absent.contains(seat) || self.occupant(*seat).is_none();
        let places = self.scoreboard().places(self.rest_of_match());
        let keys = Vec::from_iter(self.lineup().iter().map(is_gone).zip(places));
        let distinct = BTreeSet::from_iter(&keys);
        let places = keys.iter().map(|key| distinct.range::<&_, _>(..=key).count());
        self.finish(&Vec::from_iter(places));
    }

    /// Records an attempt to store a round. `saved` is `None` if it failed.
    pub(in crate::rooms::room) fn record_stored(&mut self, number: u32, saved: Option<Saved>) {
        let Some(round) = self.state.rounds.iter_mut().find(|round| round.number == number) else {
            return;
        };
        round.is_delayed = saved.is_none();
        let Some(Saved { id, ratings, .. }) = saved else { return };
        round.record = Some(id);
        let played = self.state.seats.iter_mut().zip(&round.places).filter(|(_, at)| at.is_some());
        for ((seat, _), rated) in played.zip(ratings) {
            if let Some((seat, (rating, change))) = seat.as_mut().zip(rated) {
                seat.rating = Some(rating);
                seat.rating_change = Some(change);
            }
        }
    }

    pub(in crate::rooms::room) fn set_lineup(&mut self, game: &str, seats: Vec<usize>) {
        self.state.lineup = Some(Lineup { game: game.into(), seats });
    }

    /// Goes back to the waiting room.
    pub(super) fn reset_match(&mut self) {
        self.state.phase = RoomPhase::Waiting;
        self.state.goal = goal(&self.state.options, 0);
        self.state.lineup = None;
        self.state.rounds.clear();
        self.state.places.clear();
        let do_cpus_leave = self.policy.absence == Absence::StandIn;
        for seat in &mut self.state.seats {
            seat.take_if(|seat| seat.has_left || (do_cpus_leave && seat.cpu.is_some()));
        }
        for seat in self.seats_mut() {
            (seat.wins, seat.points) = (0, 0);
            seat.ready = seat.ready.and(Some(Scores::Reset));
        }
    }

    pub(super) fn can_be_rated(&self) -> bool {
        self.rated_matches < self.policy.rated_matches
            && self.people_shown().filter(|seat| !seat.is_guest).count() >= 2
    }

    /// `places` are by the last round's seats.
    fn finish(&mut self, places: &[usize]) {
        self.state.phase = RoomPhase::Over;
        self.state.places = self.by_room_seat(places);
        if let (true, &[first, second]) = (self.options.does_winner_stay(), self.lineup()) {
            let [winner, loser] =
                if places[0] <= places[1] { [first, second] } else { [second, first] };
            self.turn_queue(winner, loser);
        }
        self.seats_changed();
    }

    /// Returns the score of the running or last round's seats. Who plays may change with each
    /// round, so the seats keep their own scores, and this has counted no round.
    fn scoreboard(&self) -> Scoreboard {
        let seats = self.lineup().iter().filter_map(|&seat| self.state.seats[seat].as_ref());
        let (wins, points) = seats.map(|seat| (seat.wins, seat.points)).unzip();
        Scoreboard::of(wins, points)
    }

    /// Returns the format for a [`Self::scoreboard`].
    fn rest_of_match(&self) -> MatchFormat {
        match self.options.is_table() {
            true => MatchFormat::Rounds(self.state.goal - self.state.rounds.len() as u32),
            false => MatchFormat::FirstTo(self.state.goal),
        }
    }

    fn by_room_seat(&self, places: &[usize]) -> Vec<Option<usize>> {
        let place = |seat| Some(places[self.lineup().iter().position(|&other| other == seat)?]);
        (0..self.people.len()).map(place).collect()
    }
}

/// Returns the wins, or at a table the games, that end a match. `lead` is the most wins with which
/// any player starts.
pub(super) fn goal(options: &RoomOptions, lead: u32) -> u32 {
    options.table.as_ref().map_or(lead + options.first_to, |table| table.games)
}
