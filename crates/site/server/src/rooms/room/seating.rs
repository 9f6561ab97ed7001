//! A room's seats and score: who may sit, when a match begins and when it is over.

use asobiba_api::{Rating, RoomOptions, RoomPhase, RoomRound, RoomSeat, RoomState, Scores, User};
use asobiba_core::points;
use asobiba_games::{Game, PlayerOptions};
use asobiba_store::Saved;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Occupant {
    pub(crate) user: User,
    pub(crate) rating: Option<Rating>,
}

/// What a room is opened with. Its options have been checked.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub(crate) game: String,
    pub(crate) options: RoomOptions,
    pub(crate) occupants: Vec<Occupant>,
    pub(crate) is_quick: bool,
}

pub(super) struct Table {
    pub(super) game: &'static Game,
    pub(super) state: RoomState,
    /// A seat belongs to a user, whichever socket they come by.
    pub(super) users: Vec<Option<i64>>,
    /// Each player's own options for the game.
    pub(super) options: Vec<PlayerOptions>,
}

impl Table {
    pub(super) fn new(code: String, game: &'static Game, plan: Plan) -> Self {
        let Plan { options, occupants, is_quick, .. } = plan;
        let state = RoomState {
            code,
            game: game.info.name.into(),
            goal: goal(&options, 0),
            options,
            is_quick,
            is_rated: false,
            is_rating_waived: false,
            phase: RoomPhase::Waiting,
            seats: Vec::new(),
            chooser: 0,
            watchers: 0,
            rounds: Vec::new(),
        };
        let mut table = Self { game, state, users: Vec::new(), options: Vec::new() };
        table.resize(table.seats_under(&table.state.options));
        (0..).zip(occupants).for_each(|(number, occupant)| table.seat(number, occupant));
        table.state.is_rated = is_quick && table.can_be_rated();
        table
    }

    /// One against one, rather than a table at which CPUs take the empty seats.
    pub(super) fn is_duel(&self) -> bool {
        self.state.options.table.is_none()
    }

    pub(super) fn is_playing(&self) -> bool {
        self.state.phase == RoomPhase::Playing
    }

    pub(super) fn is_empty(&self) -> bool {
        self.users.iter().all(Option::is_none)
    }

    pub(super) fn seat_of(&self, user: i64) -> Option<usize> {
        self.users.iter().position(|&sitter| sitter == Some(user))
    }

    /// Returns their seat, unless there is none for them.
    pub(super) fn ready(
        &mut self,
        occupant: Occupant,
        scores: Scores,
        options: PlayerOptions,
    ) -> Option<usize> {
        if self.is_playing() {
            return None;
        }
        let free = self.users.iter().position(Option::is_none).filter(|_| !self.state.is_quick);
        let number = self.seat_of(occupant.user.id).or(free)?;
        if self.users[number].is_none() {
            self.start_over();
        }
        self.seat(number, occupant);
        self.options[number] = options;
        let is_rematch = self.state.phase == RoomPhase::Over;
        self.state.seats[number].as_mut()?.ready =
            Some(if is_rematch { scores } else { Scores::Reset });
        Some(number)
    }

    /// No one is held to a yes that they gave to other options. People may change seats by it, but
    /// none loses theirs.
    pub(super) fn configure(&mut self, seat: usize, options: RoomOptions) {
        let count = self.seats_under(&options);
        let may_choose = seat == self.state.chooser && !self.state.is_quick && !self.is_playing();
        if may_choose && count >= self.people().count() {
            self.state.options = options;
            self.start_over();
            self.seats().for_each(|seat| seat.ready = None);
            self.resize(count);
        }
    }

    pub(super) fn vacate(&mut self, number: usize) {
        self.users[number] = None;
        self.pass_on_choice();
        match &mut self.state.seats[number] {
            Some(seat) if self.state.phase != RoomPhase::Waiting => {
                (seat.has_left, seat.ready) = (true, None)
            }
            seat => *seat = None,
        }
    }

    /// Begins a match if all its people are here and ready for the same.
    pub(super) fn try_to_begin(&mut self) -> bool {
        let wishes: Vec<_> =
            self.people().map(|seat| seat.ready.filter(|_| seat.is_connected)).collect();
        let is_agreed = wishes.iter().all(|wish| *wish == wishes[0]);
        let are_enough = !self.is_duel() || wishes.len() == self.users.len();
        let Some(&Some(scores)) = wishes.first().filter(|_| is_agreed && are_enough) else {
            return false;
        };
        // Choosing one's opponent again and again would be a way to hand over rating.
        self.state.is_rated &= self.state.phase == RoomPhase::Waiting && self.can_be_rated();
        self.state.is_rating_waived = false;
        for seat in self.seats() {
            (seat.ready, seat.rating_change) = (None, None);
            if scores == Scores::Reset {
                (seat.wins, seat.points) = (0, 0);
            }
        }
        let lead = self.seats().map(|seat| seat.wins).max().unwrap_or(0);
        self.state.goal = goal(&self.state.options, lead);
        self.state.rounds.clear();
        self.state.phase = RoomPhase::Playing;
        true
    }

