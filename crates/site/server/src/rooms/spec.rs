//! Checking a room's options.

use std::{fmt::Display, ops::RangeInclusive};

use asobiba_api::{RoomOptions, TableOptions};
use asobiba_core::MAX_GAMES;
use asobiba_games::{Game, GameKind, RoomRules};

use crate::limits::{MAX_FIRST_TO, TURN_SECONDS};

fn within(
    value: u32,
    range: RangeInclusive<u32>,
    what: &str,
    unit: impl Display,
) -> Result<(), String> {
    let fault = || format!("{what} between {} and {} {unit}", range.start(), range.end());
    range.contains(&value).then_some(()).ok_or_else(fault)
}

/// Fills in what is left out. Only a game with CPUs in its rooms gets table options.
pub(crate) fn check_options(game: &Game, options: RoomOptions) -> Result<RoomOptions, String> {
    let TableOptions { games, turn_seconds, cpus } = options.table.unwrap_or_default();
    within(options.first_to, 1..=MAX_FIRST_TO, "a match is played to", "wins")?;
    within(games, 1..=MAX_GAMES, "a series has", "games")?;
    within(turn_seconds, TURN_SECONDS, "a turn lasts", "seconds")?;
    let rooms = game.require_rooms().map_err(|error| error.to_string())?;
    let rules =
        rooms.check_rules(&options.rules).map_err(|error| error.to_string())?.json().clone();
    // A misspelt rule would otherwise quietly take its default.
    let mut given = options.rules.as_object().into_iter().flatten();
    if let Some((key, _)) = given.find(|(key, _)| rules.get(key).is_none()) {
        return Err(format!("{key:.40} is no rule of this game, which has {rules}"));
    }
    Ok(RoomOptions {
        rules,
        table: (game.info.kind == GameKind::TurnBased).then(|| TableOptions {
            games,
            turn_seconds,
            cpus: rooms.cpus(&cpus),
        }),
        ..options
    })
}

/// Returns the rules of options that [`check_options`] has accepted.
pub(crate) fn rules_of(game: &Game, options: &RoomOptions) -> RoomRules {
    let rules = game.require_rooms().and_then(|rooms| rooms.check_rules(&options.rules));
    rules.expect("options are checked when they are given")
}
