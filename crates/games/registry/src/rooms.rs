//! What an online room needs from its game. Options arrive as JSON and are checked once, into
//! types whose use cannot fail.

use std::{any::Any, fmt, sync::Arc};

use asobiba_core::Seed;
use asobiba_netplay::{
    RoundHost,
    timing::{HostTimeouts, Millis},
};
use serde::Serialize;
use serde_json::Value;

use crate::{Error, json};

/// The capability of being played in online rooms.
#[derive(Clone, Copy)]
pub struct Rooms {
    pub(crate) check_rules: fn(&Value) -> Result<RoomRules, Error>,
    pub(crate) check_player_options: fn(&Value) -> Result<PlayerOptions, Error>,
    pub(crate) cpus: fn(&[u8]) -> Vec<u8>,
}

impl Rooms {
    /// Checks a room's rules, and fills in the defaults. `null` stands for all of the defaults.
    pub fn check_rules(&self, given: &Value) -> Result<RoomRules, Error> {
        (self.check_rules)(given)
    }

    /// Checks one player's options, and resets those that would be an advantage online.
    pub fn check_player_options(&self, given: &Value) -> Result<PlayerOptions, Error> {
        (self.check_player_options)(given)
    }

    /// Returns the numbers of the CPUs that fill empty seats, with the `preferred` ones first.
    /// A real-time game has none.
    pub fn cpus(&self, preferred: &[u8]) -> Vec<u8> {
        (self.cpus)(preferred)
    }
}

type StartHost = dyn Fn(&RoundSetup, Millis) -> Box<dyn RoundHost> + Send + Sync;

/// A room's rules, which have been checked.
#[derive(Clone)]
pub struct RoomRules {
    pub(crate) json: Value,
    pub(crate) seats: usize,
    pub(crate) start_host: Arc<StartHost>,
}

impl RoomRules {
    /// Returns the rules with their defaults filled in.
    pub fn json(&self) -> &Value {
        &self.json
    }

    /// Returns how many seats a round has under these rules.
    pub fn seats(&self) -> usize {
        self.seats
    }

    /// Starts a round under these rules.
    pub fn host(&self, setup: &RoundSetup, now: Millis) -> Box<dyn RoundHost> {
        (self.start_host)(setup, now)
    }
}

impl fmt::Debug for RoomRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("RoomRules").field(&self.json).finish()
    }
}

/// One player's own options, which have been checked. The default stands for the game's defaults.
#[derive(Clone, Debug, Default)]
pub struct PlayerOptions {
    json: Value,
    typed: Option<Arc<dyn Any + Send + Sync>>,
}

impl PlayerOptions {
    pub(crate) fn new(options: impl Serialize + Any + Send + Sync) -> Self {
        Self { json: json::to_value(&options), typed: Some(Arc::new(options)) }
    }

    /// Returns the options as they will be used, or `null` for the default.
    pub fn json(&self) -> &Value {
        &self.json
    }

    pub(crate) fn get<T: Any>(&self) -> Option<&T> {
        self.typed.as_ref()?.downcast_ref()
    }
}

/// What differs between the rounds of a room.
pub struct RoundSetup<'a> {
    /// The round's number in its room.
    pub round: u32,
    /// Each seat's options. A seat without an entry has the defaults.
    pub options: &'a [PlayerOptions],
    /// The number of the CPU in each seat. A seat without one holds a person.
    pub cpus: &'a [Option<u8>],
    /// How long a person has for a move, in a turn-based game.
    pub turn_ms: Millis,
    /// The source of all that is random in the round.
    pub seed: Seed,
    /// The countdown, and how long absent players are waited for.
    pub timeouts: HostTimeouts,
}
