//! Who is in a room's seats. Its modules add the choices about them, the score and the queue.

mod calls;
mod choices;
mod fixture;
mod queue;
mod score;

use asobiba_api::{ChallengeStatus, OpenRoom, RoomPhase, RoomRefusal, RoomSeat, RoomState, Scores};
use asobiba_games::{Game, PlayerOptions, find};
use asobiba_netplay::timing::Millis;

pub(in crate::rooms) use self::choices::SeatChange;
pub(super) use self::choices::to_handicap;
use super::refusal::Refusal;
use crate::{
    rooms::{
        directory::Listing,
        policy::{Absence, Admission, RoomPolicy},
        spec::{CheckedOptions, Player, RoomSpec},
    },
    timeouts::Timeouts,
};

/// What a room keeps to itself about someone in a seat. A seat belongs to a user, not to a socket.
pub(super) struct Person {
    pub(super) user: i64,
    /// Their own options for the seat's game.
    pub(super) options: PlayerOptions,
    /// When they last had a socket.
    pub(super) seen_at: Millis,
    pub(super) may_emote_at: Millis,
}

/// What a person brings to a seat.
pub(super) struct Entry {
    pub(super) player: Player,
    pub(super) game: &'static Game,
    pub(super) options: PlayerOptions,
    pub(super) ready: Option<Scores>,
}

pub(super) struct Seating {
    /// `state` has a copy of these options.
    pub(super) options: CheckedOptions,
    pub(super) policy: RoomPolicy,
    pub(super) state: RoomState,
    /// By seat, as `state.seats` is.
    pub(super) people: Vec<Option<Person>>,
    rated_matches: u32,
    /// The user for whom a challenge opened the room.
    challenged: Option<i64>,
}

impl Seating {
    pub(super) fn new(code: String, spec: RoomSpec, timeouts: &Timeouts) -> Self {
        let RoomSpec { options, players, is_quick, is_challenge, fixture } = spec;
        let game = options.game();
        let policy = match fixture {
            Some(_) => RoomPolicy::of_fixture(&options, timeouts),
            None => RoomPolicy::new(is_quick, &options, timeouts),
        };
        let state = RoomState {
            code,
            game: game.info.name.into(),
            goal: score::goal(options.get(), 0),
            options: options.get().clone(),
            is_quick,
            is_rated: false,
            is_rating_waived: false,
            is_rematch_rated: false,
            phase: RoomPhase::Waiting,
            seats: Vec::new(),
            chooser: 0,
            watchers: 0,
            rounds: Vec::new(),
            r#match: None,
            lineup: None,
            places: Vec::new(),
            queue: Vec::new(),
            streak: 0,
            is_locked: false,
            event: None,
            challenge: is_challenge.then_some(ChallengeStatus::Pending),
        };
        let challenged = players.get(1).filter(|_| is_challenge).map(|player| player.user.id);
        let mut seating =
            Self { options, policy, state, people: Vec::new(), rated_matches: 0, challenged };
        seating.resize(seating.options.seats());
        for (number, player) in players.into_iter().enumerate() {
            let entry = Entry { player, game, options: PlayerOptions::default(), ready: None };
            seating.occupy(number, entry, 0);
        }
        if let Some(fixture) = fixture {
            seating.seat_fixture(fixture);
        }
        seating.state.is_rated = seating.can_be_rated();
        seating
    }

    pub(super) fn is_playing(&self) -> bool {
        self.state.phase == RoomPhase::Playing
    }

    /// Returns whether the room has no people.
    pub(super) fn is_empty(&self) -> bool {
        self.people.iter().all(Option::is_none)
    }

    pub(super) fn user_in(&self, seat: usize) -> Option<i64> {
        Some(self.people[seat].as_ref()?.user)
    }

    pub(super) fn users(&self) -> impl Iterator<Item = Option<i64>> {
        (0..self.people.len()).map(|seat| self.user_in(seat))
    }

    pub(super) fn seat_of(&self, user: i64) -> Option<usize> {
        self.users().position(|occupant| occupant == Some(user))
    }

