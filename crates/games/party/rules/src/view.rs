//! What the page is told of a seat: its game, and that game's own values.

use std::ops::AddAssign;

use asobiba_puyo as puyo;
use asobiba_stacker as stacker;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// All that a player can see of one seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "game", content = "view", rename_all = "camelCase")]
pub enum View {
    /// A Puyo seat's view.
    Puyo(#[ts(type = "import('../puyo/View').View")] puyo::View),
    /// A stacker's view.
    Stacker(#[ts(type = "import('../stacker/View').View")] stacker::View),
}

/// Something that happened in one seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "game", content = "event", rename_all = "camelCase")]
pub enum Event {
    /// In a Puyo seat.
    Puyo(#[ts(type = "import('../puyo/Event').Event")] puyo::Event),
    /// In a stacker's seat.
    Stacker(#[ts(type = "import('../stacker/Event').Event")] stacker::Event),
}

/// A seat's figures in each game that it has played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Stats {
    /// Those of its Puyo rounds.
    #[ts(type = "import('../puyo/Stats').Stats | null")]
    pub puyo: Option<puyo::Stats>,
    /// Those of its stacker rounds.
    #[ts(type = "import('../stacker/Stats').Stats | null")]
    pub stacker: Option<stacker::Stats>,
}

impl AddAssign for Stats {
    fn add_assign(&mut self, other: Self) {
        if let Some(stats) = other.puyo {
            *self.puyo.get_or_insert_default() += stats;
        }
        if let Some(stats) = other.stacker {
            *self.stacker.get_or_insert_default() += stats;
        }
    }
}
