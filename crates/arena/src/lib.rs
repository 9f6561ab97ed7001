//! Measures engines: level against level under the real rules, and alone.
//!
//! Games run on all cores, on numbered seeds, so a result can be repeated.

mod puyo_solo;
pub mod sevens;
mod share;
pub mod stacker;
mod tune;
mod versus;

pub use puyo_solo::{SoloReport, SoloTrial, puyo_solo};
pub use share::Share;
pub use tune::tune;
pub use versus::{VersusReport, versus};
