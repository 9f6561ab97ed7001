//! One seat of a party round as a record of its own game, which that game's study can read.

use asobiba_core::{Act, Excerpt, FrameGame, Input, Record, Seed, Setup};
use asobiba_puyo as puyo;
use asobiba_stacker as stacker;
use serde::Serialize;

use crate::{Game, Key, Pattern, Player, keys};

/// A solo record of either game.
#[derive(Serialize)]
#[serde(untagged)]
pub enum SeatRecord {
    /// A Puyo seat's.
    Puyo(Record<puyo::Player>),
    /// A stacker's.
    Stacker(Record<stacker::Player>),
}

/// Returns a solo round in which that seat's pieces, keys and garbage come in the same frames. The
/// record must be one that replays, and the seat must exist.
pub fn excerpt(record: &Record<Player>, seat: usize) -> SeatRecord {
    let Setup { rules, seats, seed, .. } = &record.setup;
    let (options, part) = (&seats[seat], record.excerpt(seat));
    match options.game {
        Game::Puyo => SeatRecord::Puyo(solo(options.in_puyo(rules), *seed, part, |p| p.columns)),
        Game::Stacker => {
            SeatRecord::Stacker(solo(options.in_stacker(rules), *seed, part, |p| p.hole))
        }
    }
}

fn solo<G: FrameGame<Key: TryFrom<Key>>>(
    (rules, seat): (G::Rules, G::PlayerOptions),
    seed: Seed,
    Excerpt { attacks, inputs, frames }: Excerpt<Player>,
    pattern: fn(Pattern) -> G::Pattern,
) -> Record<G> {
    let outside = attacks.into_iter().map(|attack| attack.map_pattern(pattern)).collect();
    let own = |Input { frame, act }| {
        let act = match act {
            Act::Key(change) => Act::Key(keys::in_game(&change)?),
            Act::Seen { rival, count } => Act::Seen { rival, count },
            Act::Wait => Act::Wait,
            Act::Target(_) | Act::Leave => return None,
        };
        Some(Input { frame, act })
    };
    let log = inputs.into_iter().filter_map(own).collect();
    Record::play(Setup { rules, seats: vec![seat], seed, outside }, vec![log], frames)
}
