//! Measures engines, built-in or external: against each other under the real rules, and alone.
//!
//! Games run on all cores, on numbered seeds, so a result can be repeated.

mod online;
mod party;
mod program;
mod proportion;
pub mod puyo;
mod replay_buffer;
mod series;
pub mod sevens;
mod signature;
mod sprt;
pub mod stacker;
mod style;
mod training;
mod tune;
mod versus;

pub use online::OnlineEngine;
pub use party::{PartyReport, PartySeat, SeatError, party};
pub use program::Forfeit;
pub use proportion::Proportion;
pub use series::{Error, MatchReport, Series};
pub use signature::{Signature, signatures};
pub use sprt::{Sprt, Verdict};
pub use style::{Style, Tally};
pub use tune::tune;
pub use versus::{questions, versus};
