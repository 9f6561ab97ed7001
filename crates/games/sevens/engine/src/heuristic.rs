//! The heuristic that the simple players share: it scores a card by what it opens on its half-suit.

use asobiba_sevens::{Card, Cards, Move, Position, View};

use crate::common_random_numbers::CommonRandomNumbers;

/// What a seat knows in its turn, without the history.
#[derive(Clone, Copy)]
pub(crate) struct Situation {
    pub(crate) hand: Cards,
    /// The cards in other hands, without the joker.
    pub(crate) hidden: Cards,
    pub(crate) places: Cards,
    pub(crate) passes_left: u8,
    pub(crate) joker_fouls: bool,
}

impl Situation {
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

    pub(crate) fn any_card(&self, random: CommonRandomNumbers) -> Option<Card> {
        self.playable().iter().max_by_key(|card| random.roll(self.hand, card.index()))
    }

    /// Returns how many cards others must lay, from that open place on, before the hand can play
    /// all its cards of that half-suit.
    pub(crate) fn need(&self, place: Card) -> usize {
        let is_far_end = (self.hidden | self.hand).outward().has(place);
        let behind = if is_far_end { self.hand.outward() } else { self.hand.inward() };
        (self.hidden & behind & place.half_suit()).len()
    }

    /// Returns twice the need if the hand has more of that half-suit, or else minus the cards that
    /// it frees for others.
    pub(crate) fn score(&self, card: Card) -> i32 {
        match ((self.hand & card.half_suit()) - card).is_empty() {
            true => -((self.hidden & card.half_suit()).len() as i32),
            false => 2 * self.need(card) as i32,
        }
    }

    /// Returns the card with the best score, and that score. Ties go to the first card.
    pub(crate) fn best_card(&self) -> Option<(Card, i32)> {
        let scored = self.playable().iter().map(|card| (card, self.score(card)));
        scored.reduce(|best, other| if other.1 > best.1 { other } else { best })
    }

    /// Returns whether to pass instead: the card only helps others, and the hand still waits for
    /// their cards.
    pub(crate) fn would_rather_pass(&self, score: i32) -> bool {
        score < 0 && self.passes_left > 0 && !(self.hand.inward() & self.hidden).is_empty()
    }

    /// Plays the joker on the place that the hand needs most, unless that is an avoidable foul.
    pub(crate) fn joker(&self) -> Option<Move> {
        let is_foul = self.joker_fouls && self.hand.len() == 1 && self.passes_left > 0;
        if !self.hand.has(Card::JOKER) || is_foul {
            return None;
        }
        let places = (self.places - self.hand).iter();
        places.max_by_key(|&place| self.need(place)).map(Move::Joker)
    }

    /// Plays the joker if keeping it for longer would end in a foul.
    pub(crate) fn urgent_joker(&self) -> Option<Move> {
        (self.joker_fouls && self.hand.len() <= 3).then(|| self.joker()).flatten()
    }

    /// Returns the move for a hand with no card to play.
    pub(crate) fn when_stuck(&self) -> Move {
        self.joker().unwrap_or(Move::Pass)
    }
}
