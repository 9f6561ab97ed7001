//! A room's seats and score: who may sit, when a match begins and when it is over.

use asobiba_api::{RoomOptions, RoomPhase, RoomRound, RoomSeat, RoomState, Scores};
use asobiba_core::points;
use asobiba_games::PlayerOptions;
use asobiba_store::{Saved, new_id};

use crate::rooms::spec::{CheckedOptions, Player, RoomSpec};

pub(super) struct Seating {
    /// `state` has a copy of these options.
    pub(super) options: CheckedOptions,
    pub(super) state: RoomState,
    /// The user in each seat. A seat belongs to a user, and not to one socket.
    pub(super) users: Vec<Option<i64>>,
    /// Each player's own options for the game.
    pub(super) player_options: Vec<PlayerOptions>,
    /// The id of the running or last match.
    pub(super) match_id: Option<String>,
}

impl Seating {
    pub(super) fn new(code: String, RoomSpec { options, players, is_quick }: RoomSpec) -> Self {
        let state = RoomState {
            code,
            game: options.game().info.name.into(),
            goal: goal(options.get(), 0),
            options: options.get().clone(),
            is_quick,
            is_rated: false,
            is_rating_waived: false,
            phase: RoomPhase::Waiting,
            seats: Vec::new(),
            chooser: 0,
            watchers: 0,
            rounds: Vec::new(),
            is_rematch_rated: false,
            r#match: None,
            lineup: None,
            places: Vec::new(),
            queue: Vec::new(),
            streak: 0,
        };
        let mut seating =
            Self { options, state, users: Vec::new(), player_options: Vec::new(), match_id: None };
        seating.resize(seating.options.rules().seats());
        for (number, player) in players.into_iter().enumerate() {
            seating.seat(number, player);
        }
        seating.state.is_rated = is_quick && seating.can_be_rated();
        seating
    }

