//! What every game shares: seeds, inputs, rounds and records.
//!
//! A real-time game is a pure, deterministic state machine, a [`FrameGame`]. A [`Side`] steps one
//! player's copy of it on that player's input log. A [`RoundState`] keeps a round's sides in step,
//! deals them pieces from a [`Seed`] and carries attacks between their [`GarbageQueue`]s. A
//! [`Round`] adds the logs that are being written. A [`Record`] is the setup and the logs, which
//! replay to the same hash on any machine.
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
//! let mut round = Round::<Player>::new(Setup { rules: Default::default(), seats, seed: Seed::from(1) });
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
mod deck;
mod digest;
mod foreign;
mod game;
mod garbage;
mod input;
mod input_rows;
mod levels;
mod midgame;
mod record;
mod rng;
mod round;
mod round_state;
mod seed;
mod side;
mod threads;
mod turn_game;
mod turns;
mod version;
mod with_english;

pub use bounded::at_most;
pub use cpu::Cpu;
pub use deck::Deck;
pub use digest::Digest;
pub use foreign::{Foreign, has_marker};
pub use game::{FrameGame, Highlight, Trial};
pub use garbage::{Attack, AttackStep, GarbageQueue, Schedule};
pub use input::{Act, FRAMES_PER_SECOND, Frame, Input, KeyChange};
pub use levels::LevelError;
pub use midgame::{MAX_QUEUE, Midgame};
pub use record::{FORMAT_VERSION, Record, ReplayError, check_head};
pub use rng::{Rng, Stream};
pub use round::Round;
pub use round_state::{Outcome, ROUND_LIMIT, RoundState, SOLO_LIMIT, SeatEvent, Setup};
pub use seed::{Seed, SeedError};
pub use side::{IncomingAttack, Side};
pub use threads::{on_threads, share_out};
pub use turn_game::{TurnCpu, TurnGame};
pub use turns::{MAX_GAMES, Redeal, TurnRecord, TurnRefusal, TurnSetup, Turns, points};
pub use version::Versioned;
pub use with_english::WithEnglish;
