//! The mistakes that people make. Each stays close to the intended move.

use asobiba_core::Rng;
use asobiba_puyo::{Placement, SPAWN};

/// Returns a wrong move for a player who intended the first of `ranked`. It may be unreachable.
pub(crate) fn make(ranked: &[Placement], rng: &mut Rng) -> Placement {
    let intended = ranked[0];
    match rng.below(4) {
        // The pair is rotated the wrong way, so the colours are swapped.
        0 => intended.swapped(),
        // The pair stops one tap short of the column.
        1 if intended.column != SPAWN.column => {
            let back = if intended.column < SPAWN.column { 1 } else { -1 };
            Placement { column: intended.column.wrapping_add_signed(back), ..intended }
        }
        // The best move is overlooked, and one of the next three is played.
        _ => ranked.get(1 + rng.below(3) as usize).copied().unwrap_or(intended),
    }
}
