//! Chooses a move: by the odds network if the level watches its opponent, or else by fixed tactics.
//! Lower levels then sometimes make a mistake.

use asobiba_core::{Rng, Seed, Stream};
use asobiba_puyo::Placement;

use crate::{
    Level, Position, SearchOptions,
    beam::best_first,
    duel::Duel,
    level::{Awareness, LevelSettings},
    mistakes,
    moves::survives,
    tactics::Tactics,
};

/// What [`think`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchResult {
    /// The reachable placements, the chosen one first. The rest follow from better to worse, in
    /// case the pair has fallen too far by the time it is steered.
    pub moves: Vec<Placement>,
    /// How many positions the search generated.
    pub nodes: u64,
}

/// Ranks the placements of the position's current pair, as that level would.
///
/// # Panics
/// Panics on a position that [`Position::checked`] rejects.
pub fn think(position: &Position, level: Level, options: &SearchOptions) -> SearchResult {
    think_with(position, level.settings(), options)
}

pub(crate) fn think_with(
    position: &Position,
    settings: &LevelSettings,
    options: &SearchOptions,
) -> SearchResult {
    let mut result = match (settings.awareness, &position.opponent) {
        (Awareness::Opponent(budget), Some(opponent)) => {
            Duel::new(position, opponent, settings, options).think(budget)
        }
        _ => Tactics::new(position, settings, options).think(),
    };
    let mut rng = Rng::new(Seed::from(position.field.key() ^ options.seed), Stream::Cpu);
    if rng.chance(settings.mistakes) {
        let mistake = mistakes::make(&result.moves, &mut rng);
        result.prefer(|placement| placement == mistake && survives(position, mistake));
    }
    result
}

impl SearchResult {
    /// Moves the preferred placements to the front, and otherwise keeps the order.
    pub(crate) fn prefer(&mut self, is_preferred: impl Fn(Placement) -> bool) {
        let ranks = self.moves.iter().map(|&placement| i32::from(is_preferred(placement)));
        self.moves = best_first(ranks, usize::MAX).into_iter().map(|at| self.moves[at]).collect();
    }
}
