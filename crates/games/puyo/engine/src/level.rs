//! The levels: how far each sees, what it aims for, how fast it moves and how often it errs.

use asobiba_core::Frame;
use asobiba_puyo::{Field, Placement, Rotation, SPAWN, timing};

use crate::{duel::Foresight, search::Budget};

asobiba_core::levels!(STYLES.len());

/// How much of the match a player takes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Awareness {
    OwnField,
    /// Answers garbage that is on its way.
    Tray,
    /// Reads the other field, and plays for the best odds.
    Opponent(Foresight),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    /// How many pairs it looks at, the one in hand included.
    pub(crate) pairs: usize,
    pub(crate) budget: Budget,
    /// The chain that it is content to fire at an opponent, unless it plays for the odds.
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

    /// From a pair's spawn until it has come to rest there, or a little more.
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

const fn style(
    (pairs, width, imagined): (usize, usize, usize),
    (goal, awareness, mistakes): (u8, Awareness, u32),
    (reaction, tap, hesitation): (Frame, Frame, Frame),
) -> Style {
    let budget = Budget { width, imagined };
    Style { pairs, budget, goal, awareness, mistakes, reaction, tap, hesitation }
}

const fn reads(width: usize, tried: usize) -> Awareness {
    Awareness::Opponent(Foresight { width, tried })
}

/// The goal of a level that leaves firing to its search.
const ANY: u8 = u8::MAX;

#[rustfmt::skip]
const STYLES: [Style; 10] = {
    use Awareness::{OwnField, Tray};
    [
        //   pairs, width, imagined  goal, awareness, mistakes    reaction, tap, hesitation
        style((1,   1,     0),       (1,   OwnField,        35),  (40,       18,  120)),
        style((1,   1,     0),       (2,   OwnField,        20),  (34,       14,  60)),
        style((2,   4,     0),       (2,   OwnField,        21),  (33,       14,  56)),
        style((2,   6,     0),       (3,   Tray,            15),  (30,       12,  38)),
        style((2,   8,     0),       (4,   Tray,            10),  (26,       10,  25)),
        style((3,   8,     0),       (5,   Tray,            9),   (22,       9,   17)),
        style((3,   3,     1),       (6,   Tray,            3),   (16,       7,   6)),
        style((3,   4,     2),       (ANY, reads(4, 0),     2),   (13,       6,   4)),
        style((3,   8,     3),       (ANY, reads(16, 4),    0),   (10,       5,   2)),
        style((3,   60,    5),       (ANY, reads(150, 120), 0),   (6,        2,   0)),
    ]
};

impl Level {
    pub(crate) fn style(self) -> &'static Style {
        &STYLES[usize::from(self.0) - 1]
    }
}
