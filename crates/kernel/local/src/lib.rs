//! Matches on one device, for any game.
//!
//! A [`Table`] is one round with CPUs in some of its seats. A [`Match`] plays the rounds of a
//! [`Mode`]: it decides who sits where in each, and keeps the running score. A [`Series`] does the
//! same for a turn-based game.
//!
//! ```
//! use asobiba_core::{Cpu, Seed};
//! use asobiba_local::{Addressed, Match, MatchConfig, Mode};
//! use asobiba_puyo_engine::Bot;
//!
//! let mode = Mode::Free { level: 3, first_to: 1 };
//! let (rules, seat) = Default::default();
//! let config = MatchConfig { mode, rules, seat, seats: None, pace: None };
//! let mut game = Match::<Bot>::new(config, Seed::from(1))?;
//!
//! // The person in seat 0 presses no key. A page would answer the CPU's questions in a worker.
//! while !game.standing().is_over {
//!     for Addressed { seat, body } in game.table_mut().step(&mut Vec::new()) {
//!         game.table_mut().answer(Addressed { seat, body: Bot::think(&body, &|| false) });
//!     }
//! }
//! assert_eq!(game.standing().seats[1].wins, 1);
//! # Ok::<(), asobiba_local::ModeError>(())
//! ```

#![deny(missing_docs)]

pub mod headless;
mod matches;
mod mode;
mod series;
mod table;

pub use matches::{Match, MatchConfig, SeatStanding, Standing};
pub use mode::{MAX_FIRST_TO, Mode, ModeError};
pub use series::{SavedSeries, Series, SeriesConfig, SeriesError, SeriesScene, TurnQuestion};
pub use table::{Addressed, Table};
