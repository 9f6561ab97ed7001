//! What the page shows beyond a view, so that it needs no rule of its own.

use serde::Serialize;
use ts_rs::TS;

use crate::{Cards, Move, View};

/// What can be done on a [`View`]'s table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Affordances {
    /// The places where a card may be laid next.
    pub places: Cards,
    /// The cards on the table that no run has reached.
    pub islands: Cards,
    /// The moves that the view's seat could make, whether or not it is its turn.
    pub moves: Vec<Move>,
    /// The free passes that each seat has left.
    pub passes_left: Vec<u8>,
    /// Whether playing the joker now would rank the seat last.
    pub joker_is_foul: bool,
}

impl Affordances {
    /// Derives them from a view.
    pub fn of(view: &View) -> Self {
        let View { rules, players, hand, table, .. } = view;
        Self {
            places: view.places(),
            islands: rules.link.islands(*table),
            moves: view.moves(),
            passes_left: players.iter().map(|p| rules.passes.saturating_sub(p.passes)).collect(),
            joker_is_foul: rules.joker_fouls && hand.len() == 1,
        }
    }
}
