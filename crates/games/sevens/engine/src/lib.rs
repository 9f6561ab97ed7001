//! Players of Sevens. Each is given only a seat's `View`.

mod appraisal;
mod baseline;
mod bot;
mod evidence;
mod guess;
mod luck;
mod master;
mod outlook;
mod style;

pub use appraisal::{MoveEvaluation, evaluate_moves};
pub use baseline::Baseline;
pub use bot::Bot;
pub use style::Style;
