//! Stacker engines, ours or any that speaks the Tetris Bot Protocol, under the real rules.

mod contender;
mod duel;
mod host;
mod solo;

pub use contender::Engine;
pub use duel::Duel;
pub use solo::{Solo, SoloReport};
