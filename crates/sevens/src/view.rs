//! All that one seat, or a spectator, can see.

use serde::{Deserialize, Serialize};

use crate::{Card, Cards, Move, Refusal, Rules};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// A spectator has none, and an empty hand.
    pub seat: Option<usize>,
    pub hand: Cards,
    pub table: Cards,
    pub players: Vec<Player>,
    pub history: Vec<Entry>,
    pub rules: Rules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub cards: usize,
    /// Of the free ones, how many are used.
    pub passes: u8,
    pub status: Status,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Status {
    Playing,
    Finished,
    /// By a pass too many, or by a foul.
    Out,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub seat: usize,
    #[serde(rename = "move")]
    pub played: Move,
    /// What a pass that put the player out laid on the table.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub laid: Option<Cards>,
    /// Who laid the card that the joker stood for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub holder: Option<usize>,
}

impl View {
    pub fn playable(&self) -> Cards {
        self.hand & self.rules.link.places(self.table)
    }

    pub fn has_free_pass(&self) -> bool {
        self.own().is_some_and(|own| own.passes < self.rules.passes)
    }

    /// What it could do in its turn: cards first, then the joker, then the pass.
    pub fn moves(&self) -> Vec<Move> {
        if self.own().is_none_or(|own| own.status != Status::Playing) {
            return Vec::new();
        }
        let places = self.rules.link.places(self.table);
        let all = places.iter().map(Move::Card).chain(places.iter().map(Move::Joker));
        let is_legal =
            |&played: &Move| check(played, self.hand, places, self.has_free_pass()).is_ok();
        all.chain([Move::Pass]).filter(is_legal).collect()
    }

    fn own(&self) -> Option<&Player> {
        self.players.get(self.seat?)
    }
}

pub(crate) fn check(
    played: Move,
    hand: Cards,
    places: Cards,
    has_free_pass: bool,
) -> Result<(), Refusal> {
    Err(match played {
        Move::Card(card) if !hand.has(card) => Refusal::NotHeld(card),
        Move::Joker(_) if !hand.has(Card::JOKER) => Refusal::NotHeld(Card::JOKER),
        Move::Card(place) | Move::Joker(place) if !places.has(place) => Refusal::NotOpen(place),
        Move::Joker(place) if hand.has(place) => Refusal::OwnPlace(place),
        Move::Pass if !has_free_pass && !(hand & places).is_empty() => Refusal::MustPlay,
        _ => return Ok(()),
    })
}