    /// Returns whether the game is one against one, rather than a table at which CPUs take the
    /// empty seats.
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
        self.users.iter().position(|&occupant| occupant == Some(user))
    }

    /// Marks a player as ready, and returns their seat. Returns `None` if there is no seat for
    /// them.
    pub(super) fn ready(
        &mut self,
        player: Player,
        scores: Scores,
        options: PlayerOptions,
    ) -> Option<usize> {
        if self.is_playing() {
            return None;
        }
        let free = self.users.iter().position(Option::is_none).filter(|_| !self.state.is_quick);
        let number = self.seat_of(player.user.id).or(free)?;
        if self.users[number].is_none() {
            self.reset_match();
        }
        self.seat(number, player);
        self.player_options[number] = options;
        let is_rematch = self.state.phase == RoomPhase::Over;
        self.state.seats[number].as_mut()?.ready =
            Some(if is_rematch { scores } else { Scores::Reset });
        Some(number)
    }

    /// Changing options clears every ready flag. Players may move to other seats, but no one loses
    /// their seat.
    pub(super) fn configure(&mut self, seat: usize, options: CheckedOptions) {
        let count = options.rules().seats();
        let may_choose = seat == self.state.chooser && !self.state.is_quick && !self.is_playing();
        if may_choose && count >= self.people().count() {
            self.state.options = options.get().clone();
            self.options = options;
            self.reset_match();
            for seat in self.seats() {
                seat.ready = None;
            }
            self.resize(count);
        }
    }

    pub(super) fn vacate(&mut self, number: usize) {
        self.users[number] = None;
        self.update_chooser();
        match &mut self.state.seats[number] {
            Some(seat) if self.state.phase != RoomPhase::Waiting => {
                seat.has_left = true;
                seat.ready = None;
            }
            seat => *seat = None,
        }
    }

    /// Begins a match if all its players are connected, ready, and agree on what to do with the
    /// scores.
    pub(super) fn try_to_begin(&mut self) -> bool {
        let choices: Vec<_> =
            self.people().map(|seat| seat.ready.filter(|_| seat.is_connected)).collect();
        let is_agreed = choices.iter().all(|choice| *choice == choices[0]);
        let are_enough = !self.is_duel() || choices.len() == self.users.len();
        let Some(&Some(scores)) = choices.first().filter(|_| is_agreed && are_enough) else {
            return false;
        };
        // A rematch is unrated, or a player could hand rating to a chosen opponent.
        self.state.is_rated &= self.state.phase == RoomPhase::Waiting && self.can_be_rated();
        self.state.is_rating_waived = false;
        for seat in self.seats() {
            seat.ready = None;
            seat.rating_change = None;
            if scores == Scores::Reset {
                seat.wins = 0;
                seat.points = 0;
            }
        }
        let lead = self.seats().map(|seat| seat.wins).max().unwrap_or(0);
        self.state.goal = goal(&self.state.options, lead);
        self.state.rounds.clear();
        self.state.phase = RoomPhase::Playing;
        self.match_id = Some(new_id());
        true
    }

    /// Fills the empty seats with CPUs. A CPU that replaces a player also takes their wins and
    /// points.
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
        let scored = self
            .state
            .seats
            .iter_mut()
            .zip(points(&asobiba_core::places(&round.ranking)))
            .enumerate();
        for (number, (seat, points)) in scored {
            let seat = seat.as_mut().expect("no seat is empty during a match");
            seat.wins += u32::from(number == round.winner);
            seat.points += points;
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

    /// Records an attempt to store a round. `saved` is `None` if it failed.
    pub(super) fn record_stored(&mut self, number: u32, saved: Option<Saved>) {
        let Some(round) = self.state.rounds.iter_mut().find(|round| round.number == number) else {
            return;
        };
        round.is_delayed = saved.is_none();
        let Some(Saved { id, ratings, .. }) = saved else { return };
        round.record = Some(id);
        for (seat, rated) in self.state.seats.iter_mut().zip(ratings) {
            if let Some((seat, (rating, change))) = seat.as_mut().zip(rated) {
                seat.rating = Some(rating);
                seat.rating_change = Some(change);
            }
        }
    }

    /// Changes the number of seats. Players whose seats are removed move to free ones.
    fn resize(&mut self, count: usize) {
        for from in count..self.users.len() {
            let free = self.users[..count].iter().position(Option::is_none);
            if let Some(to) = self.users[from].and(free) {
                self.users.swap(from, to);
                self.player_options.swap(from, to);
                self.state.seats.swap(from, to);
                if self.state.chooser == from {
                    self.state.chooser = to;
                }
            }
        }
        self.users.resize(count, None);
        self.player_options.resize(count, PlayerOptions::default());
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

    fn update_chooser(&mut self) {
        if self.users[self.state.chooser].is_none() {
            self.state.chooser = self.users.iter().position(Option::is_some).unwrap_or(0);
        }
    }

    fn reset_match(&mut self) {
        self.state.phase = RoomPhase::Waiting;
        self.state.goal = goal(&self.state.options, 0);
        self.state.rounds.clear();
        for seat in &mut self.state.seats {
            seat.take_if(|seat| seat.has_left || seat.cpu.is_some());
        }
        for seat in self.seats() {
            seat.wins = 0;
            seat.points = 0;
            seat.ready = seat.ready.and(Some(Scores::Reset));
        }
    }

    fn seat(&mut self, number: usize, Player { user, rating }: Player) {
        self.users[number] = Some(user.id);
        self.update_chooser();
        let seat = self.state.seats[number].get_or_insert_default();
        seat.name = user.name;
        seat.is_guest = user.is_guest;
        seat.rating = rating;
        seat.game.clone_from(&self.state.game);
    }
}

/// Returns the wins, or at a table the games, that end a match. `lead` is the most wins with which
/// any player starts.
fn goal(options: &RoomOptions, lead: u32) -> u32 {
    options.table.as_ref().map_or(lead + options.first_to, |table| table.games)
}
