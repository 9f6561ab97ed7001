//! Stored rounds. Times are milliseconds since 1970, in UTC.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use crate::RoundOfMatch;

/// Any JSON value, kept as text so that a large record is never parsed into a tree.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
#[serde(transparent)]
pub struct Json(pub Box<RawValue>);

impl PartialEq for Json {
    fn eq(&self, other: &Self) -> bool {
        self.0.get() == other.0.get()
    }
}

shapes! {
    #[derive(Copy, Eq)]
    pub enum Source {
        /// Played on this server.
        Online,
        /// Sent by a player.
        Uploaded,
        /// Added by the host.
        Imported,
    }

    pub struct RecordEntry {
        pub id: String,
        pub game: String,
        pub source: Source,
        /// Online: `rated`, `quick`, `room` or `event`. Otherwise what the sender called it, or `kifu`.
        pub mode: String,
        /// When it ended.
        pub played_at: i64,
        pub frames: i64,
        /// None if a team won, or no one did.
        pub winner: Option<usize>,
        /// By seat, from 1. A team shares one. Empty for a solo or unfinished round.
        pub places: Vec<usize>,
        /// The id of its match. That of a private room is told only to the round's players, and that
        /// of an upload only to its sender.
        #[serde(rename = "match")]
        pub match_id: Option<String>,
        pub by_forfeit: bool,
        /// Anyone can find it. An online round that is not listed is still open to whoever has its id.
        pub is_listed: bool,
        /// It is its player's entry on a leaderboard, through which anyone can open it.
        pub is_ranked: bool,
        /// The asker sent it, and so may share or delete it.
        pub is_own: bool,
        /// The asker is named on it, and so may take their name off.
        pub has_own_name: bool,
        pub seats: Vec<RecordSeat>,
    }

    pub struct RecordSeat {
        /// Empty for someone anonymous.
        pub name: String,
        /// The name is that of a registered player.
        pub has_profile: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub is_bot: bool,
        /// The toy of the user who played, unless they are anonymous.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub avatar: Option<u8>,
        /// The asker played it.
        pub is_own: bool,
        pub cpu: Option<u8>,
        /// Only in a record whose game is `party`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub game: Option<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub team: Option<u8>,
        pub score: i64,
        pub best_chain: i64,
        /// The game's own figures, such as `piecesPerSecond`.
        pub figures: BTreeMap<String, f64>,
    }

    pub struct Progress {
        /// The asker's latest 20,000 rounds, latest first.
        pub rounds: Vec<ProgressRound>,
    }

    pub struct ProgressRound {
        /// That of the asker's seat, so never `party`.
        pub game: String,
        pub mode: String,
        pub played_at: i64,
        /// Those of the asker's seat.
        #[ts(type = "Record<string, number>")]
        #[schema(value_type = BTreeMap<String, f64>)]
        pub figures: Json,
    }

    pub struct RecordPage {
        /// Latest first.
        pub records: Vec<RecordEntry>,
        /// Give this as `before` for the next page.
        pub next: Option<String>,
    }

    pub struct Upload {
        /// A record's JSON.
        #[ts(type = "unknown")]
        #[schema(value_type = Object)]
        pub record: Json,
        /// At most 16 ASCII letters and digits.
        #[serde(default)]
        pub mode: String,
        /// Lists it publicly. A guest can send nothing else.
        #[serde(default)]
        pub share: bool,
        /// The ticket that it was played on, to have it ranked.
        #[serde(default)]
        pub ticket: Option<String>,
        /// For a daily puzzle whose record's clock never stopped: the milliseconds between the solve
        /// and this request. They do not count, and the server's clock need not have been started.
        #[serde(default)]
        pub waited_millis: Option<u32>,
        /// Makes it a round of a match, which only its sender can open.
        #[serde(default, rename = "match")]
        pub round_of_match: Option<RoundOfMatch>,
    }

    pub struct Uploaded {
        pub id: String,
        /// Only with a ticket, or for a daily puzzle.
        pub verdict: Option<Verdict>,
        /// The points, or the milliseconds, with which it counts.
        pub value: Option<i64>,
    }

    #[derive(Copy, Eq)]
    pub enum Verdict {
        /// It is now the player's entry on the leaderboard.
        Best,
        /// It counts, but they have done as well before.
        NotBest,
        /// The ticket is used, expired or someone else's.
        NoTicket,
        /// It is not a whole run under the trial's rules on the ticket's seed.
        NotTheTrial,
        /// It took more or less time than the server's clock allows.
        OffTheClock,
    }

    pub struct DailyClock {
        /// Since the player first opened that day's puzzle.
        pub millis: i64,
        /// Their first solve has arrived.
        pub is_solved: bool,
        /// Their time on that day's leaderboard.
        pub ranked_millis: Option<i64>,
    }

    pub struct NewTicket {
        pub game: String,
        pub trial: String,
    }

    pub struct Ticket {
        pub id: String,
        /// 64 hexadecimal digits.
        pub seed: String,
    }
}
