//! What the stacker adds to a frame-stepped game: its fumen.

use asobiba_core::{FrameGame, Record, RoundState};
use asobiba_stacker::{Player, fumen::Fumen};

use crate::realtime::Notated;

impl Notated for Player {
    const BEST_CHAIN_NAME: &'static str = "most clears in a row";

    /// The start, and one for each piece.
    fn positions(_: &Record<Self>, end: &RoundState<Self>) -> usize {
        1 + end.sides().map(|side| side.placed() as usize).sum::<usize>()
    }

    fn round_notation(record: &Record<Self>, seat: usize) -> Option<String> {
        Some(Fumen::of_game(record, seat).to_string())
    }

    fn position_notation(&self) -> Option<String> {
        Some(Fumen::of_position(&self.view().position()).to_string())
    }
}
