//! The list of games.
//!
//! The server, the command line and the browser reach a game's records and online rounds through
//! this crate, so none of them has a branch for any one game. Each game has one module here, which
//! describes it as a [`Game`]: a [`GameInfo`] of plain facts, and the capabilities that it has.
//!
//! ```
//! use asobiba_games::{Opened, Selection, find};
//! use serde_json::json;
//!
//! // A room's rules are checked once. After that, nothing about them can fail.
//! let rules = find("sevens")?.require_rooms()?.check_rules(&json!({ "seats": 5 }))?;
//! assert_eq!(rules.seats(), 5);
//!
//! // A file of any game opens the same way, and lists the formats that it can be written in.
//! let record = Opened::parse("Alice\tBob\t1\n")?;
//! assert_eq!((record.game.info.name, record.replay.summary().winner), ("puyo", Some(1)));
//! assert_eq!(record.formats(), ["kifu", "json"]);
//! assert!(record.export("json", Selection::default())?.contains("Alice"));
//! # Ok::<(), asobiba_games::Error>(())
//! ```

#![deny(missing_docs)]

mod document;
mod error;
mod figures;
mod format;
mod game;
mod json;
mod links;
mod outline;
mod race;
mod realtime;
mod replay;
mod rooms;
mod study;
mod text;
mod turn_based;

mod party;
mod pentomino;
mod puyo;
mod sevens;
mod stacker;

pub use asobiba_party::Handicap;
use asobiba_review::Study;
pub use document::{Document, MAX_FILE_BYTES, Opened, Participant};
pub use error::Error;
pub use figures::Figures;
pub use format::{Selection, format_names};
pub use game::{Game, GameInfo, GameKind};
pub use links::{LinkKind, Recognised, link_of_another_game, recognise};
pub use outline::{Mark, MarkKind, Outline};
pub use race::Race;
pub use realtime::RoundClient;
pub use replay::{Achievement, DailySolve, Replay, ReplayScene, SeatSummary, Summary};
pub use rooms::{PlayerOptions, RoomRules, Rooms, RoundSetup, SeatSetup};
pub use study::find_study;
pub use text::{json_for_terminals, printable};
use ts_rs::{Config, ExportError};

/// Declares every list that has an entry for each game. They are separate items, so that a
/// WebAssembly module links only the code behind the lists that it uses.
macro_rules! register {
    ($($game:ident),+) => {
        /// Every game, in the order in which the site lists them.
        pub static GAMES: [&Game; [$(stringify!($game)),+].len()] = [$(&$game::GAME),+];

        /// Each game's name, with the kinds of link that it reads.
        static LINKS: &[(&str, &[LinkKind])] = &[$(($game::GAME.info.name, $game::GAME.links)),+];

        /// Each game's name, with its races.
        static RACES: &[(&str, &[Race])] = &[$(($game::GAME.info.name, $game::RACES)),+];

        /// Each game's study, if it has one.
        static STUDIES: &[Option<&Study>] = &[$($game::STUDY),+];

        /// Writes each game's TypeScript types with the configuration that `config_for` returns
        /// for the game's name.
        pub fn export_types(config_for: &dyn Fn(&str) -> Config) -> Result<(), ExportError> {
            $($game::export_types(&config_for($game::GAME.info.name))?;)+
            party::export_types(&config_for(party::GAME.info.name))
        }
    };
}

register!(puyo, stacker, sevens, pentomino);

/// Returns the game of that name. That may also be `party`, which has records and a client but is
/// not one of the [`GAMES`].
pub fn find(name: &str) -> Result<&'static Game, Error> {
    let game = GAMES.into_iter().chain([&party::GAME]).find(|game| game.info.name == name);
    game.ok_or_else(|| Error::UnknownGame(name.chars().take(40).collect()))
}
