//! What a lock scores, with combos and back-to-back.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::RuleSet;

/// The kind of spin, ordered from the least valuable to the most.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS,
)]
#[serde(rename_all = "lowercase")]
pub enum Spin {
    /// The piece's last move was not a rotation into a tight place.
    #[default]
    None,
    /// Three of a T's corners are blocked, but only one of the two that it points between. Under
    /// [`Spins::AllMini`](crate::Spins::AllMini), any piece that cannot move also counts.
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

/// What a lock does to the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Lock {
    /// The number of lines cleared, from 0 to 4.
    pub lines: u8,
    /// The kind of spin with which the piece locked.
    #[serde(default)]
    pub spin: Spin,
    /// Whether one of the lines held garbage.
    #[serde(default)]
    pub garbage: bool,
    /// Whether it left the board empty.
    #[serde(default)]
    pub perfect: bool,
}

/// The result of a lock, whether or not it cleared any lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Clear {
    /// The number of lines cleared, from 0 to 4.
    pub lines: u8,
    /// The kind of spin with which the piece locked.
    pub spin: Spin,
    /// Whether this clear and the previous one were both quads or spin clears.
    pub back_to_back: bool,
    /// The number of consecutive clears before this one.
    pub combo: u16,
    /// Whether the clear left the board empty.
    pub perfect: bool,
    /// The lines that it released by breaking a streak. They are part of `attack`.
    pub surge: u32,
    /// The lines of garbage that it generates, before any are cancelled.
    pub attack: u32,
}

impl Streak {
    /// Updates the streak for a lock, and returns that lock's result.
    #[inline]
    pub fn lock(&mut self, set: RuleSet, Lock { lines, spin, garbage, perfect }: Lock) -> Clear {
        if lines == 0 {
            self.clears = 0;
            return Clear { spin, ..Clear::default() };
        }
        let (table, is_quad_or_spin) = (set.table(), lines >= 4 || spin != Spin::None);
        let is_difficult = is_quad_or_spin || perfect && table.is_perfect_difficult();
        let clear = Clear {
            lines,
            spin,
            back_to_back: is_difficult && self.difficult > 0,
            combo: self.clears,
            perfect,
            surge: if is_difficult { 0 } else { table.surge(self.difficult) },
            attack: 0,
        };
        self.clears = self.clears.saturating_add(1);
        self.difficult = if is_difficult { self.difficult.saturating_add(1) } else { 0 };
        Clear { attack: table.attack(clear, garbage && is_quad_or_spin), ..clear }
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
}
