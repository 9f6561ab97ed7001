//! All that one seat, or a spectator, can see.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Card, Cards, Move, Rules};

/// All that one seat, or a spectator, can see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct View {
    /// Whose view this is, or `None` for a spectator.
    pub seat: Option<usize>,
    /// That seat's cards. A spectator has none.
    pub hand: Cards,
    /// The cards on the table.
    pub table: Cards,
    /// What everyone knows of each seat.
    pub players: Vec<Player>,
    /// The moves so far, the oldest first.
    #[serde(default)]
    pub history: Vec<Entry>,
    /// The house rules.
    #[serde(default)]
    pub rules: Rules,
    /// The seat to move, or `None` once the game is over.
    pub turn: Option<usize>,
}

/// What everyone knows of one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Player {
    /// How many cards it holds.
    pub cards: usize,
    /// How many free passes it has used.
    pub passes: u8,
    /// Whether it is still playing.
    pub status: Status,
    /// Its rank, from 0, once it has left play.
    pub rank: Option<usize>,
    /// The 7s that it laid after the deal.
    #[serde(default)]
    pub sevens: Cards,
}

/// Whether a seat is still playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Status {
    /// It still has cards and takes turns.
    Playing,
    /// It has played all its cards, or was the last one left.
    Finished,
    /// It is out, by one pass too many or by a foul.
    Out,
}

/// One move of the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Entry {
    /// The seat that moved.
    pub seat: usize,
    /// The move.
    #[serde(rename = "move")]
    pub played: Move,
    /// The hand that went on the table, if this pass put the player out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub laid: Option<Cards>,
    /// The seat that laid the card, if the joker was played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub holder: Option<usize>,
}

impl Entry {
    /// Returns the cards that the move put on the table.
    pub fn cards(&self) -> Cards {
        match self.played {
            Move::Card(card) | Move::Joker(card) => card.into(),
            Move::Pass => self.laid.unwrap_or_default() - Card::JOKER,
        }
    }
}

impl View {
    /// Returns the places where a card may be laid next.
    pub fn places(&self) -> Cards {
        self.rules.link.places(self.table)
    }

    /// Returns the cards of the hand that can be laid now.
    pub fn playable(&self) -> Cards {
        self.hand & self.places()
    }

    /// Returns the cards in other hands, without the joker.
    pub fn hidden(&self) -> Cards {
        Cards::DECK - self.table - self.hand
    }

    /// Returns how many free passes the seat has left.
    pub fn passes_left(&self) -> u8 {
        self.own().map_or(0, |own| self.rules.passes.saturating_sub(own.passes))
    }

    /// Returns the seat's legal moves as if it were its turn: cards, then the joker, then the pass.
    pub fn moves(&self) -> Vec<Move> {
        if self.own().is_none_or(|own| own.status != Status::Playing) {
            return Vec::new();
        }
        let places = self.places();
        let all = places.iter().map(Move::Card).chain(places.iter().map(Move::Joker));
        let is_legal = |one: &Move| one.check(self.hand, places, self.passes_left() > 0).is_ok();
        all.chain([Move::Pass]).filter(is_legal).collect()
    }

    /// Returns the table as it was before each move of the history.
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
