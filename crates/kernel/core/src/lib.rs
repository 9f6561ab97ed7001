//! What every game shares: seeds, inputs, rounds and records.
//!
//! A real-time game is a pure, deterministic state machine, a [`FrameGame`]. A [`Side`] steps one
//! player's copy of it on that player's input log. A [`RoundState`] keeps a round's sides in step,
//! deals them pieces from a [`Seed`] and carries attacks between their [`GarbageQueue`]s. A
//! [`Round`] adds the logs that are being written. A [`Record`] is the setup and the logs, which
//! replay to the same hash on any machine.
//!
//! A game with [`CrowdRules`] is played by up to [`MAX_SEATS`] seats, each of which chooses its
//! target by some [`Targeting`]. Every round ends in an [`Outcome`] of places, which a
//! [`Scoreboard`] adds up over a match.
//!
//! A [`TurnGame`] is played move by move. [`Turns`] logs its moves, and a [`TurnRecord`] stores them.
//!
//! The rules of both kinds of game are [`Versioned`], so an old record replays under old rules.
//!
//! ```
//! use asobiba_core::{KeyChange, Record, Round, Seed, Setup};
//! use asobiba_puyo::{Key, Player};
//!
//! let seats = vec![Default::default()];
//! let mut round = Round::<Player>::new(Setup::new(Default::default(), seats, Seed::from(1)));
//! round.input(0, KeyChange::press(Key::Down));
//! for _ in 0..100 {
//!     round.step(&mut Vec::new());
//! }
//!
//! let mut record = Record::of(&round);
//! assert_eq!(record.replay()?.side(0), round.side(0));
//!
//! // Other inputs lead to another hash.
//! record.inputs[0].clear();
//! assert!(record.replay().is_err());
//! # Ok::<(), asobiba_core::ReplayError>(())
//! ```

#![deny(missing_docs)]

mod bounded;
pub mod conformance;
mod cpu;
mod crowd;
mod deck;
mod digest;
mod excerpt;
mod exchange;
mod foreign;
mod game;
mod garbage;
mod input;
mod input_rows;
mod instructions;
mod levels;
mod midgame;
mod outcome;
mod record;
mod rng;
mod round;
mod round_state;
mod scoreboard;
mod seed;
mod setup;
mod side;
mod targeting;
mod threads;
mod turn_game;
mod turns;
mod version;
mod with_english;

pub use bounded::at_most;
pub use cpu::{Cpu, MIRRORED_MISTAKE_PERCENT, Steering};
pub use crowd::{CrowdRules, MAX_SEATS, Role, SeatStatus, SentAttack};
pub use deck::Deck;
pub use digest::Digest;
pub use excerpt::Excerpt;
pub use foreign::{Foreign, has_marker};
pub use game::{FrameGame, Highlight, Trial};
pub use garbage::{Attack, AttackStep, GarbageQueue, Schedule};
pub use input::{Act, FRAMES_PER_SECOND, Frame, Input, KeyChange};
pub use instructions::with_avx2;
pub use levels::LevelError;
pub use midgame::{MAX_QUEUE, Midgame};
pub use outcome::{Outcome, ROUND_LIMIT, SOLO_LIMIT, last_frame};
pub use record::{FIRST_FORMAT, FORMAT_VERSION, Record, ReplayError, check_head};
pub use rng::{Rng, Stream};
pub use round::Round;
pub use round_state::{RoundState, SeatEvent};
pub use scoreboard::{MatchFormat, Scoreboard, places, points};
pub use seed::{Seed, SeedError};
pub use setup::{Setup, SetupError};
pub use side::{DuelSide, IncomingAttack, Side};
pub use targeting::{Targeting, watched_opponent};
pub use threads::{on_threads, share_out};
pub use turn_game::{TurnCpu, TurnGame};
pub use turns::{MAX_GAMES, Redeal, TurnRecord, TurnRefusal, TurnSetup, Turns};
pub use version::Versioned;
pub use with_english::WithEnglish;
