//! The options of a party round, and what they mean in each game.

use asobiba_core::{FrameGame, Versioned};
use asobiba_puyo as puyo;
use asobiba_stacker as stacker;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Handicap;

/// The column that is open in each row of a stacker's starting garbage, from the floor up.
const STARTING_HOLES: [usize; 6] = [2, 7, 4, 9, 0, 5];

/// The game that a seat plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Game {
    /// Puyo.
    #[default]
    Puyo,
    /// The stacker.
    Stacker,
}

impl Game {
    /// Returns the game's name in records.
    pub fn name(self) -> &'static str {
        match self {
            Self::Puyo => puyo::Player::NAME,
            Self::Stacker => stacker::Player::NAME,
        }
    }

    /// Returns the game of that name.
    pub fn named(name: &str) -> Option<Self> {
        [Self::Puyo, Self::Stacker].into_iter().find(|game| game.name() == name)
    }
}

/// The rules of each game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Rules {
    /// The rules of the Puyo seats.
    #[ts(type = "import('../puyo/Rules').Rules")]
    pub puyo: puyo::Rules,
    /// The rules of the stacker's seats.
    #[ts(type = "import('../stacker/Rules').Rules")]
    pub stacker: stacker::Rules,
}

/// The rules have had only one version.
impl Versioned for Rules {}

// Version 1 is played by version 1 of each game. A newer game needs a newer version here, which
// passes the right one on.
const _: () = assert!(puyo::Player::RULES_VERSION == 1 && stacker::Player::RULES_VERSION == 1);

/// The options of one seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct PlayerOptions {
    /// The game that it plays.
    pub game: Game,
    /// Its team, or `None` if it plays for itself.
    pub team: Option<u8>,
    /// Its handicap.
    #[serde(deserialize_with = "Handicap::read_checked")]
    #[ts(as = "Handicap")]
    pub handicap: Handicap,
    /// How its keys respond, in the stacker.
    #[ts(type = "import('../stacker/Handling').Handling")]
    pub handling: stacker::Handling,
}

impl PlayerOptions {
    /// Returns the rules and the options with which this seat would play Puyo.
    pub(crate) fn in_puyo(&self, rules: &Rules) -> (puyo::Rules, puyo::PlayerOptions) {
        let Handicap { speed, colours, garbage, .. } = self.handicap;
        let colours = colours.and_then(|count| count.try_into().ok()).unwrap_or(rules.puyo.colours);
        let mut seat = puyo::Player::with_speed_up(&Default::default(), speed.into());
        seat.field.drop_columns([garbage; puyo::COLUMNS as usize]);
        (puyo::Rules { colours, ..rules.puyo }, seat)
    }

    /// Returns the same for the stacker.
    pub(crate) fn in_stacker(&self, rules: &Rules) -> (stacker::Rules, stacker::PlayerOptions) {
        let Handicap { speed, garbage, .. } = self.handicap;
        let mut seat = stacker::Player::with_speed_up(&Default::default(), speed.into());
        let row = |&hole: &usize| {
            let mut row = [stacker::Cell::Garbage; stacker::COLUMNS];
            row[hole] = stacker::Cell::Empty;
            row
        };
        let rows = STARTING_HOLES.iter().take(garbage.into()).map(row).collect();
        seat.start.board = stacker::Matrix::from_rows(rows);
        seat.handling = self.handling;
        (rules.stacker, seat)
    }
}
