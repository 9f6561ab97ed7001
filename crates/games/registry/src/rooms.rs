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

use crate::{Error, Game, Handicap, json, party};

/// The capability of being played in online rooms.
#[derive(Clone, Copy)]
pub struct Rooms {
    pub(crate) check_rules: fn(&Value) -> Result<RoomRules, Error>,
    pub(crate) check_player_options: fn(&Value) -> Result<PlayerOptions, Error>,
    pub(crate) cpus: fn(&[u8]) -> Vec<u8>,
    pub(crate) top_level: Option<u8>,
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

    /// Returns the top level of a real-time game's CPU. Any seat of a real-time room may play such
    /// a game.
    pub fn top_level(&self) -> Option<u8> {
        self.top_level
    }
}

type StartHost = dyn Fn(&RoundSetup, Millis) -> Box<dyn RoundHost> + Send + Sync;

/// A room's rules, which have been checked.
#[derive(Clone)]
pub struct RoomRules {
    pub(crate) game: &'static str,
    pub(crate) json: Value,
    pub(crate) seats: usize,
    /// The rules of a party round, in a real-time room.
    pub(crate) party: Option<asobiba_party::Rules>,
    pub(crate) start_host: Arc<StartHost>,
}

impl RoomRules {
    /// Returns the rules with their defaults filled in.
    pub fn json(&self) -> &Value {
        &self.json
    }

    /// Returns how many seats a duel or a table has under these rules.
    pub fn seats(&self) -> usize {
        self.seats
    }

    /// Returns the most seats that a round can have.
    pub fn max_seats(&self) -> usize {
        if self.party.is_some() { asobiba_core::MAX_SEATS } else { self.seats }
    }

    /// Returns the game that a round with those seats is recorded as.
    pub fn round_game(&self, seats: &[SeatSetup]) -> &'static Game {
        if self.party.is_some() && party::is_needed(seats) { &party::GAME } else { seats[0].game }
    }

    /// Starts a round under these rules. Seats of another game play by that game's defaults.
    ///
    /// # Panics
    /// If a real-time round has no two opponents, too many seats, or a CPU of no such level.
    pub fn host(&self, setup: &RoundSetup, now: Millis) -> Box<dyn RoundHost> {
        let game = setup.seats[0].game;
        match self.party {
            Some(rules) if party::is_needed(setup.seats) => party::host(rules, setup, now),
            Some(_) if game.info.name != self.game => {
                let defaults =
                    game.require_rooms().and_then(|rooms| rooms.check_rules(&Value::Null));
                defaults.expect("a seat's game has rooms").host(setup, now)
            }
            _ => (self.start_host)(setup, now),
        }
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

/// One seat of a round.
#[derive(Clone)]
pub struct SeatSetup {
    /// The game that it plays.
    pub game: &'static Game,
    /// Its player's options, as that game has checked them.
    pub options: PlayerOptions,
    /// A CPU's level or number, or `None` for a person.
    pub cpu: Option<u8>,
    /// Whether a bot plays it, through turns and moves in JSON.
    pub is_bot: bool,
    /// Its team, in a real-time round.
    pub team: Option<u8>,
    /// Its handicap, in a real-time round.
    pub handicap: Handicap,
}

impl SeatSetup {
    /// Returns a person's seat with the defaults of that game.
    pub fn new(game: &'static Game) -> Self {
        let (options, handicap) = Default::default();
        Self { game, options, cpu: None, is_bot: false, team: None, handicap }
    }
}

/// What differs between the rounds of a room.
pub struct RoundSetup<'a> {
    /// The round's number in its room.
    pub round: u32,
    /// The seats that play.
    pub seats: &'a [SeatSetup],
    /// How long a person has for a move, in a turn-based game.
    pub turn_ms: Millis,
    /// The source of all that is random in the round.
    pub seed: Seed,
    /// The countdown, and how long absent players are waited for.
    pub timeouts: HostTimeouts,
}
