//! What every game's study shares. This crate names no game.
//!
//! A game implements [`Review`], which splits a record into [`Turn`]s and gives each decision a
//! [`Verdict`]. A [`Report`] sums up one seat's verdicts. The game may also implement [`TakeOvers`],
//! [`Retries`] and [`Puzzles`], and declare its editor's functions with [`calls!`]. A [`Study`]
//! bundles those parts behind JSON, which is how the command line and the browser use them.
//!
//! # Example
//!
//! In this game, a record is a list of numbers, and the best move is always 9.
//!
//! ```
//! use asobiba_review::{Advice, Error, Grade, Review, Step, Study, Turn, Verdict};
//!
//! struct NinesReview;
//!
//! #[derive(serde::Serialize, thiserror::Error, Debug)]
//! enum Reason {
//!     #[error("scores {0} less")]
//!     ScoresLess(u32),
//! }
//!
//! impl Review for NinesReview {
//!     const GAME: &str = "nines";
//!     const TITLE: &str = "Nines";
//!     type Decision = u32;
//!     type Reason = Reason;
//!
//!     fn turns(record: &str) -> Result<Vec<Turn<u32>>, Error> {
//!         let moves: Vec<u32> = serde_json::from_str(record)?;
//!         Ok(Turn::numbered(0, (0..).zip(moves.into_iter().map(Some))).collect())
//!     }
//!
//!     fn judge(&played: &u32) -> Result<Verdict<Reason>, Error> {
//!         let missed = 9_u32.checked_sub(played).ok_or(Error::InvalidPosition)?;
//!         let step = |number: u32| Step { name: number.to_string(), ..Step::default() };
//!         let advice = || Advice { reason: Reason::ScoresLess(missed), line: vec![step(9)] };
//!         Ok(Verdict::new(Some(100 * missed), 500, step(played), advice))
//!     }
//! }
//!
//! static STUDY: Study = Study::new(&NinesReview);
//!
//! let turns = STUDY.turns("[9, 6]")?;
//! let verdict = STUDY.judge(turns[1].decision.as_ref().unwrap())?;
//! assert_eq!(verdict.grade, Grade::Blunder);
//! assert_eq!(verdict.advice.unwrap().reason.english, "scores 3 less");
//! # Ok::<(), Error>(())
//! ```

#![deny(missing_docs)]

mod calls;
mod catalogue;
mod error;
mod exercise;
mod json;
mod puzzles;
mod records;
mod report;
mod retries;
mod review;
pub mod solver;
mod study;
mod take_over;
mod training;
mod verdict;

pub use calls::{AnswerCall, answer_call};
pub use catalogue::{Catalogue, CataloguePuzzle, Drill, Lesson, LessonStep};
pub use error::Error;
pub use exercise::{Attempt, Exercise, Task};
pub use json::GameJson;
pub use puzzles::{PuzzleSet, Puzzles};
pub use records::{read_record, read_turn_record};
pub use report::Report;
pub use retries::Retries;
pub use review::{Review, Turn};
pub use solver::Solution;
pub use study::Study;
pub use take_over::{TakeOverOptions, TakeOvers};
pub use training::{PuzzleTry, Training};
pub use verdict::{Advice, Grade, MAX_LOSS, Step, Verdict};
