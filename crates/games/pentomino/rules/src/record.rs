//! An attempt as it is kept, finished or not.

use asobiba_core::{Digest, FORMAT_VERSION, ReplayError, check_head};
use serde::{Deserialize, Serialize};

use crate::{Action, Attempt, Puzzle};

pub const NAME: &str = "pentomino";
/// Raised whenever the same acts could lead to another result, or a day gets another puzzle.
pub const RULES_VERSION: u16 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Record {
    pub format: u16,
    pub game: String,
    pub rules_version: u16,
    pub setup: Puzzle,
    pub hash: String,
    #[serde(rename = "acts")]
    pub actions: Vec<(u32, Action)>,
}

fn hash(attempt: &Attempt) -> String {
    let (puzzle, mut digest) = (attempt.puzzle(), Digest::default());
    puzzle.link().bytes().for_each(|byte| digest.add(byte));
    let owners = puzzle.owners(attempt.placed());
    owners.into_iter().for_each(|owner| digest.add(owner.map_or(u8::MAX, |piece| piece as u8)));
    digest.add(attempt.millis());
    digest.add(attempt.is_assisted());
    digest.finish()
}

impl Record {
    pub fn of(attempt: &Attempt) -> Self {
        Self {
            format: FORMAT_VERSION,
            game: NAME.into(),
            rules_version: attempt.rules_version(),
            setup: attempt.puzzle().clone(),
            hash: hash(attempt),
            actions: attempt.log().into(),
        }
    }

    /// Does all of it again, and checks that it gets where it says.
    pub fn replay(&self) -> Result<Attempt, ReplayError> {
        check_head((&self.game, self.format, self.rules_version), (NAME, RULES_VERSION))?;
        let mut attempt = Attempt::with_rules_version(self.setup.clone(), self.rules_version);
        for (number, &(millis, act)) in self.actions.iter().enumerate() {
            attempt
                .act(millis, act)
                .map_err(|cause| ReplayError::Move { number, cause: cause.to_string() })?;
        }
        match hash(&attempt) {
            found if found == self.hash => Ok(attempt),
            found => Err(ReplayError::Diverged { found, recorded: self.hash.clone() }),
        }
    }
}
