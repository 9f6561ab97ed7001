//! What a room is opened with: its checked options and its first players.

use std::{fmt::Display, ops::RangeInclusive};

use asobiba_api::{Rating, RoomOptions, TableOptions, User};
use asobiba_core::MAX_GAMES;
use asobiba_games::{Game, GameKind, RoomRules};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Fixture;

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
        // A misspelt rule would otherwise quietly take its default. The JSON may leave out a rule that
        // has its default, but a real one refuses `null`.
        let is_rule = |key: &str| {
            rules.json().get(key).is_some()
                || rooms.check_rules(&serde_json::json!({ key: null })).is_err()
        };
        let mut given = options.rules.as_object().into_iter().flatten();
        if let Some((key, _)) = given.find(|(key, _)| !is_rule(key)) {
            return Err(format!("{key:.40} is no rule of this game, which has {}", rules.json()));
        }
        let table = (game.info.kind == GameKind::TurnBased).then(|| TableOptions {
            games,
            turn_seconds,
            cpus: rooms.cpus(&cpus),
        });
        match options.seats {
            _ if table.is_some() && options.winner_stays == Some(true) => {
                return Err("the winner can stay only in a real-time game".into());
            }
            Some(_) if table.is_some() => return Err("a table's seats are one of its rules".into()),
            Some(seats) => check_range(seats, 2..=rules.max_seats(), "a room has", "seats")?,
            None => {}
        }
        let options = RoomOptions { rules: rules.json().clone(), table, ..options };
        Ok(Self { game, rules, options })
    }

    /// Returns `None` if the game has no rooms.
    pub(super) fn for_quick_match(game: &'static Game) -> Option<Self> {
        let options =
            RoomOptions { first_to: QUICK_FIRST_TO, is_listed: true, ..RoomOptions::default() };
        Self::new(game, options).ok()
    }

    /// Returns another game's default rules, with the options that suit any game, and with seats
    /// for that many people.
    pub(super) fn for_game(&self, game: &'static Game, people: usize) -> Result<Self, String> {
        let options = RoomOptions { rules: Value::Null, table: None, ..self.options.clone() };
        if game.info.kind != GameKind::TurnBased {
            let seats = options.seats.or((people > 2).then_some(people));
            return Self::new(game, RoomOptions { seats, ..options });
        }
        let options = RoomOptions { seats: None, winner_stays: None, ..options };
        match Self::new(game, options.clone())? {
            usual if usual.seats() >= people => Ok(usual),
            _ => Self::new(game, RoomOptions { rules: json!({ "seats": people }), ..options }),
        }
    }

    pub(super) fn seats(&self) -> usize {
        self.options.seats.unwrap_or(self.rules.seats())
    }

    /// Returns whether the game is played in turns, with CPUs in all the empty seats.
    pub(super) fn is_table(&self) -> bool {
        self.options.table.is_some()
    }

    pub(super) fn allows_bots(&self) -> bool {
        self.options.allows_bots.unwrap_or(self.options.is_open != Some(true))
    }

    pub(super) fn does_winner_stay(&self) -> bool {
        self.options.winner_stays == Some(true)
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
}

fn check_range<T: PartialOrd + Display>(
    value: T,
    range: RangeInclusive<T>,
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
    /// The first player has challenged the second.
    pub(super) is_challenge: bool,
    /// An event's room is opened only by the node that is to run it, so this is never sent.
    pub(super) fixture: Option<Fixture>,
}

impl RoomSpec {
    pub(super) fn private(options: CheckedOptions, players: Vec<Player>) -> Self {
        Self { options, players, is_quick: false, is_challenge: false, fixture: None }
    }
}

/// A [`RoomSpec`] as it is sent between nodes.
#[derive(Serialize, Deserialize)]
struct UncheckedSpec {
    game: String,
    options: RoomOptions,
    #[serde(rename = "occupants")]
    players: Vec<Player>,
    is_quick: bool,
    #[serde(default)]
    is_challenge: bool,
}

impl From<RoomSpec> for UncheckedSpec {
    fn from(RoomSpec { options, players, is_quick, is_challenge, .. }: RoomSpec) -> Self {
        Self {
            game: options.game.info.name.into(),
            options: options.options,
            players,
            is_quick,
            is_challenge,
        }
    }
}

impl TryFrom<UncheckedSpec> for RoomSpec {
    type Error = String;

    fn try_from(spec: UncheckedSpec) -> Result<Self, String> {
        let game = asobiba_games::find(&spec.game).map_err(|error| error.to_string())?;
        let options = CheckedOptions::new(game, spec.options)?;
        Ok(Self {
            options,
            players: spec.players,
            is_quick: spec.is_quick,
            is_challenge: spec.is_challenge,
            fixture: None,
        })
    }
}
