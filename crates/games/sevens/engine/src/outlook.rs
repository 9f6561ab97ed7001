//! What a hand can do on a table, judged by how it opens the arms.

use asobiba_sevens::{Card, Cards, Move, Position, View};

use crate::luck::Luck;

/// A seat's turn without its history.
#[derive(Clone, Copy)]
pub(crate) struct Outlook {
    pub(crate) hand: Cards,
    /// In other hands, the joker aside.
    pub(crate) hidden: Cards,
    pub(crate) places: Cards,
    pub(crate) passes_left: u8,
    pub(crate) joker_fouls: bool,
}

impl Outlook {
    pub(crate) fn of_view(view: &View) -> Self {
        Self {
            hand: view.hand,
            hidden: view.hidden(),
            places: view.places(),
            passes_left: view.passes_left(),
            joker_fouls: view.rules.joker_fouls,
        }
    }

    pub(crate) fn of_seat(position: &Position, seat: usize) -> Self {
        Self {
            hand: position.hand(seat),
            hidden: Cards::DECK - position.table() - position.hand(seat),
            places: position.places(),
            passes_left: position.passes_left(seat),
            joker_fouls: position.rules().joker_fouls,
        }
    }

    pub(crate) fn playable(&self) -> Cards {
        self.hand & self.places
    }

    pub(crate) fn any_card(&self, luck: Luck) -> Option<Card> {
        self.playable().iter().max_by_key(|card| luck.roll(self.hand, card.index()))
    }

    /// How many cards others must lay, from that open place on, before the hand is rid of its arm.
    pub(crate) fn need(&self, place: Card) -> usize {
        let is_far_end = (self.hidden | self.hand).outward().has(place);
        let behind = if is_far_end { self.hand.outward() } else { self.hand.inward() };
        (self.hidden & behind & place.half_suit()).len()
    }

    /// Twice the need, if the hand has more on that arm. Otherwise minus the cards that it frees.
    pub(crate) fn score(&self, card: Card) -> i32 {
        match ((self.hand & card.half_suit()) - card).is_empty() {
            true => -((self.hidden & card.half_suit()).len() as i32),
            false => 2 * self.need(card) as i32,
        }
    }

    /// With its score. Ties go to the earliest arm.
    pub(crate) fn best_card(&self) -> Option<(Card, i32)> {
        let scored = self.playable().iter().map(|card| (card, self.score(card)));
        scored.reduce(|best, other| if other.1 > best.1 { other } else { best })
    }

    /// A card with that score only helps others, who have yet to lay cards that the hand waits for.
    pub(crate) fn would_rather_pass(&self, score: i32) -> bool {
        score < 0 && self.passes_left > 0 && !(self.hand.inward() & self.hidden).is_empty()
    }

    /// The joker on the place that the hand needs most, unless that would be a foul with a way out.
    pub(crate) fn joker(&self) -> Option<Move> {
        let is_foul = self.joker_fouls && self.hand.len() == 1 && self.passes_left > 0;
        if !self.hand.has(Card::JOKER) || is_foul {
            return None;
        }
        let places = (self.places - self.hand).iter();
        places.max_by_key(|&place| self.need(place)).map(Move::Joker)
    }

    /// The joker, if keeping it for longer would end in a foul.
    pub(crate) fn urgent_joker(&self) -> Option<Move> {
        (self.joker_fouls && self.hand.len() <= 3).then(|| self.joker()).flatten()
    }

    /// With no card to play.
    pub(crate) fn when_stuck(&self) -> Move {
        self.joker().unwrap_or(Move::Pass)
    }
}
