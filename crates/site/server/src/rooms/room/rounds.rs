//! Beginning and ending a room's rounds.

use asobiba_api::{MatchScore, RoomRefusal, RoomState, Scoring};
use asobiba_games::{Document, Participant, RoundSetup, SeatSetup};
use asobiba_netplay::{RoundHost, RoundResult, timing::Millis};
use asobiba_store::{UNRATED, now, random_seed};

use super::{Command, Room, refusal::Refusal, seating::to_handicap};
use crate::rooms::{archive::FinishedRound, cpus, policy::Absence};

/// How long a round runs on once only CPUs are left. No side is further than this from the clock.
const DESERTED_ROUND: Millis = 1000;

/// The running round, or the last one. The room's state has its lineup.
pub(super) struct Round {
    pub(super) host: Box<dyn RoundHost>,
    /// The user who began it in each of its seats.
    pub(super) users: Vec<Option<i64>>,
    /// When its CPUs are put out, once only they are left.
    stops_at: Option<Millis>,
}

impl Room {
    /// Returns the seat that someone has in the running or last round.
    pub(super) fn round_seat(&self, seat: usize) -> Option<usize> {
        self.seating.lineup().iter().position(|&other| other == seat)
    }

    /// Hands the searches that are due to the CPUs' threads.
    pub(super) fn start_cpu_moves(&mut self) {
        while let Some(search) = self.round.as_mut().and_then(|round| round.host.take_thinking()) {
            let (thinking, round) = (cpus::think(search), self.rounds_begun);
            let room = self.commands.clone();
            tokio::spawn(async move {
                let thought = thinking.await.ok();
                if let Some(room) = room.upgrade() {
                    _ = room.send(Command::CpuMove { round, thought }).await;
                }
            });
        }
    }

    pub(super) fn leave(&mut self, seat: usize) {
        // A player whose leaving ends the match between two rounds forfeits the next one, so that
        // the result has a record.
        let seats = self.seating.next_seats();
        let rest = Vec::from_iter(seats.iter().copied().filter(|&other| other != seat));
        if self.next_round_at.is_some()
            && self.seating.can_play(&seats)
            && !self.seating.has_two_sides(&rest)
        {
            self.start_round();
            self.relay();
        }
        let at = self.round_seat(seat);
        self.vacate(seat);
        if let Some((at, round)) = at.zip(self.round.as_mut()) {
            round.host.forfeit(at, self.now);
        }
    }

    /// Ends a real-time round in which only CPUs are left, by putting all of its seats out. The
    /// people go a moment earlier, so that they come last.
    pub(super) fn stop_deserted_round(&mut self) {
        let (seating, lineup) = (&self.seating, self.seating.lineup());
        let is_gone = |&seat: &usize| seating.people[seat].is_none() || self.is_long_away(seat);
        let is_deserted = self.shown_until.is_none()
            && seating.policy.absence == Absence::Forfeit
            && lineup.iter().any(|&seat| seating.is_cpu(seat))
            && lineup.iter().all(is_gone)
            && self.round.iter().any(|round| round.users.iter().any(Option::is_some));
        let Some(round) = self.round.as_mut().filter(|it| is_deserted || it.stops_at.is_some())
        else {
            return;
        };
        let stops_at = *round.stops_at.get_or_insert(self.now + DESERTED_ROUND);
        for (at, &seat) in lineup.iter().enumerate() {
            if !seating.is_cpu(seat) || stops_at <= self.now {
                round.host.forfeit(at, self.now);
            }
        }
    }

    /// Returns whether a round of an event has ended because all of its players are away. The network
    /// is then the likely cause, so it does not count, and the event opens the room again.
    pub(super) fn has_lost_fixture(&self, result: &RoundResult) -> bool {
        let is_away = |&seat: &usize| self.away_since(seat).is_some();
        self.seating.is_fixture() && result.by_forfeit && self.seating.lineup().iter().all(is_away)
    }

    pub(super) fn take_result(&mut self) -> Option<RoundResult> {
        self.round.as_mut()?.host.take_result()
    }

    /// Begins the next round or the next match, if one is due.
    pub(super) fn advance_match(&mut self) {
        if self.next_round_at.is_some() && !self.seating.can_play(&self.seating.next_seats()) {
            self.next_round_at = None;
            self.seating.cut_match_short(&[]);
        }
        if !self.seating.is_playing() {
            self.reserved_cpus = None;
        }
        if !self.services.directory.is_draining()
            && (self.next_round_at.is_some_and(|at| at <= self.now) || self.try_to_begin())
        {
            self.start_round();
        }
    }

    /// If the node cannot spare the match's CPUs, its people are told so, and are no longer ready.
    fn try_to_begin(&mut self) -> bool {
        // The next in a queue may have been ready all along, but the last result is shown first.
        let is_early = self.seating.options.does_winner_stay() && self.shown_until > Some(self.now);
        let Some(scores) = self.seating.agreement().filter(|_| !is_early) else { return false };
        let seats = self.seating.next_seats();
        let is_counted = self.seating.policy.absence == Absence::Forfeit;
        let cpus = seats.iter().filter(|&&seat| is_counted && self.seating.is_cpu(seat));
        match self.services.cpus.reserve(cpus.count()) {
            Ok(reservation) => {
                self.reserved_cpus = Some(reservation);
                self.seating.begin_match(scores);
            }
            // An event's players stay ready, and begin once a CPU is free.
            Err(_) if self.seating.is_fixture() => {}
            Err(why) => {
                let message = Refusal::new(RoomRefusal::TooManyCpus, why).message();
                for seat in seats {
                    self.seating.state.seats[seat].get_or_insert_default().ready = None;
                    if let Some(client) = self.clients.in_seat(seat) {
                        self.clients.send_to(client, &message);
                    }
                }
            }
        }
        self.seating.is_playing()
    }

