//! Seeded randomness. Ranges and shuffles are defined here, on top of plain ChaCha output, so that
//! no dependency upgrade can change an old record.

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng as _, SeedableRng},
};
use serde::{Deserialize, Serialize};

use crate::Seed;

/// Selects one of a seed's independent sequences. Records depend on these numbers.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    /// The pieces or cards that are dealt.
    Pieces = 0,
    /// The patterns of the first seat's attacks.
    Garbage = 1,
    /// The winner of a round that nothing else decides.
    Tiebreak = 2,
    /// The choices of CPU players.
    Cpu = 3,
    /// The patterns of the second seat's attacks.
    SecondGarbage = 4,
    /// What a solo round begins with.
    SoloSetup = 5,
    /// The random targets of a crowd.
    Targets = 6,
    /// The patterns of the third seat's attacks. Later seats have the streams that follow.
    LaterGarbage = 16,
}

/// A random number generator that gives the same numbers on every platform.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "Cursor", from = "Cursor")]
pub struct Rng(ChaCha8Rng);

impl Rng {
    /// Starts at the beginning of one of the seed's streams.
    pub fn new(seed: Seed, stream: Stream) -> Self {
        Cursor { seed, stream: stream as u64, words: 0 }.into()
    }

    /// Starts at the beginning of the stream for the patterns of a seat's attacks.
    pub(crate) fn for_attacks(seed: Seed, seat: usize) -> Self {
        let stream = match seat {
            0 => Stream::Garbage as u64,
            1 => Stream::SecondGarbage as u64,
            _ => Stream::LaterGarbage as u64 + seat as u64 - 2,
        };
        Cursor { seed, stream, words: 0 }.into()
    }

    /// Returns a uniform number in `0..bound`.
    pub fn below(&mut self, bound: u32) -> u32 {
        let unbiased = u32::MAX - u32::MAX % bound;
        loop {
            let word = self.0.next_u32();
            if word < unbiased {
                return word % bound;
            }
        }
    }

    /// Returns true `percent` times in a hundred.
    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    /// Returns one of the items, which must not be empty.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u32) as usize]
    }

    /// Puts the items in a uniformly random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// Returns a new seed that reveals nothing of this generator's.
    pub fn seed(&mut self) -> Seed {
        let mut bytes = [0; 32];
        self.0.fill_bytes(&mut bytes);
        Seed(bytes)
    }
}

/// The serialised form of a generator: its position in one of a seed's streams.
#[derive(Serialize, Deserialize)]
struct Cursor {
    seed: Seed,
    stream: u64,
    words: u64,
}

impl From<Rng> for Cursor {
    fn from(Rng(rng): Rng) -> Self {
        let words = rng.get_word_pos() as u64;
        Self { seed: Seed(rng.get_seed()), stream: rng.get_stream(), words }
    }
}

impl From<Cursor> for Rng {
    fn from(cursor: Cursor) -> Self {
        let mut rng = ChaCha8Rng::from_seed(cursor.seed.0);
        rng.set_stream(cursor.stream);
        rng.set_word_pos(cursor.words.into());
        Self(rng)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn follows_the_published_chacha8_keystream() {
        // The zero key's stream begins 3e 00 ef 2f 89 5f 40 d6.
        let mut rng = Rng::new(Seed::from(0), Stream::Pieces);
        assert_eq!([rng.below(u32::MAX), rng.below(1000)], [0x2fef_003e, 0xd640_5f89 % 1000]);
    }

    #[test]
    fn shuffles_reach_every_order_about_equally() {
        let mut rng = Rng::new(Seed::from(1), Stream::Pieces);
        let mut counts = std::collections::BTreeMap::new();
        for _ in 0..6000 {
            let mut items = [0, 1, 2];
            rng.shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 6);
        assert!(counts.values().all(|count| (900..1100).contains(count)), "{counts:?}");
    }
}
