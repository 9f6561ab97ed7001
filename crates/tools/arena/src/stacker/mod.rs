//! Measures stacker engines under the real rules: ours, or any that speaks the Tetris Bot Protocol.

mod duel;
mod engine;
pub(crate) mod frontend;
mod solo;
mod train;

pub use duel::Duel;
pub use engine::Engine;
pub use solo::{Solo, SoloReport};
pub use train::train;
