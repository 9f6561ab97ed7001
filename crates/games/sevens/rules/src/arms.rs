//! The arms, each one side of a suit, and where the next card may go on them.

use crate::{Card, Cards, Link, Suit, card::LANE};

const LOW: u64 = 0x007e_007e_007e_007e;
const HIGH: u64 = 0x3f00_3f00_3f00_3f00;

/// Every higher rank on those arms. What spills into the next suit misses the mask.
fn above(cards: Cards, arms: u64) -> u64 {
    [1, 2, 4].into_iter().fold((cards.0 & arms) << 1, |bits, step| bits | bits << step) & arms
}

fn below(cards: Cards, arms: u64) -> u64 {
    [1, 2, 4].into_iter().fold((cards.0 & arms) >> 1, |bits, step| bits | bits >> step) & arms
}

impl Card {
    /// The six cards on its side of its suit. Not for a 7 or the joker.
    pub fn half_suit(self) -> Cards {
        let (suit, rank) = (0xffff << (self.0 / LANE * LANE), self.0 % LANE);
        Cards(suit & if rank < 7 { LOW } else { HIGH })
    }
}

impl Cards {
    /// All that lie further from the 7 than one of these, on its arm.
    pub fn outward(self) -> Self {
        Self(below(self, LOW) | above(self, HIGH))
    }

    /// All that lie between one of these and its 7.
    pub fn inward(self) -> Self {
        Self(above(self, LOW) | below(self, HIGH))
    }
}

impl Link {
    /// The open places, with these cards on the table.
    pub fn places(self, table: Cards) -> Cards {
        let missing = Cards::DECK - table;
        let (near, linked) = (missing - missing.outward(), self.linked_suits(table));
        let far = (missing - missing.inward()) & linked;
        if self == Self::Tunnel { (near - linked) | far } else { near | far }
    }

    /// The cards on the table that no run has reached.
    pub fn islands(self, table: Cards) -> Cards {
        let missing = Cards::DECK - table;
        let from_far_end = self.linked_suits(table) - missing.inward();
        (table & missing.outward()) - from_far_end
    }

    /// An arm is whole only once its run has reached the end, so an island links nothing.
    fn linked_suits(self, table: Cards) -> Cards {
        if self == Self::None {
            return Cards::default();
        }
        let suits = Suit::ALL.into_iter().map(|suit| Cards::of_ranks(suit, 1..=13));
        let has_whole_arm =
            |&suit: &Cards| [LOW, HIGH].iter().any(|half_suit| (suit - table).0 & half_suit == 0);
        suits.filter(has_whole_arm).fold(Cards::default(), |all, suit| all | suit)
    }
}
