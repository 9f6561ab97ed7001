//! Where the next card may go.

use crate::{Cards, Link, Suit};

impl Link {
    /// The open places, with these cards on the table.
    pub fn places(self, table: Cards) -> Cards {
        let missing = Cards::DECK - table;
        let open = Suit::ALL.into_iter().flat_map(|suit| {
            let [low, high] = [1..=6, 8..=13].map(|ranks| missing & Cards::of_ranks(suit, ranks));
            let near = [low.last(), high.first()];
            // An arm is whole only once its run has reached the end, so an island opens nothing.
            let far = match (low.is_empty(), high.is_empty()) {
                (true, _) => high.last(),
                (_, true) => low.first(),
                _ => None,
            };
            match (self, far) {
                (Self::None, _) | (_, None) => near,
                (Self::Open, _) => [near[0].or(near[1]), far],
                (Self::Tunnel, _) => [None, far],
            }
        });
        open.flatten().collect()
    }
}
