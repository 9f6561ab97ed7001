//! Puyo engines, ours or any that answers JSON lines as `asobiba puyo bot` does.

mod engine;
mod solo;
mod train;

pub use engine::{Engine, versus};
pub use solo::{Solo, SoloReport};
pub use train::train;
