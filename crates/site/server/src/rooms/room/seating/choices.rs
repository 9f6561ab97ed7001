//! What may be chosen in a room, and by whom: its options, and each seat's game, CPU, team and handicap.

use asobiba_api::{RoomRefusal, RoomSeat, SeatHandicap};
use asobiba_core::MAX_SEATS;
use asobiba_games::{Game, Handicap, PlayerOptions, find};

use super::{Refusal, Seating, set_game};
use crate::{
    rooms::{cpus::Cpus, policy::RoomPolicy, spec::CheckedOptions},
    timeouts::Timeouts,
};

pub(in crate::rooms) enum SeatChange {
    Cpu { seat: Option<usize>, level: u8, game: Option<String> },
    Team { seat: usize, team: Option<u8> },
    Handicap { seat: usize, handicap: SeatHandicap },
}

impl Seating {
    /// Checks that the sender, who is in that seat, may change the room now.
    pub(in crate::rooms::room) fn require_chooser(
        &self,
        sender: Option<usize>,
    ) -> Result<(), Refusal> {
        self.require_host(sender)?;
        if self.is_playing() { Err(Refusal::match_running()) } else { Ok(()) }
    }

    /// Checks that the sender is the chooser, whether or not a match is running.
    pub(in crate::rooms::room) fn require_host(
        &self,
        sender: Option<usize>,
    ) -> Result<(), Refusal> {
        self.require_choices()?;
        let not_chooser = || Refusal::new(RoomRefusal::NotChooser, "only the chooser may do that");
        (sender == Some(self.state.chooser)).then_some(()).ok_or_else(not_chooser)
    }

    pub(in crate::rooms::room) fn require_occupant(&self, seat: usize) -> Result<(), Refusal> {
        let gone = || Refusal::new(RoomRefusal::SeatGone, format!("no one is in seat {seat}"));
        self.occupant(seat).map(drop).ok_or_else(gone)
    }

