//! What every game shares.
//!
//! A game is a pure, deterministic state machine ([`FrameGame`]). A [`Round`] steps one side of it
//! for each seat, deals the pieces from a [`Seed`] and carries attacks between the sides'
//! [`Ledger`]s. A [`Record`] is a round's setup and inputs, and replays to the same hash anywhere.

pub mod conformance;
mod cpu;
mod digest;
mod game;
mod input;
mod ledger;
mod record;
mod rng;
mod round;
mod seed;

pub use cpu::Cpu;
pub use digest::Digest;
pub use game::FrameGame;
pub use input::{FRAMES_PER_SECOND, Frame, Input, KeyChange};
pub use ledger::{Attack, Ledger, Payment, Schedule};
pub use record::{FORMAT_VERSION, Record, ReplayError};
pub use rng::{Rng, Stream};
pub use round::{Outcome, ROUND_LIMIT, Round, SeatEvent, Setup};
pub use seed::{Seed, SeedError};
