//! A record, as far as it can be learnt from.

use asobiba_core::{Frame, FrameGame, Record, Seed, Setup, TurnGame, TurnRecord};
use asobiba_puyo::kifu::Snapshot;
use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

use crate::{Error, Step, Turn, puyo, sevens, stacker};

pub struct Study(Played);

enum Played {
    Puyo(Record<asobiba_puyo::Player>),
    Kifu(Vec<Snapshot>),
    Stacker(Record<asobiba_stacker::Player>),
    Sevens(TurnRecord<asobiba_sevens::Game>),
}

/// Where and how to play on. It begins with the seat's piece that is in hand or next at that frame,
/// or else with its last.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TakeOver {
    pub frame: Frame,
    pub seat: usize,
    /// The pieces in sight stay, and those after them are dealt afresh.
    pub is_fresh: bool,
    /// After a solo round, the CPU begins with a copy of the position.
    pub has_rival: bool,
}

impl Study {
    /// Takes a record's JSON, and checks that it replays.
    pub fn of(body: &Value) -> Result<Self, Error> {
        fn replayed<G: FrameGame>(body: &Value) -> Result<Record<G>, Error> {
            let record = Record::deserialize(body)?;
            record.replay()?;
            Ok(record)
        }
        Ok(Self(match (body["game"].as_str(), body.get("positions")) {
            (Some(asobiba_puyo::Player::NAME), Some(positions)) => {
                Played::Kifu(Vec::deserialize(positions)?)
            }
            (Some(asobiba_puyo::Player::NAME), None) => Played::Puyo(replayed(body)?),
            (Some(asobiba_stacker::Player::NAME), _) => Played::Stacker(replayed(body)?),
            (Some(asobiba_sevens::Game::NAME), _) => {
                let record = TurnRecord::deserialize(body)?;
                record.replay(|_| {})?;
                Played::Sevens(record)
            }
            _ => return Err(Error::Game),
        }))
    }

    /// Seat by seat, each in its order.
    pub fn turns(&self) -> Vec<Turn> {
        match &self.0 {
            Played::Puyo(record) => puyo::Course::of_record(record).turns(),
            Played::Kifu(snapshots) => puyo::Course::of_kifu(snapshots).turns(),
            Played::Stacker(record) => stacker::turns(record),
            Played::Sevens(record) => sevens::turns(record),
        }
    }

    /// The engine's move at the end of an unfinished round: for the first seat's piece, or for
    /// whoever's turn it is.
    pub fn hint(&self) -> Option<Step> {
        match &self.0 {
            Played::Puyo(record) => puyo::hint(record),
            Played::Kifu(_) => None,
            Played::Stacker(record) => stacker::hint(record),
            Played::Sevens(record) => sevens::hint(record),
        }
    }

    /// The person has the first seat of the new round, with those `options`.
    pub fn take_over_puyo(
        &self,
        how: TakeOver,
        options: &asobiba_puyo::PlayerOptions,
        seed: Seed,
    ) -> Result<Setup<asobiba_puyo::Player>, Error> {
        match &self.0 {
            Played::Puyo(record) => puyo::Course::of_record(record),
            Played::Kifu(snapshots) => puyo::Course::of_kifu(snapshots),
            _ => return Err(Error::Game),
        }
        .take_over(how, options, seed)
    }

    pub fn take_over_stacker(
        &self,
        how: TakeOver,
        options: &asobiba_stacker::PlayerOptions,
        seed: Seed,
    ) -> Result<Setup<asobiba_stacker::Player>, Error> {
        let Played::Stacker(record) = &self.0 else { return Err(Error::Game) };
        stacker::take_over(record, how, options, seed)
    }

    /// That seat's position as its game's editor reads it.
    pub fn position(&self, frame: Frame, seat: usize) -> Result<String, Error> {
        let how = TakeOver { frame, seat, is_fresh: false, has_rival: false };
        let seed = Seed::from(0);
        Ok(match &self.0 {
            Played::Stacker(_) => {
                stacker::fumen_of(&self.take_over_stacker(how, &Default::default(), seed)?.seats[0])
            }
            _ => puyo::Drawing::of_seat(
                &self.take_over_puyo(how, &Default::default(), seed)?.seats[0],
            )
            .code(),
        })
    }
}
