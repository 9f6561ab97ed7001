//! Players. Times are milliseconds since 1970, in UTC.

use crate::{Language, SiteSettings};

/// How many toys there are to choose from.
pub const AVATARS: u8 = 12;

shapes! {
    pub struct User {
        pub id: i64,
        /// A guest's may be empty, and need not be unique.
        pub name: String,
        pub is_guest: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub is_bot: bool,
        /// The toy that stands for them, from 0 to 11.
        #[serde(default)]
        pub avatar: u8,
    }

    pub struct Me {
        pub user: Option<User>,
        pub can_register: bool,
        /// If this client was a guest before it logged in: how many of that guest's rounds the server
        /// has. `POST /me/guest` takes them over.
        pub guest_rounds: Option<i64>,
        pub is_admin: bool,
        /// An admin chose this guest's name, and `POST /guests` leaves it alone.
        pub is_name_fixed: bool,
        /// Whom this client's session belongs to, if they are banned. `user` is then null.
        pub banned: Option<User>,
        /// The site is invite-only, and this client lacks the invitation. `site` then has only the name.
        pub needs_invitation: bool,
        pub site: SiteSettings,
        /// The address at which other devices reach the site. It is told only to a client that asks at
        /// a loopback address, and is null if the server listens on no other.
        pub network_url: Option<String>,
    }

    pub struct GuestName {
        #[serde(default)]
        pub name: String,
        /// That of the name which replaces it on a site with generated names only.
        #[serde(default)]
        pub language: Language,
    }

    pub struct AvatarChoice {
        /// From 0 to 11.
        pub avatar: u8,
    }

    pub struct Credentials {
        pub name: String,
        pub password: String,
    }

    pub struct Registration {
        pub name: String,
        pub password: String,
        /// Leaves the guest's history with the guest.
        #[serde(default)]
        pub starts_afresh: bool,
    }

    pub struct Confirmation {
        /// A guest has none.
        #[serde(default)]
        pub password: String,
    }

    pub struct PasswordChange {
        pub password: String,
        pub new_password: String,
    }

    pub struct PasswordReset {
        pub name: String,
        pub recovery_code: String,
        pub new_password: String,
    }

    pub struct Recovery {
        pub user: User,
        /// Shown only now. It works once.
        pub recovery_code: String,
    }

    /// Glicko-2.
    #[derive(Copy)]
    pub struct Rating {
        pub value: i64,
        pub deviation: i64,
        /// Too few recent matches for the value to say much.
        pub is_provisional: bool,
    }

    pub struct Profile {
        pub name: String,
        pub registered_at: i64,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub is_bot: bool,
        pub avatar: u8,
        /// The player who made this bot. One that the host made has none.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub owner: Option<String>,
        pub games: Vec<GameProfile>,
        pub dailies: Vec<DailyProfile>,
    }

    /// The ranked solves of one game's daily puzzles.
    pub struct DailyProfile {
        pub game: String,
        pub solved: i64,
        pub best_millis: i64,
        pub mean_millis: i64,
    }

    pub struct GameProfile {
        pub game: String,
        /// Online rounds.
        pub wins: i64,
        pub losses: i64,
        /// Links, or clears in a row, in online rounds and ranked runs.
        pub best_chain: i64,
        pub rated_matches: i64,
        pub rating: Option<Rating>,
        /// After each of the latest thousand rated matches, oldest first.
        pub history: Vec<RatingPoint>,
        pub bests: Vec<TrialBest>,
    }

    pub struct RatingPoint {
        pub at: i64,
        pub value: i64,
    }

    pub struct TrialBest {
        pub trial: String,
        /// Points, or a race's milliseconds.
        pub value: i64,
        pub record: String,
    }

    pub struct Leaderboard {
        /// The best hundred, best first.
        pub entries: Vec<LeaderboardEntry>,
    }

    pub struct LeaderboardEntry {
        pub name: String,
        /// A rating, points, or a race's milliseconds.
        pub value: i64,
        pub is_provisional: bool,
        pub at: i64,
        /// A score's record.
        pub record: Option<String>,
    }
}
