//! All that one seat, or a spectator, can see.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Card, Cards, Move, Rules};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct View {
    /// A spectator has none, and an empty hand.
    pub seat: Option<usize>,
    pub hand: Cards,
    pub table: Cards,
    pub players: Vec<Player>,
    #[serde(default)]
    pub history: Vec<Entry>,
    #[serde(default)]
    pub rules: Rules,
    /// `None` once the game is over.
    pub turn: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Player {
    pub cards: usize,
    /// Of the free ones, how many are used.
    pub passes: u8,
    pub status: Status,
    /// From 0, once it has left play.
    pub rank: Option<usize>,
    /// Those that it laid after the deal.
    #[serde(default)]
    pub sevens: Cards,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Status {
    Playing,
    Finished,
    /// By a pass too many, or by a foul.
    Out,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Entry {
    pub seat: usize,
    #[serde(rename = "move")]
    pub played: Move,
    /// What a pass that put the player out laid on the table.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub laid: Option<Cards>,
    /// Who laid the card that the joker stood for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub holder: Option<usize>,
}

impl Entry {
    /// What it put on the table.
    pub fn cards(&self) -> Cards {
        match self.played {
            Move::Card(card) | Move::Joker(card) => card.into(),
            Move::Pass => self.laid.unwrap_or_default() - Card::JOKER,
        }
    }
}

impl View {
    /// Those that are open.
    pub fn places(&self) -> Cards {
        self.rules.link.places(self.table)
    }

    pub fn playable(&self) -> Cards {
        self.hand & self.places()
    }

    /// In other hands, the joker aside.
    pub fn hidden(&self) -> Cards {
        Cards::DECK - self.table - self.hand
    }

    /// Of the free ones.
    pub fn passes_left(&self) -> u8 {
        self.own().map_or(0, |own| self.rules.passes.saturating_sub(own.passes))
    }

    /// What it could do in its turn: cards first, then the joker, then the pass.
    pub fn moves(&self) -> Vec<Move> {
        if self.own().is_none_or(|own| own.status != Status::Playing) {
            return Vec::new();
        }
        let places = self.places();
        let all = places.iter().map(Move::Card).chain(places.iter().map(Move::Joker));
        let is_legal = |one: &Move| one.check(self.hand, places, self.passes_left() > 0).is_ok();
        all.chain([Move::Pass]).filter(is_legal).collect()
    }

    /// The table before each move of the history.
    pub fn tables(&self) -> Vec<Cards> {
        let backwards = self.history.iter().rev().scan(self.table, |table, entry| {
            *table = *table - entry.cards();
            Some(*table)
        });
        let mut tables: Vec<_> = backwards.collect();
        tables.reverse();
        tables
    }

    pub(crate) fn own(&self) -> Option<&Player> {
        self.players.get(self.seat?)
    }
}
