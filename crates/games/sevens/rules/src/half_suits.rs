//! Half-suits, the ace to the 6 or the 8 to the king, and where the next card may go on them.

use crate::{Card, Cards, Link, Suit, card::LANE};

const LOW: u64 = 0x007e_007e_007e_007e;
const HIGH: u64 = 0x3f00_3f00_3f00_3f00;

/// Returns every higher rank within those half-suits. Bits that spill into the next suit are masked
/// off.
fn above(cards: Cards, half_suits: u64) -> u64 {
    [1, 2, 4].into_iter().fold((cards.0 & half_suits) << 1, |bits, step| bits | bits << step)
        & half_suits
}

fn below(cards: Cards, half_suits: u64) -> u64 {
    [1, 2, 4].into_iter().fold((cards.0 & half_suits) >> 1, |bits, step| bits | bits >> step)
        & half_suits
}

impl Card {
    /// Returns the six cards on this card's side of its 7. It is meaningless for a 7 or the joker.
    pub fn half_suit(self) -> Cards {
        let (suit, rank) = (0xffff << (self.0 / LANE * LANE), self.0 % LANE);
        Cards(suit & if rank < 7 { LOW } else { HIGH })
    }
}

impl Cards {
    /// Returns the cards that lie further from the 7 than one of these, in the same half-suit.
    pub fn outward(self) -> Self {
        Self(below(self, LOW) | above(self, HIGH))
    }

    /// Returns the cards that lie between one of these and its 7.
    pub fn inward(self) -> Self {
        Self(above(self, LOW) | below(self, HIGH))
    }
}

impl Link {
    /// Returns the places where a card may be laid next, with these cards on the table.
    pub fn places(self, table: Cards) -> Cards {
        let missing = Cards::DECK - table;
        let (near, linked) = (missing - missing.outward(), self.linked_suits(table));
        let far = (missing - missing.inward()) & linked;
        if self == Self::Tunnel { (near - linked) | far } else { near | far }
    }

    /// Returns the islands: the cards on the table that no run has reached.
    pub fn islands(self, table: Cards) -> Cards {
        let missing = Cards::DECK - table;
        let from_far_end = self.linked_suits(table) - missing.inward();
        (table & missing.outward()) - from_far_end
    }

    /// Returns the suits with a complete half-suit. An ace or king that is an island links nothing.
    fn linked_suits(self, table: Cards) -> Cards {
        if self == Self::None {
            return Cards::default();
        }
        let suits = Suit::ALL.into_iter().map(|suit| Cards::of_ranks(suit, 1..=13));
        let has_complete_half_suit =
            |&suit: &Cards| [LOW, HIGH].iter().any(|half_suit| (suit - table).0 & half_suit == 0);
        suits.filter(has_complete_half_suit).fold(Cards::default(), |all, suit| all | suit)
    }
}
