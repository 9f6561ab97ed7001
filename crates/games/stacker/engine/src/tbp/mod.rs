//! The Tetris Bot Protocol, with its randomizer and move-info extensions.

mod game;
mod message;
mod session;

pub use game::{Game, MessageError};
pub use message::{FromBot, Location, MoveInfo, ProtocolMove, Randomizer, Start, ToBot};
pub use session::Session;
