//! The parts from which a real-time game's entry is built.

mod replay;

use std::sync::Arc;

use asobiba_core::{FrameGame, Rng, Setup, Steering, Stream, Versioned};
use asobiba_netplay::{Client, Host, RoundHost, Violation, timing::Millis};
pub(crate) use replay::{InputReplay, Replayable};
use serde_json::Value;
use ts_rs::{Config, ExportError, TS};

use crate::{
    Error, GameInfo, GameKind, PlayerOptions, Replay, RoomRules, Rooms, RoundSetup, SeatSetup, json,
};

/// Returns the facts that follow from the trait. A game adds its trials and its word for a chain.
pub(crate) const fn info<G: FrameGame>() -> GameInfo {
    GameInfo {
        name: G::NAME,
        kind: GameKind::RealTime,
        players: 1..=2,
        rules_version: G::RULES_VERSION,
        trials: &[],
        has_daily: false,
        snapshot_changes: 0,
        best_chain_name: None,
    }
}

/// A CPU that can sit in a room, where it is moved between threads.
pub(crate) trait HostedCpu: Steering<Question: Send + 'static> + Send + 'static {}

impl<C: Steering<Question: Send + 'static> + Send + 'static> HostedCpu for C {}

/// A game that any seat of a real-time room may play.
pub(crate) trait InParty: FrameGame {
    /// Returns the rules of a party round in a room that has these.
    fn party_rules(rules: &Self::Rules) -> asobiba_party::Rules;
}

pub(crate) const fn rooms<C: HostedCpu<Game: InParty>>() -> Rooms {
    Rooms {
        check_rules: check_rules::<C::Game, C>,
        check_player_options: check_player_options::<C::Game>,
        cpus: |_| Vec::new(),
        top_level: Some(C::LEVELS),
    }
}

fn check_rules<G: InParty, C: HostedCpu<Game = G>>(given: &Value) -> Result<RoomRules, Error> {
    let rules = json::from_value_or_default::<G::Rules>(given)?.with_version(G::RULES_VERSION);
    Ok(RoomRules {
        game: G::NAME,
        json: json::to_value(&rules),
        seats: 2,
        party: Some(G::party_rules(&rules)),
        start_host: Arc::new(move |setup, now| {
            let options = |seat: &SeatSetup| {
                seat.options.get().cloned().unwrap_or_else(|| G::for_online(&Default::default()))
            };
            let seats = setup.seats.iter().map(options).collect();
            host::<C>(Setup::new(rules.clone(), seats, setup.seed), setup, now)
        }),
    })
}

/// Starts a round, with a CPU in each seat that the room has given to one. The top level presses the
/// keys of a bot.
pub(crate) fn host<C: HostedCpu>(
    mut setup: Setup<C::Game>,
    room: &RoundSetup,
    now: Millis,
) -> Box<dyn RoundHost> {
    let levels = || {
        room.seats
            .iter()
            .enumerate()
            .filter_map(|(seat, one)| Some((seat, one.cpu.or(one.is_bot.then_some(C::LEVELS))?)))
    };
    for (seat, _) in levels() {
        setup.seats[seat] = C::seat_from(&setup.seats[seat]);
    }
    let mut seeds = Rng::new(setup.seed, Stream::Cpu);
    let mut host = Host::new(room.round, setup, room.timeouts, now);
    for (seat, level) in levels() {
        let cpu = C::new(level, seeds.seed()).expect("the room has checked the level");
        if room.seats[seat].is_bot { host.seat_bot(seat, cpu) } else { host.seat_cpu(seat, cpu) }
    }
    Box::new(host)
}

fn check_player_options<G: FrameGame>(given: &Value) -> Result<PlayerOptions, Error> {
    Ok(PlayerOptions::new(G::for_online(&json::from_value_or_default(given)?)))
}

pub(crate) fn client<G: FrameGame>() -> Box<dyn RoundClient> {
    Box::new(Client::<G>::default())
}

pub(crate) fn open<G: Replayable>(body: &str) -> Result<Box<dyn Replay>, Error> {
    Ok(Box::new(InputReplay::<G>::new(json::from_str(body)?)?))
}

pub(crate) fn export_types<G>(config: &Config) -> Result<(), ExportError>
where
    G: FrameGame<View: TS, Event: TS + 'static, Rules: TS, PlayerOptions: TS, Stats: TS, Key: TS>,
    G::View: 'static,
{
    G::View::export_all(config)?;
    G::Event::export_all(config)?;
    G::Rules::export_all(config)?;
    G::PlayerOptions::export_all(config)?;
    G::Stats::export_all(config)?;
    G::Key::export_all(config)
}

/// Returns what [`GameInfo::trials`] must list.
#[cfg(test)]
pub(crate) fn trial_names<G: FrameGame>() -> Vec<&'static str> {
    G::trials(&G::PlayerOptions::default()).iter().map(|trial| trial.name).collect()
}

/// A [`Client`] of any real-time game. Times are milliseconds on the client's own clock.
pub trait RoundClient {
    /// Handles a message from the host.
    fn receive(&mut self, message: &[u8], now: f64) -> Result<(), Violation>;
    /// Presses or releases the key of that name.
    fn key(&mut self, key: &str, down: bool, now: f64) -> Result<(), Error>;
    /// Chooses how the player's target is found, from a `Targeting` as JSON.
    fn aim(&mut self, targeting: &str) -> Result<(), Error>;

    /// Returns the `OnlineScene` at that time as JSON, or `null` before the first snapshot. If
    /// it is still of that `round`, the views of the `skipped` seats are `null`.
    fn scene(&mut self, now: f64, round: u32, skipped: &[u8]) -> String;
    /// Returns each seat's `Stats` in the current round as JSON. The list is empty before the first
    /// snapshot.
    fn stats(&self) -> String;
    /// Takes the next message for the host, if there is one.
    fn take_message(&mut self) -> Option<Vec<u8>>;
}

impl<G: FrameGame> RoundClient for Client<G> {
    fn receive(&mut self, message: &[u8], now: f64) -> Result<(), Violation> {
        self.receive(message, now)
    }

    fn key(&mut self, key: &str, down: bool, now: f64) -> Result<(), Error> {
        self.key(json::from_value(&key.into())?, down, now);
        Ok(())
    }

    fn aim(&mut self, targeting: &str) -> Result<(), Error> {
        self.aim(json::from_str(targeting)?);
        Ok(())
    }

    fn scene(&mut self, now: f64, round: u32, skipped: &[u8]) -> String {
        self.advance(now);
        json::to_string(&self.scene().map(|scene| {
            let is_new = scene.round != round;
            scene.with_views_of(|seat| is_new || !skipped.contains(&(seat as u8)))
        }))
    }

    fn stats(&self) -> String {
        json::to_string(&Vec::from_iter(self.sides().map(G::stats)))
    }

    fn take_message(&mut self) -> Option<Vec<u8>> {
        self.take_message()
    }
}
