//! The score and attack tables, with combos and back-to-back.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The lines that a combo adds to an attack, by [`Clear::combo`]. Longer combos use the last entry.
const COMBO_ATTACK: [u32; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
/// The attack of a perfect clear, which replaces every other bonus.
const PERFECT_ATTACK: u32 = 10;

/// The kind of T-spin, ordered from the least valuable to the most.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS,
)]
#[serde(rename_all = "lowercase")]
pub enum Spin {
    /// The piece is not a T, its last move was not a rotation, or fewer than three corners are
    /// blocked.
    #[default]
    None,
    /// Three corners are blocked, but only one of the two that the T points between.
    Mini,
    /// Three corners are blocked, including both that the T points between. A mini that used the
    /// fifth kick of a quarter rotation also counts.
    Full,
}

/// The combo and back-to-back state, which carries over from one lock to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Streak {
    /// The number of consecutive locks that have cleared lines.
    pub clears: u16,
    /// The number of quads and spin clears since the last other clear.
    pub difficult: u16,
}

/// The result of a lock, whether or not it cleared any lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Clear {
    /// The number of lines cleared, from 0 to 4.
    pub lines: u8,
    /// The kind of T-spin with which the piece locked.
    pub spin: Spin,
    /// Whether this clear and the previous one were both quads or spin clears.
    pub back_to_back: bool,
    /// The number of consecutive clears before this one.
    pub combo: u16,
    /// Whether the clear left the board empty.
    pub perfect: bool,
}

impl Streak {
    /// Updates the streak for a lock that cleared `lines`, and returns that lock's result.
    #[inline]
    pub fn lock(&mut self, lines: u8, spin: Spin, is_perfect: bool) -> Clear {
        if lines == 0 {
            self.clears = 0;
            return Clear { spin, ..Clear::default() };
        }
        let is_difficult = lines >= 4 || spin != Spin::None;
        let back_to_back = is_difficult && self.difficult > 0;
        let clear = Clear { lines, spin, back_to_back, combo: self.clears, perfect: is_perfect };
        self.clears = self.clears.saturating_add(1);
        self.difficult = if is_difficult { self.difficult.saturating_add(1) } else { 0 };
        clear
    }
}

impl Clear {
    /// Returns the score at level 1. The caller multiplies it by the level.
    pub fn points(self) -> u32 {
        let lines = usize::from(self.lines.min(4));
        let base = match self.spin {
            Spin::None => [0, 100, 300, 500, 800][lines],
            Spin::Mini => [100, 200, 400][lines.min(2)],
            Spin::Full => [400, 800, 1200, 1600][lines.min(3)],
        };
        let perfect = match (self.perfect, lines, self.back_to_back) {
            (false, ..) => 0,
            (true, 4, true) => 3200,
            (true, ..) => [0, 800, 1200, 1800, 2000][lines],
        };
        base * if self.back_to_back { 3 } else { 2 } / 2 + 50 * u32::from(self.combo) + perfect
    }

    /// Returns the lines of garbage that the clear generates, before any are cancelled.
    #[inline]
    pub fn attack(self) -> u32 {
        if self.perfect {
            return PERFECT_ATTACK;
        }
        let lines = u32::from(self.lines);
        let base = match self.spin {
            Spin::Full => 2 * lines,
            _ if lines >= 4 => 4,
            _ => lines.saturating_sub(1),
        };
        let combo = COMBO_ATTACK[usize::from(self.combo).min(COMBO_ATTACK.len() - 1)];
        base + u32::from(self.back_to_back) + combo
    }
}
