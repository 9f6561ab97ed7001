//! Learning from games: reviews, take-overs, puzzles, lessons and what the editors compute.
//!
//! A [`Study`] is a record's [`Turn`]s. Each holds a [`Decision`], which is only what its player saw
//! and did, and can be judged by itself and on any thread. [`Report`] sums a seat's verdicts up.
//!
//! An [`Exercise`] is a start with a goal: a puzzle, a step of a lesson, or a mistake to retry.

mod catalogue;
mod decision;
mod error;
mod exercise;
pub mod puyo;
mod reason;
mod report;
mod sevens;
mod solving;
pub mod stacker;
mod study;
mod verdict;

pub use catalogue::{Catalogue, Lesson, LessonStep, Puzzle};
pub use decision::{Decision, Turn};
pub use error::Error;
pub use exercise::{Attempt, Brief, Exercise, Task};
pub use reason::Reason;
pub use report::Report;
pub use solving::Solution;
pub use study::{Study, TakeOver};
pub use verdict::{Advice, Grade, Step, Verdict};
