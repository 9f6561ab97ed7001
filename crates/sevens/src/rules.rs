//! The house rules.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    pub fn check(&self) -> Result<(), RulesError> {
        if !(3..=6).contains(&self.seats) {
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
