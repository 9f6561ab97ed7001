//! How the kinds of room differ: quick match and events from private rooms, and tables from real-time games.

use asobiba_netplay::timing::Millis;

use super::spec::CheckedOptions;
use crate::timeouts::Timeouts;

/// After this many, players must queue again, so that two who have met cannot farm rating for ever.
const RATED_MATCHES_IN_A_ROOM: u32 = 5;

/// Who may take a free seat.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Admission {
    /// No one: the room was opened with all of its players.
    Closed,
    BetweenMatches,
    /// Whoever sits down during a match plays from its next round on.
    AnyTime,
}

/// What it costs to leave a match, or to stay away from it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Absence {
    /// The seat drops out, and the match ends if only one side is left.
    Forfeit,
    /// A CPU plays on, as in every other empty seat.
    StandIn,
}

#[derive(Clone, Copy)]
pub(super) struct RoomPolicy {
    pub(super) admission: Admission,
    pub(super) absence: Absence,
    /// Whether anyone may choose the options, the game, or anything about a seat.
    pub(super) has_choices: bool,
    /// How many of the room's matches may be rated.
    pub(super) rated_matches: u32,
    /// The mode in the records of its unrated rounds.
    pub(super) unrated_mode: &'static str,
    /// Whether the lobby offers its free seats.
    pub(super) is_offered: bool,
    /// Whether the lobby leads its people back to it even while no match runs.
    pub(super) is_home: bool,
    /// How long the first players have to get ready, if that is limited.
    pub(super) arrival: Option<Millis>,
    /// How long an absent player keeps a seat while no one else is in the room. In an event they never
    /// lose it, since the event decides who has not turned up.
    pub(super) seat_hold: Option<Millis>,
    /// The pause after a round.
    pub(super) pause: Millis,
}

impl RoomPolicy {
    pub(super) fn new(is_quick: bool, options: &CheckedOptions, timeouts: &Timeouts) -> Self {
        let (admission, absence, pause) = match (options.is_table(), options.seats()) {
            (true, _) => (Admission::BetweenMatches, Absence::StandIn, timeouts.between_games),
            // The standings of a crowd, or its queue, take longer to read.
            (false, 3..) => (Admission::AnyTime, Absence::Forfeit, 2 * timeouts.between_rounds),
            (false, _) => (Admission::AnyTime, Absence::Forfeit, timeouts.between_rounds),
        };
        let private = Self {
            admission,
            absence,
            has_choices: true,
            rated_matches: 0,
            unrated_mode: "room",
            is_offered: options.get().is_open == Some(true),
            is_home: true,
            arrival: None,
            seat_hold: Some(timeouts.seat_hold),
            pause,
        };
        if !is_quick {
            return private;
        }
        Self {
            admission: Admission::Closed,
            has_choices: false,
            rated_matches: RATED_MATCHES_IN_A_ROOM,
            unrated_mode: "quick",
            is_home: false,
            arrival: Some(timeouts.arrival),
            seat_hold: Some(timeouts.round.forfeit),
            ..private
        }
    }

    pub(super) fn of_fixture(options: &CheckedOptions, timeouts: &Timeouts) -> Self {
        Self {
            rated_matches: 0,
            unrated_mode: "event",
            arrival: None,
            seat_hold: None,
            ..Self::new(true, options, timeouts)
        }
    }
}
