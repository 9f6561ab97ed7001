//! A round as it is kept: its setup, its inputs and the hash that they must lead to.

use serde::{Deserialize, Serialize};

use crate::{Frame, FrameGame, Input, Round, Setup};

pub const FORMAT_VERSION: u16 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "", rename_all = "camelCase")]
pub struct Record<G: FrameGame> {
    pub format: u16,
    pub game: String,
    pub rules_version: u16,
    pub setup: Setup<G>,
    pub frames: Frame,
    pub hash: String,
    /// One log a seat.
    pub inputs: Vec<Vec<Input<G::Key>>>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error("this is a record of another game, {0:?}")]
    OtherGame(String),
    #[error("this record needs a newer Asobiba (format {format}, rules {rules})")]
    TooNew { format: u16, rules: u16 },
    #[error("a record has one or two seats, and an input log for each")]
    Seats,
    #[error("the inputs lead to position {found}, not to the recorded {recorded}")]
    Diverged { found: String, recorded: String },
}

impl<G: FrameGame> Record<G> {
    pub fn of(round: &Round<G>) -> Self {
        Self {
            format: FORMAT_VERSION,
            game: G::NAME.into(),
            rules_version: G::RULES_VERSION,
            setup: round.setup().clone(),
            frames: round.frame(),
            hash: round.hash(),
            inputs: round.logs(),
        }
    }

    /// Plays the record to its end, and checks that it gets where it says.
    pub fn replay(&self) -> Result<Round<G>, ReplayError> {
        if self.game != G::NAME {
            return Err(ReplayError::OtherGame(self.game.clone()));
        }
        if self.format > FORMAT_VERSION || self.rules_version > G::RULES_VERSION {
            return Err(ReplayError::TooNew { format: self.format, rules: self.rules_version });
        }
        if !matches!((self.setup.seats.len(), self.inputs.len()), (1, 1) | (2, 2)) {
            return Err(ReplayError::Seats);
        }
        let round = Round::replay(self.setup.clone(), &self.inputs, |r| r.frame() == self.frames);
        match round.hash() {
            found if found == self.hash => Ok(round),
            found => Err(ReplayError::Diverged { found, recorded: self.hash.clone() }),
        }
    }
}
