//! The levels: how far each searches, what it aims for, how fast it moves and how often it errs.

use asobiba_core::Frame;
use asobiba_puyo::{Field, Placement, Rotation, SPAWN, timing};

use crate::{duel::DuelBudget, moves::is_at_wall, search::Budget};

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
    /// Whether it clears its garbage before anything else, unless it plays for the odds.
    pub(crate) is_digger: bool,
    /// Whether it expects the opponent's field to hide a long chain.
    pub(crate) is_wary: bool,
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
    // Each inlined copy would add to the page's size.
    #[inline(never)]
    pub(crate) fn frames_to_place(&self, field: &Field, placement: Placement) -> Frame {
        let turns = match placement.rotation {
            Rotation::Up => 0,
            Rotation::Left | Rotation::Right => 1,
            Rotation::Down => 2,
        };
        let steps = placement.column.abs_diff(SPAWN.column);
        let keys = if steps >= 2 && is_at_wall(placement) {
            let slide = timing::REPEAT_DELAY + timing::REPEAT_INTERVAL * (steps - 2) + 1;
            (Frame::from(1 + turns) * self.tap).max(slide.into())
        } else {
            Frame::from(steps + turns) * self.tap
        };
        let [one, other] = [placement.column, placement.other_column()].map(|at| field.height(at));
        let drop = timing::SOFT_DROP * (SPAWN.row + 1).saturating_sub(one.max(other));
        let steering = self.reaction + keys + self.hesitation + Frame::from(drop);
        steering + timing::free_fall(one.abs_diff(other)) + timing::BOUNCE
    }
}

const fn settings(
    (pairs, width, extra_depth): (usize, usize, usize),
    (goal, awareness, mistakes): (u8, Awareness, u32),
    (reaction, tap, hesitation): (Frame, Frame, Frame),
) -> LevelSettings {
    let budget = Budget { width, extra_depth };
    LevelSettings {
        pairs,
        budget,
        goal,
        awareness,
        is_digger: false,
        is_wary: false,
        mistakes,
        reaction,
        tap,
        hesitation,
    }
}

const fn digger(settings: LevelSettings) -> LevelSettings {
    LevelSettings { is_digger: true, ..settings }
}

const fn wary(settings: LevelSettings) -> LevelSettings {
    LevelSettings { is_wary: true, ..settings }
}

const fn versus(width: usize, extended: usize, scenarios: (usize, usize)) -> Awareness {
    Awareness::Opponent(DuelBudget::new(width, extended, scenarios))
}

/// The goal of a level that leaves firing to its search.
const ANY: u8 = u8::MAX;

#[rustfmt::skip]
const LEVELS: [LevelSettings; 10] = {
    use Awareness::{OwnField, Tray};
    [
        //               pairs, width, extra depth  goal, awareness, mistakes  reaction, tap, hesitation
               settings((1,     1,     0),         (1,    OwnField,  95),      (46,       22,  260)),
               settings((2,     4,     0),         (1,    OwnField,  62),      (42,       19,  150)),
               settings((2,     4,     0),         (2,    OwnField,  34),      (38,       17,  80)),
               settings((3,     6,     0),         (4,    Tray,      22),      (36,       16,  66)),
        digger(settings((3,     12,    0),         (7,    Tray,      2),       (33,       14,  46))),
               settings((3,     16,    0),         (8,    Tray,      1),       (29,       11,  31)),
               settings((3,     6,     2),         (9,    Tray,      0),       (20,       8,   12)),
               settings((3,     4,     2),         (ANY,  versus(6, 0, (0, 0)), 1), (14,      6,   5)),
               settings((3,     8,     3),         (ANY,  versus(28, 12, (0, 0)), 0), (9,      4,   2)),
          wary(settings((3,     50,    7),         (ANY,  versus(100, 50, (60, 7)), 0), (6,       2,   0))),
    ]
};

impl Level {
    pub(crate) fn settings(self) -> &'static LevelSettings {
        &LEVELS[usize::from(self.0) - 1]
    }
}
