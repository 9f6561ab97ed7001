//! Matches, which are made of stored rounds. Times are milliseconds since 1970, in UTC.

use crate::{RecordEntry, Source};

shapes! {
    /// What decides a match.
    #[derive(Copy, Default, Eq)]
    pub enum Scoring {
        /// The first to `goal` wins.
        #[default]
        Wins,
        /// The most points after `goal` rounds.
        Points,
    }

    /// One seat's score in its match, after a round.
    #[derive(Copy, Eq)]
    pub struct MatchScore {
        /// Its seat in the room, by which it is known from round to round.
        pub seat: u8,
        pub wins: u32,
        pub points: u32,
    }

    /// What a round says about the match that it is part of.
    pub struct RoundOfMatch {
        /// In an upload, up to 64 bytes that the sender gives each round of the match. The match
        /// gets another id on the server.
        pub id: String,
        pub scoring: Scoring,
        pub goal: Option<u32>,
        pub ends_match: bool,
        /// By the round's seats.
        pub scores: Vec<MatchScore>,
    }

    pub struct MatchEntry {
        pub id: String,
        /// That of its latest round.
        pub game: String,
        pub source: Source,
        pub mode: String,
        /// When its latest round ended.
        pub played_at: i64,
        /// Of all its rounds together.
        pub frames: i64,
        pub round_count: usize,
        pub scoring: Scoring,
        /// It is not known for a match that was put together from an older version's rounds.
        pub goal: Option<u32>,
        /// Its last round is stored. Otherwise it is still running, or was never finished.
        pub is_over: bool,
        /// It ended because one of two players left.
        pub by_forfeit: bool,
        /// All who played a round of it, in the order in which they first did.
        pub players: Vec<MatchPlayer>,
    }

    pub struct MatchPlayer {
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
        /// It is the asker.
        pub is_own: bool,
        pub cpu: Option<u8>,
        /// The game and the team of their latest round.
        pub game: String,
        pub team: Option<u8>,
        /// Both include any that were kept from the match before.
        pub wins: u32,
        pub points: u32,
        /// From 1, after the latest round. Someone who left before that round has none.
        pub place: Option<usize>,
        pub rating_change: Option<i64>,
    }

    pub struct Match {
        pub entry: MatchEntry,
        /// Oldest first.
        pub rounds: Vec<MatchRound>,
    }

    pub struct MatchRound {
        pub record: RecordEntry,
        /// For each of the record's seats, its index among the match's `players`.
        pub players: Vec<usize>,
    }

    pub struct MatchPage {
        /// Latest first.
        pub rows: Vec<MatchRow>,
        /// Give this as `before` for the next page.
        pub next: Option<String>,
    }

    /// A match, or a record that is in none.
    pub struct MatchRow {
        /// The latest of its rounds that the search finds.
        pub record: RecordEntry,
        #[serde(rename = "match")]
        pub entry: Option<MatchEntry>,
    }

    pub struct Opponents {
        /// Up to 50, the most often met first.
        pub opponents: Vec<Opponent>,
    }

    /// How often a player has placed above (`won`) and below (`lost`) another person, online.
    pub struct Opponent {
        pub name: String,
        pub has_profile: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub is_bot: bool,
        pub matches_won: i64,
        pub matches_lost: i64,
        pub rounds_won: i64,
        pub rounds_lost: i64,
    }
}
