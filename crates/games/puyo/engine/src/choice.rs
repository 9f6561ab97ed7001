//! Choosing a move: by the odds if the level reads its opponent, or else by rules. Then it may err.

use asobiba_core::{Rng, Seed, Stream};
use asobiba_puyo::Placement;

use crate::{
    Level, Position, SearchOptions, beam::best_first, duel::Duel, level::Awareness, mistakes,
    moves::survives, tactics::Mind,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchResult {
    /// The reachable placements, the chosen one first. The rest are in order of merit, for a pair
    /// that has fallen too far by the time it is steered.
    pub moves: Vec<Placement>,
    pub nodes: u64,
}

/// # Panics
/// On a position that [`Position::checked`] refuses.
pub fn think(position: &Position, level: Level, effort: &SearchOptions) -> SearchResult {
    let style = level.style();
    let mut thought = match (style.awareness, &position.opponent) {
        (Awareness::Opponent(foresight), Some(opponent)) => {
            Duel::new(position, opponent, style, effort).think(foresight)
        }
        _ => Mind::new(position, style, effort).think(),
    };
    let mut rng = Rng::new(Seed::from(position.field.key() ^ effort.seed), Stream::Cpu);
    if rng.chance(style.mistakes) {
        let mistake = mistakes::make(&thought.moves, &mut rng);
        thought.prefer(|placement| placement == mistake && survives(position, mistake));
    }
    thought
}

impl SearchResult {
    /// Puts those moves first, and keeps the order otherwise.
    pub(crate) fn prefer(&mut self, is_preferred: impl Fn(Placement) -> bool) {
        let ranks = self.moves.iter().map(|&placement| i32::from(is_preferred(placement)));
        self.moves = best_first(ranks, usize::MAX).into_iter().map(|at| self.moves[at]).collect();
    }
}
