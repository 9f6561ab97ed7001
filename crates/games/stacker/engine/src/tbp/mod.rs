//! The Tetris Bot Protocol, with its randomizer and move-info extensions.

mod bot;
mod game;
mod message;

pub use bot::Bot;
pub use game::{Fault, Game};
pub use message::{FromBot, Location, MoveInfo, Randomizer, Start, Suggested, ToBot};
