//! Seating the match of an event, with the score that it had if it is resumed.

use asobiba_api::{RoomRound, RoomSeat};
use asobiba_games::PlayerOptions;

use super::{Entry, Seating};
use crate::rooms::{Contestant, Fixture, spec::Player};

impl Seating {
    pub(super) fn seat_fixture(&mut self, fixture: Fixture) {
        let Fixture { event, match_id, seats, played } = fixture;
        (self.state.event, self.state.r#match) = (Some(event), Some(match_id));
        let game = self.options.game();
        for (number, contestant) in seats.into_iter().enumerate() {
            match contestant {
                Some(Contestant::Person(user)) => {
                    let (player, options) =
                        (Player { user, rating: None }, PlayerOptions::default());
                    self.occupy(number, Entry { player, game, options, ready: None }, 0);
                }
                Some(Contestant::Cpu(level)) => {
                    let (cpu, game) = (Some(level), game.info.name.into());
                    let seat = RoomSeat { cpu, game, is_connected: true, ..RoomSeat::default() };
                    self.state.seats[number] = Some(seat);
                }
                None => {}
            }
        }
        self.fill_table();
        for (seat, score) in self.seats_mut().zip(played.last().iter().flat_map(|last| &last.seats))
        {
            (seat.wins, seat.points) = (score.wins, score.points);
        }
        for (number, round) in (1..).zip(played) {
            let mut ranking = Vec::from_iter(0..round.seats.len());
            ranking.sort_by_key(|&seat| round.seats[seat].place);
            self.state.rounds.push(RoomRound {
                number,
                winner: ranking[0],
                ranking,
                places: round.seats.iter().map(|seat| Some(seat.place)).collect(),
                by_forfeit: round.by_forfeit,
                record: Some(round.record),
                is_delayed: false,
            });
        }
    }

    pub(in crate::rooms::room) fn is_fixture(&self) -> bool {
        self.state.event.is_some()
    }
}
