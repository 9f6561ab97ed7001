//! The list of games. The server, the command line and the browser reach a game's records and
//! online rounds through here, so none of them has a branch for any one game.

mod document;
mod error;
mod game;
mod input_replay;
mod kifu;
mod outline;
mod pentomino;
mod puyo;
mod realtime;
mod stacker;
mod text;
mod turn_based;

pub use document::{Document, MAX_FILE_BYTES, Opened, Participant};
pub use error::Error;
pub use game::{
    Achievement, DailySolve, Game, Replay, ReplayScene, RoundClient, RoundSetup, SeatSummary,
    Summary,
};
pub use outline::{Mark, MarkKind, Outline};
pub use text::{encoding_of, json_for_terminals, printable};

pub static GAMES: [&dyn Game; 4] = [
    &realtime::Realtime::<asobiba_puyo::Player>::GAME,
    &realtime::Realtime::<asobiba_stacker::Player>::GAME,
    &turn_based::TurnBased::<asobiba_sevens_engine::Style>::GAME,
    &pentomino::Pentomino,
];

pub fn find(name: &str) -> Result<&'static dyn Game, Error> {
    let game = GAMES.into_iter().find(|game| game.name() == name);
    game.ok_or_else(|| Error::UnknownGame(name.chars().take(40).collect()))
}