    /// One that takes over from someone who has left also takes their points.
    pub(super) fn seat_cpus(&mut self) {
        let RoomState { options, seats, .. } = &mut self.state;
        let seated: Vec<_> = seats.iter().flatten().filter_map(|seat| seat.cpu).collect();
        let cpus =
            options.table.iter().flat_map(|table| &table.cpus).filter(|cpu| !seated.contains(cpu));
        let empty = seats.iter_mut().filter(|seat| seat.as_ref().is_none_or(|seat| seat.has_left));
        for (seat, &cpu) in empty.zip(cpus) {
            let RoomSeat { wins, points, .. } = seat.take().unwrap_or_default();
            *seat = Some(RoomSeat {
                cpu: Some(cpu),
                is_connected: true,
                wins,
                points,
                ..RoomSeat::default()
            });
        }
    }

    /// A forfeit loses the match along with the round.
    pub(super) fn end_round(&mut self, round: RoomRound) {
        let scored = self.state.seats.iter_mut().zip(points(&round.ranking)).enumerate();
        for (number, (seat, points)) in scored {
            let seat = seat.as_mut().expect("no seat is empty during a match");
            (seat.wins, seat.points) =
                (seat.wins + u32::from(number == round.winner), seat.points + points);
        }
        let progress = match self.is_duel() {
            true => self.seats().map(|seat| seat.wins).max().unwrap_or(0),
            false => self.state.rounds.len() as u32 + 1,
        };
        let is_deserted = !self.is_duel() && !self.people().any(|seat| seat.is_connected);
        if round.by_forfeit || progress >= self.state.goal || is_deserted {
            self.state.phase = RoomPhase::Over;
        }
        self.state.rounds.push(round);
    }

    /// `None` if storing has failed for now.
    pub(super) fn note_stored(&mut self, number: u32, saved: Option<Saved>) {
        let Some(round) = self.state.rounds.iter_mut().find(|round| round.number == number) else {
            return;
        };
        round.is_delayed = saved.is_none();
        let Some(Saved { id, ratings, .. }) = saved else { return };
        round.record = Some(id);
        for (seat, rated) in self.state.seats.iter_mut().zip(ratings) {
            if let Some((seat, (rating, change))) = seat.as_mut().zip(rated) {
                (seat.rating, seat.rating_change) = (Some(rating), Some(change));
            }
        }
    }

    fn seats_under(&self, options: &RoomOptions) -> usize {
        super::rules_of(self.game, options).seats()
    }

    /// Those whose seats go move to free ones.
    fn resize(&mut self, count: usize) {
        for from in count..self.users.len() {
            let free = self.users[..count].iter().position(Option::is_none);
            if let Some(to) = self.users[from].and(free) {
                self.users.swap(from, to);
                self.options.swap(from, to);
                self.state.seats.swap(from, to);
                self.state.chooser =
                    if self.state.chooser == from { to } else { self.state.chooser };
            }
        }
        self.users.resize(count, None);
        self.options.resize(count, PlayerOptions::default());
        self.state.seats.resize(count, None);
    }

    fn seats(&mut self) -> impl Iterator<Item = &mut RoomSeat> {
        self.state.seats.iter_mut().flatten()
    }

    fn people(&self) -> impl Iterator<Item = &RoomSeat> {
        self.users.iter().zip(&self.state.seats).filter_map(|(user, seat)| user.and(seat.as_ref()))
    }

    fn can_be_rated(&self) -> bool {
        self.people().filter(|seat| !seat.is_guest).count() >= 2
    }

    fn pass_on_choice(&mut self) {
        if self.users[self.state.chooser].is_none() {
            self.state.chooser = self.users.iter().position(Option::is_some).unwrap_or(0);
        }
    }

    fn start_over(&mut self) {
        (self.state.phase, self.state.goal) = (RoomPhase::Waiting, goal(&self.state.options, 0));
        self.state.rounds.clear();
        for seat in &mut self.state.seats {
            seat.take_if(|seat| seat.has_left || seat.cpu.is_some());
        }
        for seat in self.seats() {
            (seat.wins, seat.points, seat.ready) = (0, 0, seat.ready.and(Some(Scores::Reset)));
        }
    }

    fn seat(&mut self, number: usize, Occupant { user, rating }: Occupant) {
        self.users[number] = Some(user.id);
        self.pass_on_choice();
        let seat = self.state.seats[number].get_or_insert_default();
        (seat.name, seat.is_guest, seat.rating) = (user.name, user.is_guest, rating);
    }
}

/// `lead` is the most wins that anyone starts with.
fn goal(options: &RoomOptions, lead: u32) -> u32 {
    options.table.as_ref().map_or(lead + options.first_to, |table| table.games)
}
