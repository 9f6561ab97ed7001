//! What every game shares.
//!
//! A game is a pure, deterministic state machine ([`FrameGame`]). A [`Side`] steps one player's copy
//! of it on that player's log. A [`RoundState`] keeps a round's sides in step, deals them pieces from a
//! [`Seed`] and carries attacks between their [`GarbageQueue`]s. A [`Round`] is a moment whose logs are
//! being written, and a [`Record`] is the setup and the logs, which replay to the same hash anywhere.
//!
//! A [`TurnGame`] is played move by move instead. [`Turns`] logs it, and a [`TurnRecord`] keeps it.

mod bounded;
pub mod conformance;
mod cpu;
mod deck;
mod digest;
mod foreign;
mod game;
mod garbage;
mod input;
mod levels;
mod midgame;
mod record;
mod rng;
mod round;
mod round_state;
mod rows;
mod seed;
mod side;
mod threads;
mod turn_game;
mod turns;

pub use bounded::at_most;
pub use cpu::Cpu;
pub use deck::Deck;
pub use digest::Digest;
pub use foreign::Foreign;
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
