//! The protocol's messages, each of which is one line of JSON.

use asobiba_stacker::{Board, COLUMNS, Move, Orientation, Piece, Pose, ROWS, RuleSet, Spin};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{IncomingGarbage, Position};

/// A row of a board. A filled cell has a letter.
pub type Row = [Option<char>; COLUMNS];

/// A message from the frontend to the bot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToBot {
    /// Announces the game's rules, to which the bot answers `ready` or `error`.
    Rules {
        /// The randomizer. Any value is accepted, since none is a reason to refuse a game.
        #[serde(default)]
        randomizer: Value,
        /// It is `general` if `garbage` messages will be sent.
        #[serde(default, skip_serializing_if = "Value::is_null")]
        garbage: Value,
    },
    /// Begins a game from a position.
    Start(Start),
    /// Ends the game.
    Stop,
    /// Asks for the best moves in the current position.
    Suggest,
    /// Reports that a move was played.
    Play {
        /// The move, which need not be one that the bot suggested.
        #[serde(rename = "move")]
        played: ProtocolMove,
    },
    /// Reports that another piece has become visible.
    NewPiece {
        /// The piece to append to the queue.
        piece: Piece,
    },
    /// Reports that garbage has entered. It is sent only to a bot with the feature `garbage`.
    Garbage {
        /// The rows in the order in which they entered, so the last is the new bottom row.
        rows: Vec<Row>,
    },
    /// Reports what else the next move depends on. It is sent only to a bot with the feature
    /// `versus`, after the other messages of each turn.
    Versus(Versus),
    /// Tells the bot to exit.
    Quit,
    /// A message of any other type, which is ignored.
    #[serde(other)]
    Unknown,
}

/// A message from the bot to the frontend.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromBot {
    /// Introduces the bot, as soon as it starts.
    Info {
        /// The bot's name.
        #[serde(default)]
        name: String,
        /// The bot's version, in any form.
        #[serde(default)]
        version: String,
        /// Who wrote the bot.
        #[serde(default)]
        author: String,
        /// The protocol extensions that it supports.
        #[serde(default)]
        features: Vec<String>,
    },
    /// Accepts the rules.
    Ready,
    /// Refuses the rules.
    Error {
        /// Why the bot cannot play.
        reason: String,
    },
    /// Answers `suggest`.
    Suggestion {
        /// The moves in order of preference.
        moves: Vec<ProtocolMove>,
        /// Figures about the search.
        #[serde(default)]
        move_info: MoveInfo,
    },
    /// A message of any other type, which is ignored.
    #[serde(other)]
    Unknown,
}

/// The position in a `start` message.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Start {
    /// The piece in the hold.
    pub hold: Option<Piece>,
    /// The known pieces, beginning with the current one.
    pub queue: Vec<Piece>,
    /// The number of consecutive locks that have cleared lines.
    #[serde(default)]
    pub combo: u16,
    /// Whether the last clear was a quad or a spin.
    #[serde(default)]
    pub back_to_back: bool,
    /// The rows from the floor up.
    pub board: Vec<Row>,
    /// The randomizer's state, from the randomizer extension.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub randomizer: Option<Randomizer>,
}

/// What the protocol's own messages cannot express of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Versus {
    /// The rule set.
    pub rules: RuleSet,
    /// The attacks that have not entered yet, from the oldest.
    pub incoming: Vec<IncomingGarbage>,
    /// The number of quads and spin clears since the last other clear.
    pub streak: u16,
    /// The number of rows from the floor up that hold garbage.
    pub garbage_rows: u8,
}

/// The state of the randomizer after the last piece of the queue.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Randomizer {
    /// Pieces come in shuffled bags of seven.
    SevenBag {
        /// The pieces that the current bag has left.
        bag_state: Vec<Piece>,
    },
    /// Any other randomizer, about which the bot assumes nothing.
    #[serde(other)]
    Unknown,
}

/// A [`Move`] in the protocol's form.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProtocolMove {
    /// Where the piece locks.
    pub location: Location,
    /// The T-spin with which it locks.
    #[serde(default)]
    pub spin: Spin,
}

/// A [`Pose`] in the protocol's form, which locates a piece by its centre cell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Location {
    /// Which tetromino it is.
    #[serde(rename = "type")]
    pub piece: Piece,
    /// Its rotation state.
    pub orientation: Orientation,
    /// The column of its centre, from the left.
    pub x: i8,
    /// The row of its centre, from the floor.
    pub y: i8,
}

/// Figures about a search, from the move-info extension. Other bots may send any JSON for each.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MoveInfo {
    /// The number of positions evaluated.
    pub nodes: Value,
    /// The number of positions evaluated per second.
    pub nps: Value,
    /// The number of pieces searched.
    pub depth: Value,
}

impl ProtocolMove {
    /// Returns the move, unless its centre is off the board.
    pub fn on_board(self) -> Option<Move> {
        let Location { x, y, .. } = self.location;
        ((0..COLUMNS as i8).contains(&x) && (0..ROWS as i8).contains(&y)).then(|| self.into())
    }
}

/// Returns that many of a board's rows, from the floor up.
pub(super) fn rows_of(board: &Board, count: usize) -> Vec<Row> {
    let row = |y| board.columns().map(|column| (column >> y & 1 == 1).then_some('G'));
    (0..count).map(row).collect()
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

impl From<&Position> for Versus {
    fn from(position: &Position) -> Self {
        Self {
            rules: position.set,
            incoming: position.incoming.clone(),
            streak: position.streak.difficult,
            garbage_rows: position.garbage_rows,
        }
    }
}

impl From<&Position> for Start {
    fn from(position: &Position) -> Self {
        Self {
            hold: position.hold,
            queue: [&[position.piece], &position.next[..]].concat(),
            combo: position.streak.clears,
            back_to_back: position.streak.difficult > 0,
            board: rows_of(&position.board, ROWS),
            randomizer: position.bag.map(|bag| Randomizer::SevenBag { bag_state: bag.into() }),
        }
    }
}
