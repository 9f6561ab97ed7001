//! The rule sets. Each is a table that the rules, the CPU and the review all read.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Clear, Kicks, Spins};

/// Which game's spins and attacks are played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum RuleSet {
    /// Only the T spins, combos add lines, and a perfect clear sends 10.
    #[default]
    Guideline,
    /// Every piece spins, combos multiply, and a back-to-back streak charges a surge.
    League,
}

/// What a combo does to an attack. Each list is indexed by [`Clear::combo`].
#[derive(Debug)]
enum Combo {
    /// It adds these lines. Longer combos use the last entry.
    Adds(&'static [u32]),
    /// Each step adds a quarter of the attack. The least attack rises by a line at each of these
    /// combos, which is ln(1 + 1.25 × combo) rounded down.
    Multiplies(&'static [u16]),
}

/// What a perfect clear does to an attack.
#[derive(Debug)]
enum Perfect {
    Replaces(u32),
    /// It also counts as a difficult clear.
    Adds(u32),
}

/// All that differs between the rule sets.
#[derive(Debug)]
pub struct RuleTable {
    /// The lines sent, by spin and then by the lines cleared.
    base: [[u32; 5]; 3],
    combo: Combo,
    perfect: Perfect,
    /// The lines that a spin or a quad adds if it clears garbage.
    garbage_bonus: u32,
    /// The number of back-to-back clears from which a streak holds a surge.
    pub surge_from: Option<u16>,
    /// The number of pieces at the start whose attacks cancel double.
    pub opening_pieces: u32,
    /// Which moves are spins.
    pub spins: Spins,
    /// The kick table, if the players have no choice of it.
    pub kicks: Option<Kicks>,
    /// Whether a piece that locks wholly above the visible rows ends the round.
    pub has_lock_out: bool,
    /// Whether a piece whose spawn is blocked appears higher up, after a clear.
    pub has_clutch: bool,
}

const GUIDELINE: RuleTable = RuleTable {
    base: [[0, 0, 1, 2, 4], [0, 0, 1, 2, 4], [0, 2, 4, 6, 8]],
    combo: Combo::Adds(&[0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5]),
    perfect: Perfect::Replaces(10),
    garbage_bonus: 0,
    surge_from: None,
    opening_pieces: 0,
    spins: Spins::TOnly,
    kicks: None,
    has_lock_out: true,
    has_clutch: false,
};

const LEAGUE: RuleTable = RuleTable {
    base: [[0, 0, 1, 2, 4], [0, 0, 1, 2, 10], [0, 2, 4, 6, 10]],
    combo: Combo::Multiplies(&[2, 6, 16, 43, 118]),
    perfect: Perfect::Adds(5),
    garbage_bonus: 1,
    surge_from: Some(4),
    opening_pieces: 14,
    spins: Spins::AllMini,
    kicks: Some(Kicks::SrsPlus),
    has_lock_out: false,
    has_clutch: true,
};

impl RuleSet {
    /// Returns the rule set's table.
    #[inline]
    pub const fn table(self) -> &'static RuleTable {
        match self {
            Self::Guideline => &GUIDELINE,
            Self::League => &LEAGUE,
        }
    }
}

impl RuleTable {
    /// Returns the lines that a streak of that many difficult clears sends when it is broken.
    #[inline]
    pub fn surge(&self, difficult: u16) -> u32 {
        let back_to_backs = difficult.saturating_sub(1);
        if self.surge_from.is_some_and(|from| back_to_backs >= from) {
            back_to_backs.into()
        } else {
            0
        }
    }

    pub(crate) fn is_perfect_difficult(&self) -> bool {
        matches!(self.perfect, Perfect::Adds(_))
    }

    /// Returns the attack of a clear of at least one line.
    #[inline]
    pub(crate) fn attack(&self, clear: Clear, earns_garbage_bonus: bool) -> u32 {
        let perfect = match self.perfect {
            Perfect::Replaces(lines) if clear.perfect => return lines,
            Perfect::Adds(lines) if clear.perfect => lines,
            _ => 0,
        };
        let base = self.base[clear.spin as usize][usize::from(clear.lines.min(4))]
            + u32::from(clear.back_to_back);
        let with_combo = match self.combo {
            Combo::Adds(lines) => base + lines[usize::from(clear.combo).min(lines.len() - 1)],
            Combo::Multiplies(steps) => {
                let least = steps.iter().filter(|&&step| step <= clear.combo).count() as u32;
                (base * (4 + u32::from(clear.combo)) / 4).max(least)
            }
        };
        with_combo + u32::from(earns_garbage_bonus) * self.garbage_bonus + perfect + clear.surge
    }
}
