//! The ways in which people get a move wrong. Each stays close to what was meant.

use asobiba_core::Rng;
use asobiba_puyo::{Placement, SPAWN};

/// A wrong move for someone who meant the first of `ranked`. It may be out of reach.
pub(crate) fn make(ranked: &[Placement], rng: &mut Rng) -> Placement {
    let meant = ranked[0];
    match rng.below(4) {
        // Turned the wrong way, so the colours are swapped.
        0 => meant.swapped(),
        // One tap short of the column.
        1 if meant.column != SPAWN.column => {
            let back = if meant.column < SPAWN.column { 1 } else { -1 };
            Placement { column: meant.column.wrapping_add_signed(back), ..meant }
        }
        // Overlooked the best move, and played one of the next three.
        _ => ranked.get(1 + rng.below(3) as usize).copied().unwrap_or(meant),
    }
}
