//! The finesse faults of a round.

use asobiba_core::{Frame, Record};
use asobiba_stacker::{Piece, Player, Press, finesse};
use serde::Serialize;
use ts_rs::TS;

use crate::history::{PieceTurn, piece_turns};

/// A piece that took more presses than it needed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "FinesseFault")]
pub struct Fault {
    /// Which piece of the round it was, from 1.
    pub number: usize,
    /// The frame in which it appeared.
    pub frame: Frame,
    pub piece: Piece,
    /// The shifts and rotations that it took.
    pub presses: u32,
    /// Those that it needed.
    pub needed: Vec<Press>,
}

/// Returns the first seat's faults, in order.
pub(crate) fn faults(record: &Record<Player>) -> Vec<Fault> {
    faults_in(&piece_turns(record)[0])
}

pub(crate) fn faults_in(turns: &[PieceTurn]) -> Vec<Fault> {
    let faults = (1..).zip(turns).filter_map(|(number, turn)| {
        let (presses, pose) = (turn.fault?, turn.played?.pose);
        Some(Fault {
            number,
            frame: turn.begins,
            piece: pose.piece,
            presses,
            needed: finesse(pose),
        })
    });
    faults.collect()
}
