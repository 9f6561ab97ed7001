//! The entry of party rounds, which Puyo's and the stacker's rooms play when a duel will not do.

use asobiba_core::Setup;
use asobiba_netplay::{RoundHost, timing::Millis};
use asobiba_party::{Game as SeatGame, Player, PlayerOptions, Rules, excerpt};
use asobiba_party_engine::Bot;
use ts_rs::{Config, ExportError};

use crate::{
    Figures, Game, GameInfo, Handicap, RoundSetup, SeatSetup, json, puyo,
    realtime::{self, InputReplay, Replayable},
    stacker,
};

pub(crate) static GAME: Game = Game {
    info: GameInfo {
        players: 2..=asobiba_core::MAX_SEATS,
        snapshot_changes: 1,
        ..realtime::info::<Player>()
    },
    rooms: None,
    client: Some(realtime::client::<Player>),
    open: realtime::open::<Player>,
    formats: &[],
    importer: None,
    links: &[],
};

pub(crate) fn export_types(config: &Config) -> Result<(), ExportError> {
    realtime::export_types::<Player>(config)
}

/// Returns whether these seats are more than a duel of one game can hold.
pub(crate) fn is_needed(seats: &[SeatSetup]) -> bool {
    let is_plain = |seat: &SeatSetup| {
        seat.game.info.name == seats[0].game.info.name && seat.handicap == Handicap::default()
    };
    seats.len() != 2 || !seats.iter().all(is_plain)
}

/// Starts a round under those rules.
pub(crate) fn host(rules: Rules, setup: &RoundSetup, now: Millis) -> Box<dyn RoundHost> {
    let options = |seat: &SeatSetup| PlayerOptions {
        game: SeatGame::named(seat.game.info.name)
            .expect("a real-time seat plays a real-time game"),
        team: seat.team,
        handicap: seat.handicap,
        handling: seat
            .options
            .get::<asobiba_stacker::PlayerOptions>()
            .map(|own| own.handling)
            .unwrap_or_default(),
    };
    let seats = setup.seats.iter().map(options).collect();
    realtime::host::<Bot>(Setup::new(rules, seats, setup.seed), setup, now)
}

impl Replayable for Player {
    fn seat_of(options: &PlayerOptions) -> (&'static str, Option<u8>) {
        (options.game.name(), options.team)
    }

    fn figures(_: &InputReplay<Self>, side: &Self) -> Figures {
        match side {
            Self::Puyo(side) => puyo::figures(side),
            Self::Stacker(side) => stacker::figures(side),
        }
    }

    fn excerpt(replay: &InputReplay<Self>, seat: usize) -> Option<String> {
        Some(json::to_string(&excerpt(&replay.record, seat)))
    }
}
