//! What a round of a real-time game is started with.

use serde::{Deserialize, Serialize};

use crate::{Attack, FrameGame, MAX_SEATS, Seed};

/// The most attacks in an excerpt, and the most steps in one. They keep its replay quick.
const MAX_OUTSIDE_ATTACKS: usize = 2000;
const MAX_STEPS: usize = 32;

/// All that decides a round, apart from its inputs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Setup<G: FrameGame> {
    /// The options that all seats share.
    pub rules: G::Rules,
    /// Each seat's options.
    #[serde(deserialize_with = "crate::at_most::<64, _, _>")]
    pub seats: Vec<G::PlayerOptions>,
    /// The source of all that is random in the round.
    pub seed: Seed,
    /// In one seat's excerpt of a larger round, the attacks that it got from the other seats.
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    pub outside: Vec<Attack<G::Pattern>>,
}

/// Why a round cannot be played with some setup.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// The game is not played by that many seats.
    #[error("a round of this game has {min} to {max} seats, not {seats}")]
    Seats {
        /// The seats in the setup.
        seats: usize,
        /// The fewest that the game allows.
        min: usize,
        /// The most that it allows.
        max: usize,
    },
    /// No seat has an opponent.
    #[error("all seats are in one team, so no one has an opponent")]
    OneTeam,
    /// It has attacks from outside that no excerpt would have.
    #[error("only one seat takes attacks from `outside`, at most {MAX_OUTSIDE_ATTACKS}")]
    Outside,
}

impl<G: FrameGame> Setup<G> {
    /// Returns the setup of an ordinary round.
    pub fn new(rules: G::Rules, seats: Vec<G::PlayerOptions>, seed: Seed) -> Self {
        Self { rules, seats, seed, outside: Vec::new() }
    }

    /// Checks that a round can be played with this setup.
    pub fn check(&self) -> Result<(), SetupError> {
        let seats = self.seats.len();
        let (min, max) = if G::CROWD.is_some() { (2, MAX_SEATS) } else { (1, 2) };
        if !(min..=max).contains(&seats) {
            return Err(SetupError::Seats { seats, min, max });
        }
        if let Some(rules) = G::CROWD {
            let team = |seat| (rules.role)(seat).team;
            let first = team(&self.seats[0]);
            if first.is_some() && self.seats.iter().all(|seat| team(seat) == first) {
                return Err(SetupError::OneTeam);
            }
        }
        let is_odd = |Attack { schedule, .. }: &Attack<_>| {
            schedule.steps.len() > MAX_STEPS || schedule.due > crate::SOLO_LIMIT
        };
        let most = if seats == 1 { MAX_OUTSIDE_ATTACKS } else { 0 };
        if self.outside.len() > most || self.outside.iter().any(is_odd) {
            return Err(SetupError::Outside);
        }
        Ok(())
    }
}
