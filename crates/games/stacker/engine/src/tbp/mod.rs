//! The Tetris Bot Protocol, with its randomizer, move-info, garbage and versus extensions.

mod game;
mod message;
mod online;
mod session;

pub use game::{Game, MessageError};
pub use message::{
    FromBot, Location, MoveInfo, ProtocolMove, Randomizer, Row, Start, ToBot, Versus,
};
pub use online::{OnlineView, Opponent};
pub use session::Session;
