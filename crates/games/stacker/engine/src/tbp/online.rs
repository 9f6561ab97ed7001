//! What a bot is shown in an online round.

use asobiba_stacker::{Incoming, View};
use serde::Serialize;

use super::{Row, Start, Versus, message::rows_of};
use crate::Position;

/// A `start` message's position, with what else a player sees.
#[derive(Serialize)]
pub struct OnlineView {
    /// Its board ends with the stack's top row.
    #[serde(flatten)]
    pub start: Start,
    /// The garbage meter, from the oldest attack.
    pub incoming: Vec<Incoming>,
    /// The rule set and more, as a `versus` message has them.
    pub versus: Versus,
    /// The opponent, if they play the stacker.
    pub opponent: Option<Opponent>,
}

/// The opponent's side.
#[derive(Serialize)]
pub struct Opponent {
    /// Their stack, from the floor up.
    pub board: Vec<Row>,
    /// Their garbage meter.
    pub incoming: Vec<Incoming>,
}

impl OnlineView {
    pub(crate) fn new(position: &Position, own: &View, opponent: Option<&View>) -> Self {
        let stack = |view: &View| rows_of(view.board.board(), view.board.board().height() as usize);
        Self {
            start: Start { board: stack(own), ..position.into() },
            incoming: own.meter.clone(),
            versus: position.into(),
            opponent: opponent
                .map(|view| Opponent { board: stack(view), incoming: view.meter.clone() }),
        }
    }
}
