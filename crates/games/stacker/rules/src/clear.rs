//! What a lock is worth.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

const COMBO_ATTACK: [u32; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const PERFECT_ATTACK: u32 = 10;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS,
)]
#[serde(rename_all = "lowercase")]
pub enum Spin {
    #[default]
    None,
    Mini,
    Full,
}

/// What one lock hands on to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Streak {
    /// Locks in a row that have cleared.
    pub clears: u16,
    /// Difficult clears since the last easy one.
    pub difficult: u16,
}

/// A lock, whether or not it cleared any lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Clear {
    pub lines: u8,
    pub spin: Spin,
    pub back_to_back: bool,
    /// 0 for the first clear of a row.
    pub combo: u16,
    pub perfect: bool,
}

impl Streak {
    #[inline]
    pub fn lock(&mut self, lines: u8, spin: Spin, leaves_nothing: bool) -> Clear {
        if lines == 0 {
            self.clears = 0;
            return Clear { spin, ..Clear::default() };
        }
        let is_difficult = lines >= 4 || spin != Spin::None;
        let back_to_back = is_difficult && self.difficult > 0;
        let clear =
            Clear { lines, spin, back_to_back, combo: self.clears, perfect: leaves_nothing };
        self.clears = self.clears.saturating_add(1);
        self.difficult = if is_difficult { self.difficult.saturating_add(1) } else { 0 };
        clear
    }
}

impl Clear {
    /// At level 1.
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
