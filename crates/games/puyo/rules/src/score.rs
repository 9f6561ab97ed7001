//! Scoring, and the conversion of points into garbage.

use asobiba_core::{FRAMES_PER_SECOND, Frame};

use crate::RuleSet;

/// The points that generate one garbage puyo, until margin time.
pub const POINTS_PER_GARBAGE: u32 = 70;
/// The extra garbage that the chain after an all clear sends.
pub const ALL_CLEAR_GARBAGE: u32 = 30;

/// 78 cells hold at most 19 links.
const CHAIN_BONUS: [u16; 19] =
    [0, 8, 16, 32, 64, 96, 128, 160, 192, 224, 256, 288, 320, 352, 384, 416, 448, 480, 512];
const COLOUR_BONUS: [u8; 5] = [0, 3, 6, 12, 24];
/// The bonuses for groups of 4 to 10, and of 11 or more.
const GROUP_BONUS: [u8; 8] = [0, 2, 3, 4, 5, 6, 7, 10];
const MAX_MULTIPLIER: u32 = 999;

const MARGIN_TIME: Frame = 96 * FRAMES_PER_SECOND;
const MARGIN_STEP: Frame = 16 * FRAMES_PER_SECOND;
const MARGIN_RATES: [u32; 11] = [52, 35, 26, 17, 13, 8, 6, 4, 3, 2, 1];

/// Looks up an entry. The table's last entry stands for all later ones.
#[inline]
fn entry<T: Copy + Into<u32>>(table: &[T], index: u32) -> u32 {
    table[(index as usize).min(table.len() - 1)].into()
}

#[inline]
pub(crate) fn group_bonus(size: u32) -> u32 {
    entry(&GROUP_BONUS, size - 4)
}

/// Returns a link's multiplier. `link` counts from 1, and `group_bonus` is summed over the groups.
#[inline]
pub(crate) fn multiplier(link: u8, colours: u32, group_bonus: u32) -> u32 {
    let chain_bonus = entry(&CHAIN_BONUS, u32::from(link) - 1);
    (chain_bonus + entry(&COLOUR_BONUS, colours - 1) + group_bonus).clamp(1, MAX_MULTIPLIER)
}

/// Returns the points that generate one garbage puyo in that frame of a round.
pub fn points_per_garbage(set: RuleSet, frame: Frame) -> u32 {
    match (set, frame.checked_sub(MARGIN_TIME)) {
        (RuleSet::Tsu, Some(overtime)) => entry(&MARGIN_RATES, overtime / MARGIN_STEP),
        _ => POINTS_PER_GARBAGE,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chains_of_single_groups_of_four_score_the_known_totals() {
        let total = |links| (1..=links).map(|link| 10 * 4 * multiplier(link, 1, 0)).sum::<u32>();
        assert_eq!(
            [1, 2, 3, 4, 5, 10, 19].map(total),
            [40, 360, 1000, 2280, 4840, 36_840, 175_080]
        );
    }
}
