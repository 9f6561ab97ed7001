//! The house rules.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Card, Cards};

pub(crate) const MAX_SEATS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Rules {
    pub seats: u8,
    /// Those that are free. One more puts a player out.
    pub passes: u8,
    pub joker: bool,
    /// Once played, it is not handed over.
    pub joker_leaves: bool,
    /// Going out on it ranks last.
    pub joker_fouls: bool,
    pub link: Link,
}

/// What happens when a run from the 7 reaches the ace or the king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Link {
    None,
    /// The other end opens too.
    Open,
    /// The suit then grows only from the other end.
    Tunnel,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    #[error("a table has 3 to 6 seats, not {0}")]
    Seats(u8),
    #[error("at most 5 passes are free, not {0}")]
    Passes(u8),
    #[error("a rule about the joker needs a game with one")]
    NoJoker,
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
