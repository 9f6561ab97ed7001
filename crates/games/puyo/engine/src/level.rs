//! The levels: how far each searches, what it aims for, how fast it moves and how often it errs.

use asobiba_core::Frame;
use asobiba_puyo::{Field, Placement, Rotation, SPAWN, timing};

use crate::{duel::DuelBudget, search::Budget};

asobiba_core::levels!(LEVELS.len());

/// How much of the match a level pays attention to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Awareness {
    OwnField,
    /// Also answers incoming garbage.
    Tray,
    /// Also watches the opponent's field, and plays for the best odds of winning.
    Opponent(DuelBudget),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct LevelSettings {
    /// How many pairs it looks at, the current one included.
    pub(crate) pairs: usize,
    pub(crate) budget: Budget,
    /// The chain length at which it fires against an opponent, unless it plays for the odds.
    pub(crate) goal: u8,
    pub(crate) awareness: Awareness,
    /// The percentage of its moves that are mistakes.
    pub(crate) mistakes: u32,
    /// Frames from seeing a pair to the first key.
    pub(crate) reaction: Frame,
    /// Frames between two keys.
    pub(crate) tap: Frame,
    /// Frames from the last key to pressing Down.
    pub(crate) hesitation: Frame,
}

impl LevelSettings {
    /// Returns the settings against an opponent who plays another game. The odds are trained on
    /// Puyo's fields, and favour small attacks that only those suffer from, so fixed tactics play.
    pub(crate) fn against_another_game(self) -> Self {
        const GOAL: u8 = 6;
        match self.awareness {
            Awareness::Opponent(_) => Self { goal: GOAL, awareness: Awareness::Tray, ..self },
            _ => self,
        }
    }

    /// Returns a cautious estimate of the time from one pair to the next.
    pub(crate) fn frames_per_pair(&self) -> Frame {
        const DROP_AND_BOUNCE: Frame = 40;
        self.reaction + 3 * self.tap + self.hesitation + DROP_AND_BOUNCE
    }

    /// Returns a cautious estimate of the time from a pair's spawn until it rests at `placement`.
    #[inline]
    pub(crate) fn frames_to_place(&self, field: &Field, placement: Placement) -> Frame {
        let turns = match placement.rotation {
            Rotation::Up => 0,
            Rotation::Left | Rotation::Right => 1,
            Rotation::Down => 2,
        };
        let keys = Frame::from(placement.column.abs_diff(SPAWN.column) + turns);
        let [one, other] = [placement.column, placement.other_column()].map(|at| field.height(at));
        let drop = timing::SOFT_DROP * (SPAWN.row + 1).saturating_sub(one.max(other));
        let steering = self.reaction + keys * self.tap + self.hesitation + Frame::from(drop);
        steering + timing::free_fall(one.abs_diff(other)) + timing::BOUNCE
    }
}

const fn settings(
    (pairs, width, extra_depth): (usize, usize, usize),
    (goal, awareness, mistakes): (u8, Awareness, u32),
    (reaction, tap, hesitation): (Frame, Frame, Frame),
) -> LevelSettings {
    let budget = Budget { width, extra_depth };
    LevelSettings { pairs, budget, goal, awareness, mistakes, reaction, tap, hesitation }
}

const fn versus(width: usize, extended: usize) -> Awareness {
    Awareness::Opponent(DuelBudget { width, extended })
}

/// The goal of a level that leaves firing to its search.
const ANY: u8 = u8::MAX;

#[rustfmt::skip]
const LEVELS: [LevelSettings; 10] = {
    use Awareness::{OwnField, Tray};
    [
        //        pairs, width, extra depth  goal, awareness, mistakes      reaction, tap, hesitation
        settings((1,     1,     0),         (1,    OwnField,         35),  (40,       18,  120)),
        settings((1,     1,     0),         (2,    OwnField,         20),  (34,       14,  60)),
        settings((2,     4,     0),         (2,    OwnField,         21),  (33,       14,  56)),
        settings((2,     6,     0),         (3,    Tray,             15),  (30,       12,  38)),
        settings((2,     8,     0),         (4,    Tray,             10),  (26,       10,  25)),
        settings((3,     8,     0),         (5,    Tray,             9),   (22,       9,   17)),
        settings((3,     3,     1),         (6,    Tray,             3),   (16,       7,   6)),
        settings((3,     4,     2),         (ANY,  versus(4, 0),     2),   (13,       6,   4)),
        settings((3,     8,     3),         (ANY,  versus(16, 4),    0),   (10,       5,   2)),
        settings((3,     60,    5),         (ANY,  versus(150, 120), 0),   (6,        2,   0)),
    ]
};

impl Level {
    pub(crate) fn settings(self) -> &'static LevelSettings {
        &LEVELS[usize::from(self.0) - 1]
    }
}