    /// Finds the game that a seat asks for.
    pub(in crate::rooms::room) fn pick_game(&self, name: &str) -> Result<&'static Game, Refusal> {
        let game = find(name).map_err(Refusal::bad_option)?;
        if game.info.name != self.state.game {
            self.require_choices()?;
            top_level(self.options.game())?;
            top_level(game)?;
        }
        Ok(game)
    }

    /// Clears every ready flag. People may move to other seats, but none loses their seat.
    pub(in crate::rooms::room) fn configure(
        &mut self,
        options: CheckedOptions,
        timeouts: &Timeouts,
    ) -> Result<(), Refusal> {
        let (people, seats) = (self.people_shown().count(), options.seats());
        if people > seats {
            let detail = format!("{people} people do not fit in {seats} seats");
            return Err(Refusal::new(RoomRefusal::TooManyPeople, detail));
        }
        // The old policy says whether the CPUs were only standing in.
        self.reset_match();
        self.policy = RoomPolicy::new(self.state.is_quick, &options, timeouts);
        self.state.options = options.get().clone();
        self.options = options;
        if self.options.game().info.name != self.state.game {
            self.follow_game();
        }
        self.reset_match();
        for seat in self.seats_mut() {
            seat.ready = None;
        }
        self.resize(seats);
        Ok(())
    }

    /// The sender is no longer ready afterwards, so that no match begins while they are arranging.
    pub(in crate::rooms::room) fn change_seat(
        &mut self,
        sender: Option<usize>,
        change: SeatChange,
        cpus: &Cpus,
    ) -> Result<(), Refusal> {
        match change {
            SeatChange::Team { seat, .. } if sender == Some(seat) => self.require_choices()?,
            _ => self.require_chooser(sender)?,
        }
        top_level(self.options.game())?;
        match change {
            SeatChange::Cpu { seat, level, game } => self.set_cpu(seat, level, game, cpus)?,
            SeatChange::Team { seat, team } => {
                if team.is_some_and(|team| usize::from(team) >= MAX_SEATS) {
                    let last = MAX_SEATS - 1;
                    return Err(Refusal::bad_option(format!(
                        "teams are numbered from 0 to {last}"
                    )));
                }
                self.idle_seat(seat)?.team = team;
            }
            SeatChange::Handicap { seat, handicap } => {
                to_handicap(handicap).check().map_err(Refusal::bad_option)?;
                self.idle_seat(seat)?.handicap = handicap;
            }
        }
        if let Some(seat) = sender.and_then(|seat| self.state.seats[seat].as_mut()) {
            seat.ready = None;
        }
        Ok(())
    }

    fn require_choices(&self) -> Result<(), Refusal> {
        let fixed = || Refusal::new(RoomRefusal::Fixed, "this room has nothing to choose");
        self.policy.has_choices.then_some(()).ok_or_else(fixed)
    }

    /// Returns a seat that is taken, and is not in a running match.
    fn idle_seat(&mut self, number: usize) -> Result<&mut RoomSeat, Refusal> {
        self.require_occupant(number)?;
        if self.is_in_match(number) {
            return Err(Refusal::match_running());
        }
        Ok(self.state.seats[number].get_or_insert_default())
    }

    fn set_cpu(
        &mut self,
        seat: Option<usize>,
        level: u8,
        game: Option<String>,
        cpus: &Cpus,
    ) -> Result<(), Refusal> {
        let game = game.map_or(Ok(self.game_of(seat)), |name| self.pick_game(&name))?;
        let top = top_level(game)?;
        if !(1..=top).contains(&level) {
            return Err(Refusal::bad_option(format!("a CPU has a level from 1 to {top}")));
        }
        let number = seat.map_or_else(|| self.first_free_seat(), Ok)?;
        match self.people.get(number) {
            None => {
                let detail = format!("the room has no seat {number}");
                return Err(Refusal::new(RoomRefusal::SeatGone, detail));
            }
            Some(Some(_)) => {
                let detail = format!("a person is in seat {number}");
                return Err(Refusal::new(RoomRefusal::SeatTaken, detail));
            }
            Some(None) => {}
        }
        if !self.is_cpu(number) {
            // Only a running match holds CPUs. This refuses early what would be refused then.
            let seated = self.taken_seats().filter(|&seat| self.is_cpu(seat)).count();
            let needed = if self.options.does_winner_stay() { 1 } else { seated + 1 };
            drop(cpus.reserve(needed).map_err(|why| Refusal::new(RoomRefusal::TooManyCpus, why))?);
        }
        self.make_way(number);
        let seat = self.state.seats[number].get_or_insert_default();
        seat.cpu = Some(level);
        seat.is_connected = true;
        set_game(seat, game);
        self.seats_changed();
        Ok(())
    }

    /// Gives every seat the room's new game. A table has no teams or handicaps.
    fn follow_game(&mut self) {
        let (game, is_table) = (self.options.game(), self.options.is_table());
        self.state.game = game.info.name.into();
        for person in self.people.iter_mut().flatten() {
            person.options = PlayerOptions::default();
        }
        for seat in self.seats_mut() {
            set_game(seat, game);
            seat.rating = None;
            if is_table {
                (seat.team, seat.handicap) = Default::default();
            }
        }
    }
}

/// Returns the strongest CPU of a game that seats may pick.
fn top_level(game: &Game) -> Result<u8, Refusal> {
    let level = game.require_rooms().ok().and_then(|rooms| rooms.top_level());
    let name = game.info.name;
    level.ok_or_else(|| Refusal::bad_option(format!("{name} has no choices for single seats")))
}

pub(in crate::rooms::room) fn to_handicap(handicap: SeatHandicap) -> Handicap {
    let SeatHandicap { speed, attack, colours, garbage } = handicap;
    Handicap { speed, attack, colours, garbage }
}
