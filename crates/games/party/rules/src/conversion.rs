//! How garbage crosses between the two games. Seats of one game exchange it as it is, and seats of
//! different games count it in puyos.

use crate::Game;

/// The puyos that a stacker's attack of 1, 2, 3 and more lines sends.
const PUYOS_FOR_LINES: [u32; 10] = [1, 2, 3, 4, 5, 6, 8, 10, 12, 14];
/// The puyos for each line beyond that table.
const PUYOS_FOR_LATER_LINES: u32 = 3;
/// The puyos with which one link of a chain sends 1, 2, 3 and more lines.
const PUYOS_FOR_A_LINK: [u32; 7] = [3, 9, 15, 24, 50, 100, 200];

/// Returns the puyos that one attack of that many lines sends to a Puyo seat.
pub fn puyos_for(lines: u32) -> u32 {
    let listed = PUYOS_FOR_LINES.iter().take(lines as usize).next_back();
    let later = lines.saturating_sub(PUYOS_FOR_LINES.len() as u32);
    listed.map_or(0, |puyos| puyos + later * PUYOS_FOR_LATER_LINES)
}

/// Returns the lines that one link of that many puyos sends to a stacker's seat.
pub fn lines_for(puyos: u32) -> u32 {
    PUYOS_FOR_A_LINK.partition_point(|&least| least <= puyos) as u32
}

pub(crate) fn to_shared_unit(amount: u32, kinds: [u8; 2]) -> u32 {
    if kinds == [Game::Stacker as u8, Game::Puyo as u8] { puyos_for(amount) } else { amount }
}

pub(crate) fn from_shared_unit(amount: u32, kinds: [u8; 2]) -> u32 {
    if kinds == [Game::Puyo as u8, Game::Stacker as u8] { lines_for(amount) } else { amount }
}
