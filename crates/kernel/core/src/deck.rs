//! Draws a seat's pieces and garbage patterns from its round's seed.

use serde::{Deserialize, Serialize};

use crate::{FrameGame, Rng, Seed, Setup, Stream};

/// The source of one seat's pieces, and of the patterns of its attacks.
///
/// Only the round's host has the decks. Seats that play by the same rules get the same pieces.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Deck<G: FrameGame> {
    rules: G::Rules,
    options: G::PlayerOptions,
    dealt: Vec<G::Piece>,
    piece_rng: Rng,
    pattern_rng: Rng,
}

impl<G: FrameGame> Deck<G> {
    /// Creates the deck of a first seat with the default options.
    pub fn new(rules: &G::Rules, seed: Seed) -> Self {
        Self::of_seat(&Setup::new(rules.clone(), vec![Default::default()], seed), 0)
    }

    /// Creates the deck of one of a round's seats.
    pub fn of_seat(setup: &Setup<G>, seat: usize) -> Self {
        Self {
            rules: setup.rules.clone(),
            options: setup.seats[seat].clone(),
            dealt: Vec::new(),
            piece_rng: Rng::new(setup.seed, Stream::Pieces),
            pattern_rng: Rng::for_attacks(setup.seed, seat),
        }
    }

    /// Returns the first `count` pieces.
    pub fn pieces(&mut self, count: usize) -> &[G::Piece] {
        while self.dealt.len() < count {
            G::deal(&self.rules, &self.options, &mut self.piece_rng, &mut self.dealt);
        }
        &self.dealt[..count]
    }

    /// Draws the pattern of the seat's next attack.
    pub fn pattern(&mut self) -> G::Pattern {
        G::draw_pattern(&mut self.pattern_rng)
    }

    pub(crate) fn dealt(&self) -> &[G::Piece] {
        &self.dealt
    }
}
