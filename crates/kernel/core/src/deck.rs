//! Draws a round's pieces and garbage patterns from its seed.

use serde::{Deserialize, Serialize};

use crate::{FrameGame, Rng, Seed, Stream};

/// The source of a round's pieces and garbage patterns.
///
/// Only the round's host has one. What it returns does not depend on which seat asks first.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Deck<G: FrameGame> {
    rules: G::Rules,
    dealt: Vec<G::Piece>,
    piece_rng: Rng,
    /// One generator for each sending seat.
    pattern_rngs: [Rng; 2],
    tiebreak: bool,
}

impl<G: FrameGame> Deck<G> {
    /// Creates the deck that follows from that seed.
    pub fn new(rules: &G::Rules, seed: Seed) -> Self {
        Self {
            rules: rules.clone(),
            dealt: Vec::new(),
            piece_rng: Rng::new(seed, Stream::Pieces),
            pattern_rngs: [Stream::Garbage, Stream::SecondGarbage].map(|s| Rng::new(seed, s)),
            tiebreak: Rng::new(seed, Stream::Tiebreak).chance(50),
        }
    }

    /// Returns the round's first `count` pieces.
    pub fn pieces(&mut self, count: usize) -> &[G::Piece] {
        while self.dealt.len() < count {
            G::deal(&self.rules, &mut self.piece_rng, &mut self.dealt);
        }
        &self.dealt[..count]
    }

    /// Draws the pattern of that seat's next attack.
    pub fn pattern(&mut self, sender: usize) -> G::Pattern {
        G::draw_pattern(&mut self.pattern_rngs[sender])
    }

    pub(crate) fn dealt(&self) -> &[G::Piece] {
        &self.dealt
    }

    /// Returns the seat that wins when nothing else decides.
    pub(crate) fn tiebreak(&self) -> usize {
        self.tiebreak.into()
    }
}
