//! How garbage crosses between the two games. Seats of one game exchange it as it is, and seats of
//! different games count it in puyos.

use asobiba_core::{FRAMES_PER_SECOND, Frame};

use crate::Game;

/// A stacker's gauge holds the lines that it has sent in this time.
pub(crate) const GAUGE_FRAMES: Frame = 10 * FRAMES_PER_SECOND;
/// The puyos that a gauge of 0, 1, 2 and more lines is worth. It flattens, because garbage that
/// never lets up would leave no time to build a chain.
const PUYOS_FOR_GAUGE: [u32; 9] = [0, 5, 9, 12, 13, 14, 15, 16, 17];
/// Beyond that table, this many lines are worth one more puyo.
const LINES_FOR_A_LATER_PUYO: u32 = 4;
/// One link of a chain sends a line for each this many puyos.
const PUYOS_FOR_A_LINE: u32 = 4;

fn puyos_for(gauge: u32) -> u32 {
    let listed = gauge.min(PUYOS_FOR_GAUGE.len() as u32 - 1);
    PUYOS_FOR_GAUGE[listed as usize] + (gauge - listed) / LINES_FOR_A_LATER_PUYO
}

pub(crate) fn to_shared_unit(amount: u32, gauge: u32, kinds: [u8; 2]) -> u32 {
    if kinds == [Game::Stacker as u8, Game::Puyo as u8] {
        puyos_for(gauge + amount) - puyos_for(gauge)
    } else {
        amount
    }
}

pub(crate) fn from_shared_unit(amount: u32, kinds: [u8; 2]) -> u32 {
    if kinds == [Game::Puyo as u8, Game::Stacker as u8] {
        amount / PUYOS_FOR_A_LINE
    } else {
        amount
    }
}

#[test]
fn garbage_is_converted_only_between_different_games() {
    let cross = |amount, gauge, games: [Game; 2]| {
        let kinds = games.map(|game| game as u8);
        from_shared_unit(to_shared_unit(amount, gauge, kinds), kinds)
    };
    let quads = [0, 4, 8, 12].map(|gauge| cross(4, gauge, [Game::Stacker, Game::Puyo]));
    assert_eq!(quads, [13, 4, 1, 1]);
    assert_eq!([3, 4, 37].map(|puyos| cross(puyos, 9, [Game::Puyo, Game::Stacker])), [0, 1, 9]);
    assert_eq!([Game::Puyo, Game::Stacker].map(|game| cross(7, 9, [game; 2])), [7, 7]);
}
