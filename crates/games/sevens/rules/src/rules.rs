//! The house rules.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Card, Cards};

pub(crate) const MAX_SEATS: usize = 6;

/// The house rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Rules {
    /// The number of players, from 3 to 6.
    pub seats: u8,
    /// The number of free passes, at most 5. One more pass puts a player out.
    pub passes: u8,
    /// Whether the deck has a joker.
    pub joker: bool,
    /// Whether a played joker leaves the game, rather than going to the card's holder.
    pub joker_leaves: bool,
    /// Whether playing the joker as the last card ranks the player last.
    pub joker_fouls: bool,
    /// Whether the ace and the king are linked.
    pub link: Link,
}

/// What happens when a run from the 7 reaches the ace or the king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Link {
    /// Nothing happens.
    None,
    /// The other end opens too.
    Open,
    /// The suit then grows only from the other end.
    Tunnel,
}

/// Why a game cannot start.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// This number of seats is out of range.
    #[error("a table has 3 to 6 seats, not {0}")]
    Seats(u8),
    /// This number of passes is out of range.
    #[error("at most 5 passes are free, not {0}")]
    Passes(u8),
    /// A joker rule is on in a game without one.
    #[error("a rule about the joker needs a game with one")]
    NoJoker,
    /// The hands are not a deal of the whole deck.
    #[error("the hands must share out the whole deck, one hand for each seat")]
    Hands,
}

impl Default for Rules {
    fn default() -> Self {
        let (joker, joker_leaves, joker_fouls) = (true, false, false);
        Self { seats: 4, passes: 3, joker, joker_leaves, joker_fouls, link: Link::None }
    }
}

impl Rules {
    pub(crate) fn deck(&self) -> Cards {
        if self.joker { Cards::DECK | Card::JOKER } else { Cards::DECK }
    }

    /// Checks that the numbers are in range and the options agree.
    pub fn check(&self) -> Result<(), RulesError> {
        if !(3..=MAX_SEATS).contains(&self.seats.into()) {
            Err(RulesError::Seats(self.seats))
        } else if self.passes > 5 {
            Err(RulesError::Passes(self.passes))
        } else if !self.joker && (self.joker_leaves || self.joker_fouls) {
            Err(RulesError::NoJoker)
        } else {
            Ok(())
        }
    }
}
