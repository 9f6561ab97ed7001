//! The messages of a Sevens table. Each is JSON, in a binary frame of the room's socket.

use serde_json::Value;

shapes! {
    /// A binary message from a Sevens room.
    #[serde(tag = "type")]
    pub enum TableMessage {
        /// The whole state, after each move and each change of who is present.
        Table {
            /// The game's number in its room.
            round: u32,
            /// The number of the next move.
            number: usize,
            /// What the receiver may see, as in a request to a Sevens bot.
            #[ts(type = "unknown")]
            #[schema(value_type = Object)]
            view: Value,
            /// The time until a stand-in moves, if it is the turn of a person who is present.
            #[serde(rename = "msLeft")]
            ms_left: Option<u64>,
            /// The people's seats that a CPU plays for now.
            #[serde(rename = "standIns")]
            stand_ins: Vec<usize>,
        },
        /// The receiver's move was not played.
        Refused { reason: MoveRefusal, detail: String },
    }

    /// A binary message to a Sevens room.
    #[serde(tag = "type")]
    pub enum TableRequest {
        /// `round` and `number` are those of the table that it answers.
        Move {
            round: u32,
            number: usize,
            /// Such as `S6`, `pass` or `joker:S6`.
            r#move: String,
        },
        /// Takes the seat back from its stand-in.
        Back,
    }

    #[derive(Copy, Eq)]
    pub enum MoveRefusal {
        /// That turn's move has been made already.
        Doubled,
        /// That turn is over.
        Stale,
        /// That turn is still to come.
        Early,
        /// It is against the rules, out of reach or out of turn.
        Illegal,
    }
}
