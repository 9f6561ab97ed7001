//! A round as it is kept: its setup, its inputs and the hash that they must lead to.

use serde::{Deserialize, Serialize};

use crate::{Frame, FrameGame, Input, Outcome, Round, RoundState, SOLO_LIMIT, Setup, rows};

pub const FORMAT_VERSION: u16 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "", rename_all = "camelCase")]
pub struct Record<G: FrameGame> {
    pub format: u16,
    pub game: String,
    pub rules_version: u16,
    pub setup: Setup<G>,
    pub frames: Frame,
    /// The seat that left, if that is what ended the round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<usize>,
    pub hash: String,
    /// One log a seat.
    #[serde(with = "rows")]
    pub inputs: Vec<Vec<Input<G::Key>>>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    #[error("this is a record of another game, {0:?}")]
    OtherGame(String),
    #[error("this record needs a newer Asobiba (format {format}, rules {rules})")]
    TooNew { format: u16, rules: u16 },
    #[error(
        "a record has one or two seats and an input log for each, and only one of two forfeits"
    )]
    Seats,
    #[error("a round has at most {SOLO_LIMIT} frames, which is two hours")]
    TooLong,
    #[error("seat {0}'s inputs are not in order of their frames")]
    Order(usize),
    #[error("the inputs lead to position {found}, not to the recorded {recorded:?}")]
    Diverged { found: String, recorded: String },
    #[error("{0}")]
    Rules(String),
    #[error("moves[{number}]: {cause}")]
    Move { number: usize, cause: String },
}

/// Checks that a record of that game, format and rules version is one that a game can read.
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
    Ok(())
}

impl<G: FrameGame> Record<G> {
    pub fn of(round: &Round<G>) -> Self {
        Self::ending_at(round.setup().clone(), round.logs.clone(), round)
    }

    /// Plays logs that were made apart, each at least `frames` long, up to that frame or the
    /// round's end. If neither side has lost by then, the `leaver` has.
    pub fn join(
        setup: Setup<G>,
        logs: Vec<Vec<Input<G::Key>>>,
        frames: Frame,
        leaver: Option<usize>,
    ) -> (Self, RoundState<G>) {
        let mut end = RoundState::reach(&setup, &logs, |moment| moment.frame() == frames);
        let forfeit = leaver.filter(|_| end.outcome.is_none());
        let record = Self { forfeit, ..Self::ending_at(setup, logs, &end) };
        record.apply_forfeit(&mut end);
        (record, end)
    }

    /// Plays the record to its end, and checks that it gets where it says.
    pub fn replay(&self) -> Result<RoundState<G>, ReplayError> {
        self.check_form()?;
        let mut end =
            RoundState::reach(&self.setup, &self.inputs, |now| now.frame() == self.frames);
        self.apply_forfeit(&mut end);
        match end.hash() {
            found if found == self.hash && end.frame() == self.frames => Ok(end),
            found => Err(ReplayError::Diverged { found, recorded: self.hash.clone() }),
        }
    }

    fn ending_at(
        setup: Setup<G>,
        mut inputs: Vec<Vec<Input<G::Key>>>,
        end: &RoundState<G>,
    ) -> Self {
        inputs.iter_mut().for_each(|log| log.retain(|input| input.frame < end.frame()));
        Self {
            format: FORMAT_VERSION,
            game: G::NAME.into(),
            rules_version: G::RULES_VERSION,
            setup,
            frames: end.frame(),
            forfeit: None,
            hash: end.hash(),
            inputs,
        }
    }

    fn apply_forfeit(&self, end: &mut RoundState<G>) {
        end.outcome = end.outcome.or(self.forfeit.map(|seat| Outcome { winner: Some(1 - seat) }));
    }

    fn check_form(&self) -> Result<(), ReplayError> {
        check_head((&self.game, self.format, self.rules_version), (G::NAME, G::RULES_VERSION))?;
        let shape = (self.setup.seats.len(), self.inputs.len(), self.forfeit);
        if !matches!(shape, (1, 1, None) | (2, 2, None | Some(0 | 1))) {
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
