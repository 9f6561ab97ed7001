//! Checking what an organiser asks for.

use std::ops::RangeInclusive;

use asobiba_api::{EventFormat, NewEvent, RoomOptions};
use asobiba_games::{Game, Race};
use asobiba_store::normalise;
use asobiba_tournament::Plan;
use serde_json::Value;

use crate::{
    http::{ApiError, ApiResult},
    rooms::check_options,
};

const NAME_LENGTH: RangeInclusive<usize> = 1..=60;
const ROUNDS: RangeInclusive<u32> = 1..=20;
const MINUTES: RangeInclusive<u32> = 1..=240;

/// Returns the settings with their defaults, and without what their format has no use for.
pub(super) fn check(given: NewEvent) -> ApiResult<(NewEvent, Plan)> {
    let (game, format) =
        (asobiba_games::find(&given.game).map_err(ApiError::bad_request)?, given.format);
    let name = normalise(&given.name);
    require(NAME_LENGTH.contains(&name.chars().count()), "an event's name has 1 to 60 characters")?;
    require(given.rounds.is_none_or(|it| ROUNDS.contains(&it)), "an event has 1 to 20 rounds")?;
    require(given.minutes.is_none_or(|it| MINUTES.contains(&it)), "`minutes` is from 1 to 240")?;

    let mut plan = Plan::of(format);
    plan.rounds = given.rounds.filter(|_| matches!(format, EventFormat::Swiss | EventFormat::Race));
    plan.minutes = given.minutes.unwrap_or(plan.minutes);
    let minutes = matches!(format, EventFormat::Arena | EventFormat::Race).then_some(plan.minutes);
    let mut settings = NewEvent { name, rounds: plan.rounds, minutes, ..given };
    if format == EventFormat::Race {
        let race = race(game, &settings)?;
        plan.is_timed = race.is_timed;
        settings.allows_bots = false;
        settings.trial = Some(race.name.into());
        (settings.rules, settings.first_to, settings.table) = (Value::Null, None, None);
    } else {
        require(game.rooms.is_some(), "that game is played alone, so its events are races")?;
        let RoomOptions { rules, first_to, table, .. } =
            check_options(game, room_options(&settings))?;
        plan.table_size = table.as_ref().and(rules["seats"].as_u64()).map(|seats| seats as usize);
        plan.has_third_place =
            settings.third_place && format == EventFormat::Knockout && table.is_none();
        settings.first_to = table.is_none().then_some(first_to);
        (settings.rules, settings.table, settings.trial) = (rules, table, None);
    }
    settings.third_place = plan.has_third_place;
    Ok((settings, plan))
}

pub(super) fn room_options(settings: &NewEvent) -> RoomOptions {
    RoomOptions {
        rules: settings.rules.clone(),
        first_to: settings.first_to.unwrap_or(1),
        table: settings.table.clone(),
        is_listed: settings.is_listed,
        ..RoomOptions::default()
    }
}

/// Returns the race that the settings name, or else the game's usual one.
pub(super) fn race(game: &Game, settings: &NewEvent) -> ApiResult<&'static Race> {
    let (races, wanted) = (game.races(), settings.trial.as_deref());
    races.iter().find(|race| wanted.is_none_or(|name| name == race.name)).ok_or_else(|| {
        ApiError::bad_request(match Vec::from_iter(races.iter().map(|race| race.name)).join(", ") {
            names if names.is_empty() => "that game has no races".into(),
            names => format!("that game's races are: {names}"),
        })
    })
}

fn require(holds: bool, rule: &str) -> ApiResult<()> {
    if holds { Ok(()) } else { Err(ApiError::bad_request(rule)) }
}
