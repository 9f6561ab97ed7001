//! The messages each way, as JSON has them.

use asobiba_stacker::{COLUMNS, Move, Orientation, Piece, Pose, ROWS, Spin};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Position;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToBot {
    Rules {
        /// Of any shape, since no value is a reason to refuse.
        #[serde(default)]
        randomizer: Value,
    },
    Start(Start),
    Stop,
    Suggest,
    Play {
        #[serde(rename = "move")]
        played: ProtocolMove,
    },
    NewPiece {
        piece: Piece,
    },
    Quit,
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromBot {
    Info {
        #[serde(default)]
        name: String,
        #[serde(default)]
        version: String,
        #[serde(default)]
        author: String,
        #[serde(default)]
        features: Vec<String>,
    },
    Ready,
    Error {
        reason: String,
    },
    Suggestion {
        moves: Vec<ProtocolMove>,
        #[serde(default)]
        move_info: MoveInfo,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Start {
    pub hold: Option<Piece>,
    /// The piece in hand first.
    pub queue: Vec<Piece>,
    #[serde(default)]
    pub combo: u16,
    #[serde(default)]
    pub back_to_back: bool,
    /// From the floor. A filled cell has a letter.
    pub board: Vec<[Option<char>; COLUMNS]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub randomizer: Option<Randomizer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Randomizer {
    SevenBag {
        bag_state: Vec<Piece>,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProtocolMove {
    pub location: Location,
    #[serde(default)]
    pub spin: Spin,
}

/// By the piece's centre.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Location {
    #[serde(rename = "type")]
    pub piece: Piece,
    pub orientation: Orientation,
    pub x: i8,
    pub y: i8,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MoveInfo {
    pub nodes: Value,
    pub nps: Value,
    pub depth: Value,
}

impl From<Move> for ProtocolMove {
    fn from(Move { pose, spin }: Move) -> Self {
        let (x, y) = pose.centre();
        Self { location: Location { piece: pose.piece, orientation: pose.orientation, x, y }, spin }
    }
}

impl From<ProtocolMove> for Move {
    fn from(
        ProtocolMove { location: Location { piece, orientation, x, y }, spin }: ProtocolMove,
    ) -> Self {
        Self { pose: Pose::centred(piece, orientation, (x, y)), spin }
    }
}

/// The protocol has no word for garbage that is still on its way.
impl From<&Position> for Start {
    fn from(position: &Position) -> Self {
        let row = |y| position.board.columns().map(|column| (column >> y & 1 == 1).then_some('G'));
        Self {
            hold: position.hold,
            queue: [&[position.piece], &position.next[..]].concat(),
            combo: position.streak.clears,
            back_to_back: position.streak.difficult > 0,
            board: (0..ROWS).map(row).collect(),
            randomizer: position.bag.map(|bag| Randomizer::SevenBag { bag_state: bag.into() }),
        }
    }
}
