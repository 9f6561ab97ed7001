//! Puyo engines: the built-in ones, and any program that answers JSON lines as `asobiba puyo bot`
//! does.

mod engine;
mod odds;
mod solo;
mod train;

pub use engine::{Engine, versus};
pub use odds::train_odds;
pub use solo::{Solo, SoloReport};
pub use train::train;
