//! Making a decision again, to find a better move.

use serde::Serialize;

use crate::{
    Attempt, Error, GameJson, Review, Solution, Step, Task, Verdict,
    review::{judge, read_decision},
};

/// Lets a player retry the mistakes that a review found.
pub trait Retries: Review {
    /// What the game's page shows of the position.
    type Situation: Serialize;

    /// Describes the position in which the decision was made.
    fn situation(decision: &Self::Decision) -> Result<Self::Situation, Error>;

    /// Returns the decision with the new move in place of the old one, or `None` if the player has
    /// not moved yet. `play` is the JSON that the game's page sends, such as the round's record.
    fn retried(decision: Self::Decision, play: &str) -> Result<Option<Self::Decision>, Error>;
}

/// The object-safe form of [`Retries`].
pub(crate) trait JsonRetries: Sync {
    fn task(&self, decision: &GameJson) -> Result<Task, Error>;
    fn assess(&self, decision: &GameJson, play: &str) -> Result<Attempt, Error>;
    fn guide(&self, decision: &GameJson) -> Result<Solution<Step>, Error>;
}

impl<R: Retries> JsonRetries for R {
    fn task(&self, decision: &GameJson) -> Result<Task, Error> {
        let situation = R::situation(&read_decision::<R>(decision)?)?;
        Ok(Task::Improve { situation: GameJson::new(&situation) })
    }

    fn assess(&self, decision: &GameJson, play: &str) -> Result<Attempt, Error> {
        let retried = R::retried(read_decision::<R>(decision)?, play)?;
        let verdict = retried.as_ref().map(judge::<R>).transpose()?;
        let is_solved = verdict.as_ref().map(|verdict| !verdict.grade.is_marked());
        Ok(Attempt { is_solved, placed: usize::from(verdict.is_some()), verdict, remark: None })
    }

    fn guide(&self, decision: &GameJson) -> Result<Solution<Step>, Error> {
        let Verdict { advice, played, .. } = R::judge(&read_decision::<R>(decision)?)?;
        Ok(Solution::Found(advice.map_or_else(|| vec![played], |advice| advice.line)))
    }
}
