//! The stored form of an attempt, whether or not it is finished.

use asobiba_core::{Digest, FIRST_FORMAT, ReplayError, check_head};
use serde::{Deserialize, Serialize};

use crate::{Action, Attempt, Puzzle};

/// The game's name in records and in the API.
pub const NAME: &str = "pentomino";
/// The version of the rules. It is raised whenever the same actions could lead to another result,
/// or a day gets another puzzle.
pub const RULES_VERSION: u16 = 1;

/// An attempt as its puzzle and its log of actions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Record {
    /// The version of the record format.
    pub format: u16,
    /// The game's name, which must be [`NAME`].
    pub game: String,
    /// The version of the rules under which it was played.
    pub rules_version: u16,
    /// The puzzle.
    pub setup: Puzzle,
    /// A digest of the final state, against which a replay is checked.
    pub hash: String,
    /// Each action, with the milliseconds played before it.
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
    /// Makes the record of an attempt so far.
    pub fn of(attempt: &Attempt) -> Self {
        Self {
            format: FIRST_FORMAT,
            game: NAME.into(),
            rules_version: attempt.rules_version(),
            setup: attempt.puzzle().clone(),
            hash: hash(attempt),
            actions: attempt.log().into(),
        }
    }

    /// Performs every action again, and checks that the result matches the hash.
    pub fn replay(&self) -> Result<Attempt, ReplayError> {
        check_head((&self.game, self.format, self.rules_version), (NAME, RULES_VERSION))?;
        let mut attempt = Attempt::with_rules_version(self.setup.clone(), self.rules_version);
        for (number, &(millis, action)) in self.actions.iter().enumerate() {
            attempt
                .act(millis, action)
                .map_err(|cause| ReplayError::Move { number, cause: cause.to_string() })?;
        }
        match hash(&attempt) {
            found if found == self.hash => Ok(attempt),
            found => Err(ReplayError::Diverged { found, recorded: self.hash.clone() }),
        }
    }
}
