//! Challenges, and who can be challenged.

use crate::{Rating, RoomOptions};

shapes! {
    pub struct OnlinePlayers {
        /// By name, with an entry for each game that a bot is online for.
        pub bots: Vec<OnlineBot>,
        /// The names of up to 100 other registered players. Only someone with a session is told them.
        pub people: Vec<String>,
        /// Their toys, in the same order.
        pub avatars: Vec<u8>,
    }

    pub struct OnlineBot {
        pub name: String,
        pub game: String,
        /// On the ladder.
        pub rating: Option<Rating>,
        pub is_on_ladder: bool,
        /// It is in a room, and comes to a challenge afterwards.
        pub is_busy: bool,
    }

    pub struct NewChallenge {
        /// That of a registered player or a bot.
        pub name: String,
        pub game: String,
        #[serde(default)]
        #[ts(as = "Option<RoomOptions>", optional)]
        pub options: RoomOptions,
    }

    pub struct Challenges {
        pub challenges: Vec<Challenge>,
    }

    /// Opening its room's socket accepts it.
    pub struct Challenge {
        /// That of its room.
        pub code: String,
        pub game: String,
        /// The challenger's name.
        pub from: String,
    }

    #[derive(Copy, Eq)]
    pub enum ChallengeStatus {
        /// The challenged player has a seat, and has not come yet.
        Pending,
        Declined,
        /// No answer came in five minutes.
        Expired,
    }
}