    fn start_round(&mut self) {
        self.relay();
        // Silence carries over from the round before, but not from the match before.
        let is_first = self.next_round_at.take().is_none();
        let lineup = self.seating.line_up();
        let away = Vec::from_iter(lineup.iter().map(|&s| self.away_since(s).filter(|_| !is_first)));
        self.rounds_begun += 1;
        self.shown_until = None;
        let seats = Vec::from_iter(lineup.iter().map(|&seat| self.seat_setup(seat)));
        let table = self.seating.state.options.table.as_ref();
        let setup = RoundSetup {
            round: self.rounds_begun,
            seats: &seats,
            turn_ms: Millis::from(table.map_or(0, |table| table.turn_seconds)) * 1000,
            seed: random_seed(),
            timeouts: self.services.timeouts.round,
        };
        let rules = self.seating.options.rules();
        let (game, mut host) = (rules.round_game(&seats), rules.host(&setup, self.now));
        for (at, since) in away.into_iter().enumerate() {
            if let Some(since) = since {
                host.disconnect(at, since, self.now);
            }
        }
        let users = lineup.iter().map(|&seat| self.seating.user_in(seat)).collect();
        self.round = Some(Round { host, users, stops_at: None });
        self.clients.line_up(&lineup);
        self.seating.set_lineup(game.info.name, lineup);
        // A client needs the lineup to read the round's first message.
        self.publish_now();
    }

    fn seat_setup(&self, number: usize) -> SeatSetup {
        let seat = self.seating.occupant(number).expect("only taken seats are lined up");
        let person = self.seating.people[number].as_ref();
        SeatSetup {
            game: self.seating.game_of(Some(number)),
            options: person.map(|person| person.options.clone()).unwrap_or_default(),
            cpu: seat.cpu,
            is_bot: seat.is_bot,
            team: self.seating.team_of(number),
            handicap: to_handicap(seat.handicap),
        }
    }

    pub(super) fn end_round(&mut self, RoundResult { places, by_forfeit, record }: RoundResult) {
        if self.seating.state.is_rated && self.did_site_keep_loser_away(&places) {
            self.seating.state.is_rated = false;
            self.seating.state.is_rating_waived = true;
        }
        let absence = self.seating.policy.absence;
        let is_absent = |&seat: &usize| match absence {
            Absence::Forfeit => self.is_long_away(seat),
            Absence::StandIn if self.seating.is_fixture() => false,
            Absence::StandIn => self.clients.is_no_one_seated() && !self.seating.is_cpu(seat),
        };
        let absent = Vec::from_iter(self.seating.lineup().iter().copied().filter(is_absent));
        self.seating.end_round(self.rounds_begun, &places, by_forfeit, &absent);
        self.shown_until = Some(self.now + self.seating.policy.pause);
        self.next_round_at = self.shown_until.filter(|_| self.seating.is_playing());
        self.store_round(record);
        for seat in absent {
            self.drop_silent(seat);
            if self.seating.is_playing() {
                self.vacate(seat);
            }
        }
    }

    fn store_round(&self, record: String) {
        let Some(Round { host, users, .. }) = &self.round else { return };
        let RoomState { code, game, options, seats, is_rated, goal, .. } = &self.seating.state;
        if let desyncs @ 1.. = host.desyncs() {
            metrics::counter!("asobiba_desyncs_total").increment(desyncs.into());
            tracing::warn!(game, desyncs, "a client's game differed from the server's");
        }
        let seats = self.seating.lineup().iter().filter_map(|&seat| seats[seat].as_ref());
        let players =
            seats.clone().map(|seat| Participant { name: seat.name.clone(), cpu: seat.cpu });
        let ratings = seats.clone().zip(users).map(|(seat, user)| {
            (user.is_some() && !seat.is_guest).then(|| seat.rating.unwrap_or(UNRATED))
        });
        let scores = self.seating.lineup().iter().zip(seats).map(|(&seat, one)| MatchScore {
            seat: seat as u8,
            wins: one.wins,
            points: one.points,
        });
        let ends_match = !self.seating.is_playing();
        let finished = FinishedRound {
            document: Document { players: players.collect(), date: None, body: record },
            users: users.clone(),
            ended_at: now(),
            mode: if *is_rated { "rated" } else { self.seating.policy.unrated_mode }.into(),
            room: code.clone(),
            is_listed: options.is_listed,
            ratings: ratings.filter(|_| *is_rated && ends_match).collect(),
            match_id: self.seating.state.r#match.clone(),
            ends_match,
            scoring: if self.seating.options.is_table() { Scoring::Points } else { Scoring::Wins },
            goal: *goal,
            scores: scores.collect(),
            final_places: self.seating.state.places.iter().flatten().copied().collect(),
        };
        self.services.archive.store(finished, self.rounds_begun, self.commands.clone());
    }
}
