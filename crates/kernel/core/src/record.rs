//! A stored round: its setup, its inputs and the hash that they must lead to.

use serde::{Deserialize, Serialize};

use crate::{
    Act, Frame, FrameGame, Input, Round, RoundState, SOLO_LIMIT, Setup, SetupError, Versioned,
    input_rows,
};

/// The newest version of the records' JSON layout.
pub const FORMAT_VERSION: u16 = 2;

/// The format of records without input logs, whose layout has not changed since. Stored records are
/// told apart by their text, so a record's format rises only with its layout.
pub const FIRST_FORMAT: u16 = 1;

/// A round of a real-time game, as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "", rename_all = "camelCase", from = "RecordFile<G>")]
pub struct Record<G: FrameGame> {
    /// The [`FORMAT_VERSION`] that it was written with.
    pub format: u16,
    /// The game's [`FrameGame::NAME`].
    pub game: String,
    /// The version of the rules that it was played under. The setup's rules have the same
    /// [`Versioned::version`].
    pub rules_version: u16,
    /// The rules, the seats and the seed.
    pub setup: Setup<G>,
    /// How many frames were played.
    pub frames: Frame,
    /// In a duel, the seat that left, if one did. In a crowd, leaving is an input.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<usize>,
    /// The [`RoundState::hash`] after the last frame.
    pub hash: String,
    /// Each seat's input log.
    #[serde(serialize_with = "input_rows::serialize")]
    pub inputs: Vec<Vec<Input<G::Key>>>,
}

/// A record as it is read, before its rules have been given their version.
#[derive(Deserialize)]
#[serde(bound = "", rename_all = "camelCase", expecting = "struct Record")]
struct RecordFile<G: FrameGame> {
    format: u16,
    game: String,
    rules_version: u16,
    setup: Setup<G>,
    frames: Frame,
    #[serde(default)]
    forfeit: Option<usize>,
    hash: String,
    #[serde(deserialize_with = "input_rows::deserialize")]
    inputs: Vec<Vec<Input<G::Key>>>,
}

impl<G: FrameGame> From<RecordFile<G>> for Record<G> {
    fn from(file: RecordFile<G>) -> Self {
        let RecordFile { format, game, rules_version, setup, frames, forfeit, hash, inputs } = file;
        let setup = Setup { rules: setup.rules.with_version(rules_version), ..setup };
        Self { format, game, rules_version, setup, frames, forfeit, hash, inputs }
    }
}

/// Why a record does not replay.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// It names another game.
    #[error("this is a record of another game, {0:?}")]
    OtherGame(String),
    /// Its format or its rules are newer than this program's.
    #[error("this record needs a newer Asobiba (format {format}, rules {rules})")]
    TooNew {
        /// The record's format version.
        format: u16,
        /// The record's rules version.
        rules: u16,
    },
    /// It names a version of the rules that the game does not have, such as 0.
    #[error("this game has no rules version {0}")]
    UnknownRulesVersion(u16),
    /// No round can be played with its setup.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// Its seats, logs and forfeit do not fit together.
    #[error("a record has an input log for each seat, and only one of two seats forfeits")]
    Seats,
    /// It has more than [`SOLO_LIMIT`] frames.
    #[error("a round has at most {SOLO_LIMIT} frames, which is two hours")]
    TooLong,
    /// This seat's log is not sorted by frame.
    #[error("seat {0}'s inputs are not in order of their frames")]
    Order(usize),
    /// Its inputs do not lead to its hash.
    #[error("the inputs lead to position {found}, not to the recorded {recorded:?}")]
    Diverged {
        /// The hash that the inputs lead to.
        found: String,
        /// The hash in the record.
        recorded: String,
    },
    /// Its rules are not valid.
    #[error("{0}")]
    Rules(String),
    /// One of its moves is not legal.
    #[error("moves[{number}]: {cause}")]
    Move {
        /// The move's index.
        number: usize,
        /// Why the rules reject it.
        cause: String,
    },
}

/// Checks a record's game, format and rules version against a game's name and newest rules version.
pub fn check_head(
    (game, format, rules): (&str, u16, u16),
    (name, rules_version): (&str, u16),
) -> Result<(), ReplayError> {
    if game != name {
        return Err(ReplayError::OtherGame(game.into()));
    }
    if format > FORMAT_VERSION || rules > rules_version {
        return Err(ReplayError::TooNew { format, rules });
    }
    if rules == 0 {
        return Err(ReplayError::UnknownRulesVersion(rules));
    }
    Ok(())
}

/// Checks that the rules took the version that their record names.
pub(crate) fn check_version(rules: &impl Versioned, version: u16) -> Result<(), ReplayError> {
    if rules.version() == version { Ok(()) } else { Err(ReplayError::UnknownRulesVersion(version)) }
}

impl<G: FrameGame> Record<G> {
    /// Returns the record of a round so far.
    pub fn of(round: &Round<G>) -> Self {
        Self::ending_at(round.setup().clone(), round.logs.clone(), round)
    }

    /// Plays the logs for that many frames or to the round's end, and returns their record.
    pub fn play(setup: Setup<G>, logs: Vec<Vec<Input<G::Key>>>, frames: Frame) -> Self {
        let end = RoundState::play_until(&setup, &logs, |state| state.frame() == frames);
        Self::ending_at(setup, logs, &end)
    }

    /// Plays the record to its end, and checks its hash.
    pub fn replay(&self) -> Result<RoundState<G>, ReplayError> {
        self.check_form()?;
        let mut end =
            RoundState::play_until(&self.setup, &self.inputs, |now| now.frame() == self.frames);
        if let Some(seat) = self.forfeit {
            end.forfeit(seat);
        }
        match end.hash() {
            found if found == self.hash && end.frame() == self.frames => Ok(end),
            found => Err(ReplayError::Diverged { found, recorded: self.hash.clone() }),
        }
    }

    /// Returns the record of logs that lead to the state `end`. It drops any later inputs.
    pub fn ending_at(
        setup: Setup<G>,
        mut inputs: Vec<Vec<Input<G::Key>>>,
        end: &RoundState<G>,
    ) -> Self {
        for log in &mut inputs {
            log.retain(|input| input.frame < end.frame() + Frame::from(input.act == Act::Leave));
        }
        let leaver = end.sides.iter().position(|side| side.has_left());
        Self {
            format: FORMAT_VERSION,
            game: G::NAME.into(),
            rules_version: setup.rules.version(),
            setup,
            frames: end.frame(),
            forfeit: leaver.filter(|_| G::CROWD.is_none()),
            hash: end.hash(),
            inputs,
        }
    }

    fn check_form(&self) -> Result<(), ReplayError> {
        check_head((&self.game, self.format, self.rules_version), (G::NAME, G::RULES_VERSION))?;
        check_version(&self.setup.rules, self.rules_version)?;
        self.setup.check()?;
        let seats = self.setup.seats.len();
        if self.inputs.len() != seats || self.forfeit.is_some_and(|seat| seat > 1 || seats != 2) {
            return Err(ReplayError::Seats);
        }
        if self.frames > SOLO_LIMIT {
            return Err(ReplayError::TooLong);
        }
        let is_unordered = |log: &Vec<Input<_>>| !log.is_sorted_by_key(|input| input.frame);
        self.inputs
            .iter()
            .position(is_unordered)
            .map_or(Ok(()), |seat| Err(ReplayError::Order(seat)))
    }
}
