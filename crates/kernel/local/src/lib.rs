//! Matches on one device, for any game.
//!
//! A [`Table`] is a round with CPUs in some of its seats. A [`Match`] is a [`Mode`]: the rounds that
//! it is made of, who sits where in each, and the running score. A [`Series`] is the same for a
//! turn-based game.

mod matches;
mod mode;
mod series;
mod table;

pub use matches::{Match, MatchConfig, SeatStanding, Standing};
pub use mode::{MAX_FIRST_TO, Mode, ModeError};
pub use series::{SavedSeries, Series, SeriesConfig, SeriesError, SeriesScene, TurnQuestion};
pub use table::{Addressed, Table};