    /// Returns the seats of the running or last round.
    pub(super) fn lineup(&self) -> &[usize] {
        self.state.lineup.as_ref().map_or(&[], |lineup| &lineup.seats)
    }

    /// Late comers and those in the queue have a seat, but are not in the match.
    pub(super) fn is_in_match(&self, seat: usize) -> bool {
        self.is_playing() && self.lineup().contains(&seat)
    }

    /// Returns the person or CPU in a seat, unless they have left.
    pub(super) fn occupant(&self, seat: usize) -> Option<&RoomSeat> {
        self.state.seats.get(seat)?.as_ref().filter(|seat| !seat.has_left)
    }

    pub(super) fn taken_seats(&self) -> impl Iterator<Item = usize> {
        (0..self.people.len()).filter(|&seat| self.occupant(seat).is_some())
    }

    pub(super) fn is_cpu(&self, seat: usize) -> bool {
        self.occupant(seat).is_some_and(|seat| seat.cpu.is_some())
    }

    fn is_bot(&self, seat: usize) -> bool {
        self.occupant(seat).is_some_and(|seat| seat.is_bot)
    }

    /// Returns the room's game for a seat that is empty, or does not exist.
    pub(super) fn game_of(&self, seat: Option<usize>) -> &'static Game {
        let seat = seat.and_then(|seat| self.occupant(seat));
        seat.and_then(|seat| find(&seat.game).ok()).unwrap_or(self.options.game())
    }

    /// Seats a person, or updates the seat that they have.
    pub(super) fn sit(&mut self, entry: Entry, now: Millis) -> Result<usize, Refusal> {
        let number = match self.seat_of(entry.player.user.id) {
            Some(number) if self.is_in_match(number) => return Err(Refusal::match_running()),
            Some(number) => number,
            None if entry.player.user.is_bot && !self.options.allows_bots() => {
                return Err(Refusal::new(RoomRefusal::NoBots, "this room does not allow bots"));
            }
            None => {
                let number = self.first_free_seat()?;
                self.make_way(number);
                let team = self.smallest_team();
                self.state.seats[number].get_or_insert_default().team = team;
                number
            }
        };
        self.occupy(number, entry, now);
        Ok(number)
    }

    /// The seat goes on showing whoever played in it, for as long as their round or result is shown.
    pub(super) fn vacate(&mut self, number: usize) {
        self.people[number] = None;
        let has_played = self.lineup().contains(&number);
        match &mut self.state.seats[number] {
            Some(seat) if has_played => {
                seat.has_left = true;
                seat.ready = None;
            }
            seat => *seat = None,
        }
        self.seats_changed();
    }

    pub(super) fn listing(&self) -> Listing {
        Listing {
            game: self.options.game(),
            state: self.state.clone(),
            users: self.users().collect(),
            is_home: self.policy.is_home,
            offer: self.offer(),
            calls: self.calls(),
        }
    }

    fn offer(&self) -> Option<OpenRoom> {
        let host = self
            .occupant(self.state.chooser)
            .filter(|host| !host.is_bot && self.policy.is_offered && !self.state.is_locked)?;
        let free_seats = self.free_seats().count();
        (free_seats > 0 && self.people_shown().any(|seat| seat.is_connected)).then(|| OpenRoom {
            code: self.state.code.clone(),
            game: self.state.game.clone(),
            host: host.name.clone(),
            people: self.people_shown().count(),
            free_seats,
            is_playing: self.is_playing(),
        })
    }

    /// Returns the seats that someone new could take now. A table's CPUs give way to people.
    fn free_seats(&self) -> impl Iterator<Item = usize> {
        let admits = match self.policy.admission {
            Admission::Closed => false,
            Admission::BetweenMatches => !self.is_playing(),
            Admission::AnyTime => true,
        };
        let is_free = |seat: usize| match self.policy.absence {
            Absence::StandIn => self.people[seat].is_none(),
            Absence::Forfeit => self.occupant(seat).is_none() && !self.is_in_match(seat),
        };
        (0..self.people.len()).filter(move |&seat| admits && is_free(seat))
    }

    /// Prefers a seat that no one has played in, so that a result can stay on show.
    fn first_free_seat(&self) -> Result<usize, Refusal> {
        let seat = self.free_seats().min_by_key(|&seat| self.state.seats[seat].is_some());
        let detail = || format!("none of the room's {} seats is free", self.people.len());
        seat.ok_or_else(|| Refusal::new(RoomRefusal::Full, detail()))
    }

    /// Returns the team that someone new joins, if the room plays in teams: all have one, and there
    /// are several.
    fn smallest_team(&self) -> Option<u8> {
        let teams =
            self.taken_seats().map(|seat| self.team_of(seat)).collect::<Option<Vec<_>>>()?;
        let size = |team: u8| teams.iter().filter(|&&other| other == team).count();
        let smallest = teams.iter().copied().min_by_key(|&team| (size(team), team))?;
        (size(smallest) < teams.len()).then_some(smallest)
    }

    /// A result is no longer shown once someone else takes a seat that it names.
    fn make_way(&mut self, number: usize) {
        if self.state.seats[number].is_some() {
            self.reset_match();
        }
    }

    fn occupy(&mut self, number: usize, entry: Entry, now: Millis) {
        let Entry { player: Player { user, rating }, game, options, ready } = entry;
        let may_emote_at = self.people[number].as_ref().map_or(0, |person| person.may_emote_at);
        self.people[number] = Some(Person { user: user.id, options, seen_at: now, may_emote_at });
        let may_keep = self.state.phase == RoomPhase::Over && !self.options.does_winner_stay();
        let is_fixture = self.is_fixture();
        let seat = self.state.seats[number].get_or_insert_default();
        // A player keeps the name under which the event knows them.
        if !is_fixture || seat.name.is_empty() {
            seat.name = user.name;
        }
        (seat.is_guest, seat.is_bot) = (user.is_guest, user.is_bot);
        seat.avatar = Some(user.avatar);
        seat.rating = rating;
        seat.ready = ready.map(|scores| if may_keep { scores } else { Scores::Reset });
        set_game(seat, game);
        self.seats_changed();
    }

    /// Changes the number of seats. Those whose seats are removed move to free ones, and the last
    /// CPUs leave if there are too few.
    fn resize(&mut self, count: usize) {
        let surplus = self.taken_seats().count().saturating_sub(count);
        let cpus = Vec::from_iter(self.taken_seats().filter(|&seat| self.is_cpu(seat)));
        for &seat in cpus.iter().rev().take(surplus) {
            self.state.seats[seat] = None;
        }
        self.update_queue();
        for from in count..self.people.len() {
            let free = self.state.seats[..count].iter().position(Option::is_none);
            if let Some(to) = self.occupant(from).and(free) {
                self.people.swap(from, to);
                self.state.seats.swap(from, to);
                let RoomState { chooser, queue, .. } = &mut self.state;
                for seat in queue.iter_mut().chain([chooser]).filter(|seat| **seat == from) {
                    *seat = to;
                }
            }
        }
        self.people.resize_with(count, || None);
        self.state.seats.resize(count, None);
    }

    fn seats_changed(&mut self) {
        // A bot is the chooser only while the room has no person.
        let seated = (0..self.people.len()).filter(|&seat| self.people[seat].is_some());
        let rank = |&seat: &usize| (self.is_bot(seat), seat != self.state.chooser);
        self.state.chooser = seated.min_by_key(rank).unwrap_or(0);
        self.state.is_rematch_rated = self.state.phase == RoomPhase::Over && self.can_be_rated();
        self.update_queue();
    }

    fn seats_mut(&mut self) -> impl Iterator<Item = &mut RoomSeat> {
        self.state.seats.iter_mut().flatten()
    }

    fn people_shown(&self) -> impl Iterator<Item = &RoomSeat> {
        self.users().zip(&self.state.seats).filter_map(|(user, seat)| user.and(seat.as_ref()))
    }
}

/// A number of colours means something only in the game that it was set for.
fn set_game(seat: &mut RoomSeat, game: &Game) {
    if seat.game != game.info.name {
        seat.game = game.info.name.into();
        seat.handicap.colours = None;
    }
}
