//! Stacker engines, ours or any that speaks the Tetris Bot Protocol, under the real rules.

mod contender;
mod duel;
mod host;
mod solo;

pub use contender::{Engine, Forfeit};
pub use duel::{Duel, DuelReport};
pub use solo::{Solo, SoloReport};
