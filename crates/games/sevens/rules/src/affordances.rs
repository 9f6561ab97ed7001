//! What a screen shows beyond a view, so that it needs no rule of its own.

use serde::Serialize;
use ts_rs::TS;

use crate::{Cards, Move, View};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Affordances {
    /// Those that are open.
    pub places: Cards,
    pub islands: Cards,
    /// The seat's in its turn, whether or not that is now.
    pub moves: Vec<Move>,
    /// By seat, of the free ones.
    pub passes_left: Vec<u8>,
    /// Playing the joker now would rank the seat last.
    pub joker_is_foul: bool,
}

impl Affordances {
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
