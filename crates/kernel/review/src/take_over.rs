//! Playing on from the middle of a record.

use asobiba_core::{Frame, FrameGame, Seed, Setup};
use serde::Deserialize;
use ts_rs::TS;

use crate::{Error, GameJson};

/// Where a take-over begins, and how it goes on.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TakeOverOptions {
    /// Play begins with the seat's piece that is in hand or next at this frame, or else with its
    /// last piece.
    pub frame: Frame,
    /// The record's seat that the person takes.
    pub seat: usize,
    /// Whether the pieces after those in sight are dealt afresh.
    pub is_fresh: bool,
    /// Whether a CPU plays too. After a solo round, it begins with a copy of the position.
    pub has_rival: bool,
}

/// Lets a person play on from a record of a real-time game.
pub trait TakeOvers: Sync {
    /// The rules that are played.
    type Game: FrameGame;

    /// Returns the new round's setup. The person has its first seat, with the `player`'s options.
    fn take_over(
        record: &str,
        options: TakeOverOptions,
        player: &<Self::Game as FrameGame>::PlayerOptions,
        seed: Seed,
    ) -> Result<Setup<Self::Game>, Error>;

    /// Writes a seat's starting position as the game's editor reads it.
    fn notation(start: &<Self::Game as FrameGame>::PlayerOptions) -> String;
}

/// The object-safe form of [`TakeOvers`].
pub(crate) trait JsonTakeOvers: Sync {
    fn setup(
        &self,
        record: &str,
        options: TakeOverOptions,
        player: &GameJson,
        seed: Seed,
    ) -> Result<String, Error>;
    fn position(&self, record: &str, frame: Frame, seat: usize) -> Result<String, Error>;
}

impl<T: TakeOvers> JsonTakeOvers for T {
    fn setup(
        &self,
        record: &str,
        options: TakeOverOptions,
        player: &GameJson,
        seed: Seed,
    ) -> Result<String, Error> {
        Ok(serde_json::to_string(&T::take_over(record, options, &player.read()?, seed)?)?)
    }

    fn position(&self, record: &str, frame: Frame, seat: usize) -> Result<String, Error> {
        let options = TakeOverOptions { frame, seat, is_fresh: false, has_rival: false };
        let setup = T::take_over(record, options, &Default::default(), Seed::from(0))?;
        Ok(T::notation(&setup.seats[0]))
    }
}
