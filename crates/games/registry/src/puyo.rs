//! What Puyo adds to a frame-stepped game: its kifu.

use asobiba_core::{Record, RoundState};
use asobiba_puyo::{
    Player,
    kifu::{Kifu, snapshots},
};

use crate::{Error, Replay, error::parse, kifu::KifuReplay, realtime::Notated};

/// A kifu has no word for a missing name but this one.
const NAMELESS: &str = "名無しさん";

impl Notated for Player {
    const HAS_KIFU: bool = true;

    fn open_positions(body: &str) -> Result<Box<dyn Replay>, Error> {
        Ok(Box::new(KifuReplay::new(parse(body)?)?))
    }

    fn positions(record: &Record<Self>, _: &RoundState<Self>) -> usize {
        snapshots(record).len()
    }

    fn kifu(record: &Record<Self>, names: [String; 2], winner: usize) -> Result<String, Error> {
        let names = names.map(|name| if name.trim().is_empty() { NAMELESS.into() } else { name });
        Ok(Kifu { names, winner, snapshots: snapshots(record) }.to_string())
    }
}
