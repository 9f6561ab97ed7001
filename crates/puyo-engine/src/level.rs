//! The levels: how far each sees, what it aims for, how fast it moves and how often it errs.

use asobiba_core::Frame;

use crate::search::Budget;

asobiba_core::levels!(STYLES.len());

/// How much of the match a player takes in. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Awareness {
    OwnField,
    /// Answers garbage that is on its way.
    Tray,
    /// Fires when the opponent cannot answer.
    Opponent,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    /// How many pairs it looks at, the one in hand included.
    pub(crate) pairs: usize,
    pub(crate) budget: Budget,
    /// The chain that it is content to fire.
    pub(crate) goal: u8,
    pub(crate) awareness: Awareness,
    /// How often in a hundred moves it makes a mistake.
    pub(crate) mistakes: u32,
    /// From seeing a pair to the first key.
    pub(crate) reaction: Frame,
    /// Between keys.
    pub(crate) tap: Frame,
    /// From the last key to pressing Down.
    pub(crate) hesitation: Frame,
}

impl Style {
    /// A cautious figure for the time from one pair to the next.
    pub(crate) fn frames_per_pair(&self) -> Frame {
        const DROP_AND_BOUNCE: Frame = 40;
        self.reaction + 3 * self.tap + self.hesitation + DROP_AND_BOUNCE
    }
}

const fn style(
    (pairs, width, imagined): (usize, usize, usize),
    (goal, awareness, mistakes): (u8, Awareness, u32),
    (reaction, tap, hesitation): (Frame, Frame, Frame),
) -> Style {
    let budget = Budget { width, imagined };
    Style { pairs, budget, goal, awareness, mistakes, reaction, tap, hesitation }
}

#[rustfmt::skip]
const STYLES: [Style; 10] = {
    use Awareness::{Opponent, OwnField, Tray};
    [
        //   pairs, width, imagined  goal, awareness, mistakes  reaction, tap, hesitation
        style((1,   1,     0),       (1,   OwnField,  35),      (40,       18,  120)),
        style((1,   1,     0),       (2,   OwnField,  20),      (34,       14,  60)),
        style((2,   4,     0),       (2,   OwnField,  14),      (30,       12,  36)),
        style((2,   6,     0),       (3,   Tray,      10),      (26,       10,  24)),
        style((2,   8,     0),       (4,   Tray,      7),       (22,       9,   14)),
        style((3,   8,     0),       (5,   Tray,      5),       (18,       8,   8)),
        style((3,   3,     1),       (6,   Tray,      3),       (16,       7,   6)),
        style((3,   4,     2),       (8,   Opponent,  2),       (13,       6,   4)),
        style((3,   8,     3),       (10,  Opponent,  0),       (10,       5,   2)),
        style((3,   60,    5),       (14,  Opponent,  0),       (6,        2,   0)),
    ]
};

impl Level {
    pub(crate) fn style(self) -> &'static Style {
        &STYLES[usize::from(self.0) - 1]
    }
}
