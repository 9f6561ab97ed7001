//! The input of a search: one moment of a round, as a player sees it.

use asobiba_core::Frame;
use asobiba_puyo::{
    ALL_CLEAR_GARBAGE, Colour, ColourCount, Field, POINTS_PER_GARBAGE, Pair, Placement, Pose,
    RuleSet, Space, View, points_per_garbage,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) const MAX_PAIRS: usize = 3;

/// One moment of a round, as a player sees it. In JSON, only `field` and `pairs` are required.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Position {
    /// The player's own field.
    pub field: Field,
    /// The current pair, then up to two previews.
    pub pairs: Vec<Pair>,
    /// The rule set.
    #[serde(default)]
    pub rules: RuleSet,
    /// How many colours are dealt.
    #[serde(default)]
    pub colours: ColourCount,
    /// Bit `column` is set for each puyo stuck in row 14.
    #[serde(default)]
    pub row_14: u8,
    /// Whether the next chain carries the all-clear bonus.
    #[serde(default)]
    pub all_clear: bool,
    /// The points that generate one garbage puyo now.
    #[serde(default = "usual_rate")]
    pub points_per_garbage: u32,
    /// Frames since the round began, which tell when margin time will lower that rate.
    #[serde(default)]
    pub frame: Frame,
    /// The garbage in the tray, plus all that the opponent's running chain will add.
    #[serde(default)]
    pub garbage: u32,
    /// The part of `garbage` that can already fall.
    #[serde(default)]
    pub settled_garbage: u32,
    /// Frames until the rest can fall.
    #[serde(default)]
    pub garbage_frames: Frame,
    /// The opponent's side, or `None` in solo play.
    #[serde(default)]
    pub opponent: Option<Opponent>,
}

/// What a player sees of the opponent's side.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Opponent {
    /// Their field. A chain that is running on it has not popped yet.
    pub field: Field,
    /// Their current pair, if they have one, then their previews.
    pub pairs: Vec<Pair>,
    /// Whether their next chain carries the all-clear bonus.
    pub all_clear: bool,
    /// The garbage in their tray, less all that their running chain will offset.
    pub garbage: u32,
    /// Frames until that chain ends.
    pub chain_frames: Frame,
}

/// Why [`Position::checked`] rejects a position.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// A side has this many pairs, which is too few or too many.
    #[error("pairs holds the current pair and up to two previews, not {0} pairs")]
    Pairs(usize),
    /// The spawn cell is filled.
    #[error("the round is already lost: column 3 is filled up to row 12")]
    ToppedOut,
    /// `points_per_garbage` is 0.
    #[error("pointsPerGarbage is at least 1")]
    Rate,
}

fn usual_rate() -> u32 {
    POINTS_PER_GARBAGE
}

fn visible_pairs(view: &View) -> Vec<Pair> {
    view.pair.iter().map(|pair| pair.colours).chain(view.next.iter().copied()).collect()
}

impl Position {
    /// Returns a position with default rules, no garbage and no opponent.
    pub fn solo(field: Field, pairs: Vec<Pair>) -> Self {
        Self {
            field,
            pairs,
            rules: RuleSet::default(),
            colours: ColourCount::default(),
            row_14: 0,
            all_clear: false,
            points_per_garbage: usual_rate(),
            frame: 0,
            garbage: 0,
            settled_garbage: 0,
            garbage_frames: 0,
            opponent: None,
        }
    }

    /// Returns the position that a player with these views is in.
    pub fn from_views(own: &View, opponent: Option<&View>) -> Self {
        Self {
            field: own.field,
            pairs: visible_pairs(own),
            rules: own.rules.set,
            colours: own.rules.colours,
            row_14: own.row_14,
            all_clear: own.all_clear,
            points_per_garbage: own.points_per_garbage,
            frame: own.frame,
            garbage: own.threat.map_or(0, |threat| threat.garbage),
            settled_garbage: own.threat.map_or(0, |threat| threat.settled),
            garbage_frames: own.threat.map_or(0, |threat| threat.due.saturating_sub(own.frame)),
            opponent: opponent.map(|view| Opponent {
                field: view.field,
                pairs: visible_pairs(view),
                all_clear: view.all_clear,
                garbage: view.tray.saturating_sub(view.outgoing.map_or(0, |chain| chain.garbage)),
                chain_frames: view.outgoing.map_or(0, |chain| chain.ends - view.frame),
            }),
        }
    }

    /// Validates a position from outside the program, and runs any chain that is ready to pop.
    pub fn checked(mut self) -> Result<Self, PositionError> {
        let their_pairs = self.opponent.as_ref().map_or(0, |opponent| opponent.pairs.len());
        if self.pairs.is_empty() || self.pairs.len() > MAX_PAIRS {
            return Err(PositionError::Pairs(self.pairs.len()));
        }
        if their_pairs > MAX_PAIRS {
            return Err(PositionError::Pairs(their_pairs));
        }
        if self.points_per_garbage == 0 {
            return Err(PositionError::Rate);
        }
        self.field.simulate(self.rules);
        if self.field.is_topped_out() { Err(PositionError::ToppedOut) } else { Ok(self) }
    }

    /// Returns the placements that the current pair can reach from its spawn.
    pub fn legal(&self) -> Vec<Placement> {
        let routes = Space::new(&self.field, self.row_14, self.rules).routes(Pose::SPAWN);
        routes.into_iter().map(|route| route.placement).collect()
    }

    /// Returns the colours in play: the visible ones, filled up to the round's number of colours.
    pub(crate) fn palette(&self) -> Vec<Colour> {
        let is_visible = |&colour: &Colour| {
            !self.field.puyos(colour).is_empty()
                || self.pairs.iter().any(|pair| pair.pivot == colour || pair.other == colour)
        };
        let (mut palette, unseen): (Vec<_>, Vec<_>) = Colour::ALL.into_iter().partition(is_visible);
        let missing = self.colours.colours().len().saturating_sub(palette.len());
        palette.extend(&unseen[..missing]);
        palette
    }

    /// Returns the points per garbage puyo, `frames` from now.
    pub(crate) fn rate_after(&self, frames: Frame) -> u32 {
        let then = points_per_garbage(self.rules, self.frame.saturating_add(frames));
        if then < POINTS_PER_GARBAGE {
            then.min(self.points_per_garbage)
        } else {
            self.points_per_garbage
        }
    }

    /// Returns the garbage that a chain of this score generates.
    pub fn attack(&self, score: u32, all_clear: bool) -> u32 {
        let bonus = if all_clear && score > 0 { ALL_CLEAR_GARBAGE } else { 0 };
        score / self.points_per_garbage + bonus
    }
}
