//! The options of a round.

use asobiba_core::Midgame;
use serde::{Deserialize, Serialize, Serializer, ser::SerializeStruct};
use ts_rs::TS;

use crate::{
    GameMode, Handling, Kicks, Matrix, Movement, Piece, Rotation, RuleSet, handling::clamped,
};

/// The options that both players share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Rules {
    /// The kick table, unless the rule set has its own.
    pub kicks: Kicks,
    /// Whether 180° rotations are allowed.
    pub half_turns: bool,
    /// The frames from any lock to the next spawn, also known as ARE.
    #[serde(deserialize_with = "clamped::<0, 60, _>")]
    #[ts(type = "number")]
    pub entry_delay: u16,
    /// The frames that a line clear adds to the entry delay.
    #[serde(deserialize_with = "clamped::<0, 60, _>")]
    #[ts(type = "number")]
    pub clear_delay: u16,
    /// Which spins and attacks are played.
    #[ts(as = "Option<RuleSet>", optional)]
    pub set: RuleSet,
    /// The percentage of each attack that is generated, rounded down.
    #[serde(deserialize_with = "clamped::<25, 400, _>")]
    #[ts(as = "Option<u16>", optional)]
    pub garbage_percent: u16,
    /// The level at which gravity begins.
    #[serde(deserialize_with = "clamped::<1, 20, _>")]
    #[ts(as = "Option<u16>", optional)]
    pub gravity: u16,
}

/// JSON leaves out the last three fields if they have their defaults. A record's text is what tells
/// that it is already stored, so that of a round without them must stay as it is.
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let later = |rules: &Self| (rules.set, rules.garbage_percent, rules.gravity);
        let is_short = serializer.is_human_readable() && later(self) == later(&Self::default());
        let mut fields = serializer.serialize_struct("Rules", if is_short { 4 } else { 7 })?;
        fields.serialize_field("kicks", &self.kicks)?;
        fields.serialize_field("halfTurns", &self.half_turns)?;
        fields.serialize_field("entryDelay", &self.entry_delay)?;
        fields.serialize_field("clearDelay", &self.clear_delay)?;
        if !is_short {
            fields.serialize_field("set", &self.set)?;
            fields.serialize_field("garbagePercent", &self.garbage_percent)?;
            fields.serialize_field("gravity", &self.gravity)?;
        }
        fields.end()
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            set: RuleSet::Guideline,
            kicks: Kicks::Srs,
            half_turns: true,
            entry_delay: 0,
            clear_delay: 0,
            garbage_percent: 100,
            gravity: 1,
        }
    }
}

impl Rules {
    /// Returns how pieces rotate, and which rotations are spins.
    pub fn movement(&self) -> Movement {
        let table = self.set.table();
        Movement { kicks: table.kicks.unwrap_or(self.kicks), spins: table.spins }
    }

    pub(crate) fn allows(&self, rotation: Rotation) -> bool {
        self.half_turns || rotation != Rotation::Half
    }
}

/// The options that may differ between the players.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct PlayerOptions {
    /// How the player's keys respond.
    pub handling: Handling,
    /// What the player plays for.
    #[serde(rename = "course")]
    pub mode: GameMode,
    /// The number of levels added to the mode's own level, which speeds gravity up.
    pub extra_levels: u8,
    /// The board, hold and queue that the player begins with.
    pub start: Position,
    /// More starting state, for a puzzle or a round that is taken over from a record.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(skip)]
    pub resumed: Option<Resumed>,
}

/// The state that a [`Position`] lacks for a round that begins in the middle of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Resumed {
    /// Whether the starting queue is all that the player gets. The held piece then comes last, and
    /// the round ends when it locks.
    #[serde(rename = "isClosed")]
    pub has_finite_queue: bool,
    /// Whether a piece locks only by a hard drop, however long it rests.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub waits_for_drop: bool,
    /// The `clears` and `difficult` counts of the starting [`Streak`](crate::Streak).
    pub streak: (u16, u16),
    /// The time already played, and the garbage that is already on its way.
    pub midgame: Midgame,
}

/// A position to start playing from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Position {
    /// The cells that are already filled.
    pub board: Matrix,
    /// The piece in the hold.
    pub hold: Option<Piece>,
    /// The first pieces, beginning with the current one. The round's random pieces follow them.
    pub queue: Vec<Piece>,
}
