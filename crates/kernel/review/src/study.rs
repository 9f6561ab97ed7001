//! One game's study, with its own types hidden behind JSON.

use asobiba_core::{Frame, Seed};

use crate::{
    AnswerCall, Attempt, Catalogue, Error, Exercise, GameJson, PuzzleSet, Retries, Review,
    Solution, Step, TakeOverOptions, TakeOvers, Task, Turn, Verdict, retries::JsonRetries,
    review::JsonReview, take_over::JsonTakeOvers,
};

/// A game's review, and the optional parts that the game adds to it. A method that needs a missing
/// part returns [`Error::Unsupported`].
pub struct Study {
    /// The game's name in records and addresses.
    pub game: &'static str,
    /// The game's name in an English sentence.
    pub title: &'static str,
    review: &'static dyn JsonReview,
    take_overs: Option<&'static dyn JsonTakeOvers>,
    retries: Option<&'static dyn JsonRetries>,
    puzzles: Option<&'static dyn PuzzleSet>,
    editor: Option<AnswerCall>,
}

impl Study {
    /// Makes a study that has only a review.
    pub const fn new<R: Review>(review: &'static R) -> Self {
        Self {
            game: R::GAME,
            title: R::TITLE,
            review,
            take_overs: None,
            retries: None,
            puzzles: None,
            editor: None,
        }
    }

    /// Adds take-overs.
    pub const fn with_take_overs(self, take_overs: &'static impl TakeOvers) -> Self {
        Self { take_overs: Some(take_overs), ..self }
    }

    /// Adds retrying mistakes.
    pub const fn with_retries(self, retries: &'static impl Retries) -> Self {
        Self { retries: Some(retries), ..self }
    }

    /// Adds puzzles and lessons.
    pub const fn with_puzzles(self, puzzles: &'static impl PuzzleSet) -> Self {
        Self { puzzles: Some(puzzles), ..self }
    }

    /// Adds the editor's calls, which [`calls!`](crate::calls) declares.
    pub const fn with_editor(self, answer: AnswerCall) -> Self {
        Self { editor: Some(answer), ..self }
    }

    /// See [`Review::turns`].
    pub fn turns(&self, record: &str) -> Result<Vec<Turn>, Error> {
        self.review.turns(record)
    }

    /// Judges the decision of one of the [`turns`](Self::turns).
    pub fn judge(&self, decision: &GameJson) -> Result<Verdict, Error> {
        self.review.judge(decision)
    }

    /// See [`Review::hint`].
    pub fn hint(&self, record: &str) -> Result<Option<Step>, Error> {
        self.review.hint(record)
    }

    /// Returns the setup from [`TakeOvers::take_over`], as JSON.
    pub fn take_over_setup(
        &self,
        record: &str,
        options: TakeOverOptions,
        player: &GameJson,
        seed: Seed,
    ) -> Result<String, Error> {
        self.take_overs()?.setup(record, options, player, seed)
    }

    /// Returns a seat's position at that frame, as the game's editor reads it.
    pub fn position(&self, record: &str, frame: Frame, seat: usize) -> Result<String, Error> {
        self.take_overs()?.position(record, frame, seat)
    }

    /// Returns the game's puzzles and lessons.
    pub fn catalogue(&self) -> Result<Catalogue, Error> {
        Ok(self.puzzles()?.catalogue())
    }

    /// Returns the text of one of a drill's tasks.
    pub fn deal(&self, drill: &str, option: &str, seed: Seed) -> Result<String, Error> {
        self.puzzles()?.deal(drill, option, seed)
    }

    /// Returns what an exercise asks of the player.
    pub fn task(&self, exercise: &Exercise) -> Result<Task, Error> {
        match exercise {
            Exercise::Puzzle(text) => self.puzzles()?.task(text),
            Exercise::Mistake(decision) => self.retries()?.task(decision),
        }
    }

    /// Returns the setup from [`Puzzles::setup`](crate::Puzzles::setup), as JSON.
    pub fn exercise_setup(
        &self,
        exercise: &Exercise,
        player: &GameJson,
        seed: Seed,
    ) -> Result<String, Error> {
        self.puzzles()?.setup(exercise, player, seed)
    }

    /// Tells how an attempt stands. `play` is what has been played so far, as JSON.
    pub fn assess(&self, exercise: &Exercise, play: &str) -> Result<Attempt, Error> {
        match exercise {
            Exercise::Puzzle(text) => self.puzzles()?.assess(text, play),
            Exercise::Mistake(decision) => self.retries()?.assess(decision, play),
        }
    }

    /// Searches for the moves that solve an exercise after what has been played so far.
    pub fn guide(
        &self,
        exercise: &Exercise,
        play: &str,
        is_late: &dyn Fn() -> bool,
    ) -> Result<Solution<Step>, Error> {
        match exercise {
            Exercise::Puzzle(text) => self.puzzles()?.guide(text, play, is_late),
            Exercise::Mistake(decision) => self.retries()?.guide(decision),
        }
    }

    /// Returns the function that answers the editor's calls.
    pub fn editor(&self) -> Result<AnswerCall, Error> {
        self.editor.ok_or(Error::Unsupported("editor"))
    }

    fn take_overs(&self) -> Result<&dyn JsonTakeOvers, Error> {
        self.take_overs.ok_or(Error::Unsupported("take-overs"))
    }

    fn retries(&self) -> Result<&dyn JsonRetries, Error> {
        self.retries.ok_or(Error::Unsupported("retries"))
    }

    fn puzzles(&self) -> Result<&dyn PuzzleSet, Error> {
        self.puzzles.ok_or(Error::Unsupported("puzzles"))
    }
}
