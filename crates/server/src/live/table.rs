//! A room's seats and score: who may sit, when a match begins and when it is over.

use asobiba_api::{Rating, RoomOptions, RoomPhase, RoomRound, RoomSeat, RoomState, Scores, User};
use asobiba_games::Game;
use asobiba_store::Saved;
use serde_json::Value;

use crate::limits::MAX_FIRST_TO;

#[derive(Clone)]
pub(crate) struct Occupant {
    pub(crate) user: User,
    pub(crate) rating: Option<Rating>,
}

pub(crate) fn check_options(game: &dyn Game, options: RoomOptions) -> Result<RoomOptions, String> {
    if !(1..=MAX_FIRST_TO).contains(&options.first_to) {
        return Err(format!("a match is played to between 1 and {MAX_FIRST_TO} wins"));
    }
    Ok(RoomOptions {
        rules: game.rules(&options.rules).map_err(|error| error.to_string())?,
        ..options
    })
}

pub(super) struct Table {
    pub(super) game: &'static dyn Game,
    pub(super) state: RoomState,
    /// A seat belongs to a user, whichever socket they come by.
    pub(super) users: [Option<i64>; 2],
    /// Each player's own options for the game.
    pub(super) options: [Value; 2],
}

impl Table {
    pub(super) fn private(
        code: String,
        game: &'static dyn Game,
        options: RoomOptions,
        host: Occupant,
    ) -> Self {
        let state = RoomState {
            code,
            game: game.name().into(),
            goal: options.first_to,
            options,
            is_quick: false,
            is_rated: false,
            phase: RoomPhase::Waiting,
            seats: vec![None, None],
            chooser: 0,
            watchers: 0,
            rounds: Vec::new(),
        };
        let mut table = Self { game, state, users: [None; 2], options: Default::default() };
        table.seat(0, host);
        table
    }

    pub(super) fn quick(
        code: String,
        game: &'static dyn Game,
        options: RoomOptions,
        [first, second]: [Occupant; 2],
    ) -> Self {
        let is_rated = !first.user.is_guest && !second.user.is_guest;
        let mut table = Self::private(code, game, options, first);
        table.seat(1, second);
        (table.state.is_quick, table.state.is_rated) = (true, is_rated);
        table
    }

    pub(super) fn is_playing(&self) -> bool {
        self.state.phase == RoomPhase::Playing
    }

    pub(super) fn seat_of(&self, user: i64) -> Option<usize> {
        self.users.iter().position(|&sitter| sitter == Some(user))
    }

    /// Returns their seat, unless there is none for them.
    pub(super) fn ready(
        &mut self,
        occupant: Occupant,
        scores: Scores,
        options: Value,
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

    /// No one is held to a yes that they gave to other options.
    pub(super) fn configure(&mut self, seat: usize, options: RoomOptions) {
        if seat == self.state.chooser && !self.state.is_quick && !self.is_playing() {
            self.state.options = options;
            self.start_over();
            self.seats().for_each(|seat| seat.ready = None);
        }
    }

    pub(super) fn vacate(&mut self, number: usize) {
        self.users[number] = None;
        self.pass_on_choice();
        match &mut self.state.seats[number] {
            Some(seat) if self.state.phase == RoomPhase::Over => {
                (seat.has_left, seat.ready) = (true, None)
            }
            seat => *seat = None,
        }
    }

    /// Begins a match if both are here and ready for the same.
    pub(super) fn try_to_begin(&mut self) -> bool {
        let wish = |seat: &Option<RoomSeat>| seat.as_ref().filter(|seat| seat.is_connected)?.ready;
        let Some(scores) =
            wish(&self.state.seats[0]).filter(|&first| Some(first) == wish(&self.state.seats[1]))
        else {
            return false;
        };
        // Choosing one's opponent again and again would be a way to hand over rating.
        self.state.is_rated &= self.state.phase == RoomPhase::Waiting;
        for seat in self.seats() {
            (seat.ready, seat.rating_change) = (None, None);
            seat.wins = if scores == Scores::Keep { seat.wins } else { 0 };
        }
        let lead = self.seats().map(|seat| seat.wins).max().unwrap_or(0);
        self.state.goal = lead + self.state.options.first_to;
        self.state.rounds.clear();
        self.state.phase = RoomPhase::Playing;
        true
    }

    /// A forfeit loses the match along with the round.
    pub(super) fn end_round(&mut self, round: RoomRound) {
        let wins = self.state.seats[round.winner].as_mut().map_or(0, |seat| {
            seat.wins += 1;
            seat.wins
        });
        if round.by_forfeit || wins >= self.state.goal {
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

    fn seats(&mut self) -> impl Iterator<Item = &mut RoomSeat> {
        self.state.seats.iter_mut().flatten()
    }

    fn pass_on_choice(&mut self) {
        if self.users[self.state.chooser].is_none() {
            self.state.chooser = 1 - self.state.chooser;
        }
    }

    fn start_over(&mut self) {
        (self.state.phase, self.state.goal) = (RoomPhase::Waiting, self.state.options.first_to);
        self.state.rounds.clear();
        self.state.seats.iter_mut().for_each(|seat| _ = seat.take_if(|seat| seat.has_left));
        self.seats()
            .for_each(|seat| (seat.wins, seat.ready) = (0, seat.ready.and(Some(Scores::Reset))));
    }

    fn seat(&mut self, number: usize, Occupant { user, rating }: Occupant) {
        self.users[number] = Some(user.id);
        self.pass_on_choice();
        let seat = self.state.seats[number].get_or_insert_default();
        (seat.name, seat.is_guest, seat.rating) = (user.name, user.is_guest, rating);
    }
}
