//! What a room is opened with: its checked options and its first players.

use std::ops::RangeInclusive;

use asobiba_api::{Rating, RoomOptions, TableOptions, User};
use asobiba_core::MAX_GAMES;
use asobiba_games::{Game, GameKind, PlayerOptions, RoomRules};
use serde::{Deserialize, Serialize};
use serde_json::Value;

const MAX_FIRST_TO: u32 = 30;
const TURN_SECONDS: RangeInclusive<u32> = 5..=300;
const QUICK_FIRST_TO: u32 = 2;

/// A user who asks for a seat, with their rating in the game.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Player {
    pub(super) user: User,
    pub(super) rating: Option<Rating>,
}

/// A room's options, known to be valid for its game.
#[derive(Clone)]
pub(super) struct CheckedOptions {
    game: &'static Game,
    rules: RoomRules,
    options: RoomOptions,
}

impl CheckedOptions {
    /// Fills in what is left out. Only a turn-based game gets table options.
    pub(super) fn new(game: &'static Game, options: RoomOptions) -> Result<Self, String> {
        let TableOptions { games, turn_seconds, cpus } = options.table.unwrap_or_default();
        check_range(options.first_to, 1..=MAX_FIRST_TO, "a match is played to", "wins")?;
        check_range(games, 1..=MAX_GAMES, "a series has", "games")?;
        check_range(turn_seconds, TURN_SECONDS, "a turn lasts", "seconds")?;
        let rooms = game.require_rooms().map_err(|error| error.to_string())?;
        let rules = rooms.check_rules(&options.rules).map_err(|error| error.to_string())?;
        // A misspelt rule would otherwise quietly take its default.
        let mut given = options.rules.as_object().into_iter().flatten();
        if let Some((key, _)) = given.find(|(key, _)| rules.json().get(key).is_none()) {
            return Err(format!("{key:.40} is no rule of this game, which has {}", rules.json()));
        }
        let table = (game.info.kind == GameKind::TurnBased).then(|| TableOptions {
            games,
            turn_seconds,
            cpus: rooms.cpus(&cpus),
        });
        let options = RoomOptions { rules: rules.json().clone(), table, ..options };
        Ok(Self { game, rules, options })
    }

    /// Returns `None` if the game has no rooms.
    pub(super) fn for_quick_match(game: &'static Game) -> Option<Self> {
        let options =
            RoomOptions { first_to: QUICK_FIRST_TO, is_listed: true, ..RoomOptions::default() };
        Self::new(game, options).ok()
    }

    pub(super) fn game(&self) -> &'static Game {
        self.game
    }

    pub(super) fn rules(&self) -> &RoomRules {
        &self.rules
    }

    /// Returns the options as the API shows them.
    pub(super) fn get(&self) -> &RoomOptions {
        &self.options
    }

    pub(super) fn check_player_options(
        &self,
        given: &Value,
    ) -> Result<PlayerOptions, asobiba_games::Error> {
        self.game.require_rooms()?.check_player_options(given)
    }
}

fn check_range(
    value: u32,
    range: RangeInclusive<u32>,
    what: &str,
    unit: &str,
) -> Result<(), String> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(format!("{what} between {} and {} {unit}", range.start(), range.end()))
}

/// Everything that is needed to open a room. A node that receives one checks its options again.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "UncheckedSpec", try_from = "UncheckedSpec")]
pub(super) struct RoomSpec {
    pub(super) options: CheckedOptions,
    pub(super) players: Vec<Player>,
    pub(super) is_quick: bool,
}

/// A [`RoomSpec`] as it is sent between nodes.
#[derive(Serialize, Deserialize)]
struct UncheckedSpec {
    game: String,
    options: RoomOptions,
    #[serde(rename = "occupants")]
    players: Vec<Player>,
    is_quick: bool,
}

impl From<RoomSpec> for UncheckedSpec {
    fn from(RoomSpec { options, players, is_quick }: RoomSpec) -> Self {
        Self { game: options.game.info.name.into(), options: options.options, players, is_quick }
    }
}

impl TryFrom<UncheckedSpec> for RoomSpec {
    type Error = String;

    fn try_from(spec: UncheckedSpec) -> Result<Self, String> {
        let game = asobiba_games::find(&spec.game).map_err(|error| error.to_string())?;
        let options = CheckedOptions::new(game, spec.options)?;
        Ok(Self { options, players: spec.players, is_quick: spec.is_quick })
    }
}
