//! Running a site: its settings, its users, reports, blocks and the log. Times are milliseconds since
//! 1970, in UTC.

use crate::{Credentials, User};

shapes! {
    /// What the admins have set.
    #[derive(Default)]
    pub struct SiteSettings {
        /// Empty if the site has no name of its own.
        pub name: String,
        /// Shown on the home page, unless it is empty.
        pub notice: String,
        /// The key that opens an invite-only site.
        pub invitation: Option<String>,
        /// New names must come from `/names`.
        pub has_generated_names: bool,
    }

    /// What is left out stays as it is.
    #[derive(Default)]
    #[serde(default, deny_unknown_fields)]
    #[ts(optional_fields)]
    pub struct SettingsChange {
        /// At most 32 characters.
        pub name: Option<String>,
        /// At most 500 characters.
        pub notice: Option<String>,
        pub is_invite_only: Option<bool>,
        /// Makes a new invitation. The old one stops working, also for those who came in with it.
        pub replaces_invitation: Option<bool>,
        pub has_generated_names: Option<bool>,
    }

    pub struct Invitation {
        /// Case, spaces and hyphens do not matter.
        pub key: String,
    }

    #[derive(Copy, Default, Eq)]
    pub enum Language {
        #[default]
        En,
        Ja,
    }

    pub struct GeneratedName {
        pub name: String,
    }

    /// Names a person by where the asker met them, so that no one can be looked up by id.
    #[serde(tag = "type")]
    pub enum PlayerRef {
        Profile { name: String },
        /// Whoever sits there, or played its last round and has left.
        Room { code: String, seat: usize },
        /// A name that was typed into an upload stands for whoever sent it.
        Record { id: String, seat: usize },
        /// By their number in the event.
        Event { code: String, player: usize },
    }

    pub struct Block {
        /// The block's own, and not a user's.
        pub id: i64,
        /// The name under which they were blocked, or the one that an admin gave them since.
        pub name: String,
        pub at: i64,
    }

    pub struct Blocks {
        /// Latest first.
        pub blocks: Vec<Block>,
        /// How many one player may have.
        pub limit: i64,
    }

    pub struct AdminClaim {
        /// What follows the `#` in the link that the server printed.
        pub secret: String,
        /// Registers this account first. Without it, the asker must be logged in to one.
        #[serde(default)]
        pub register: Option<Credentials>,
    }

    pub struct Claimed {
        pub user: User,
        /// Only for a new account.
        pub recovery_code: Option<String>,
    }

    /// A user as admins see them.
    pub struct ManagedUser {
        pub id: i64,
        pub name: String,
        pub is_guest: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub is_bot: bool,
        pub is_admin: bool,
        pub is_banned: bool,
        /// They are in a room, or have used the server in the last five minutes.
        pub is_online: bool,
        /// The code of the room in which they sit.
        pub room: Option<String>,
        pub created_at: i64,
    }

    pub struct ManagedUsers {
        /// Those online first, and then the newest.
        pub users: Vec<ManagedUser>,
        /// More match than the 200 that are listed.
        pub has_more: bool,
    }

    pub struct UserDetails {
        pub user: ManagedUser,
        /// Their latest 50 entries on leaderboards.
        pub scores: Vec<ManagedScore>,
    }

    pub struct ManagedScore {
        pub game: String,
        pub trial: String,
        /// Points, or a race's milliseconds.
        pub value: i64,
    }

    pub struct NewName {
        pub name: String,
    }

    /// All open reports about one user.
    pub struct Report {
        pub user: ManagedUser,
        /// The name in the latest of them, which may not be the user's name now.
        pub name: String,
        /// The record in which that name was seen.
        pub record: Option<String>,
        /// How many people have reported them.
        pub count: i64,
        pub at: i64,
    }

    pub struct Reports {
        /// About the 100 users who were reported last.
        pub reports: Vec<Report>,
    }

    #[derive(Copy, Eq)]
    pub enum AdminAction {
        Rename,
        Ban,
        Unban,
        ResetPassword,
        AddBot,
        Grant,
        Revoke,
        /// Someone used the link for the first admin.
        Claim,
        DismissReports,
        RemoveRecord,
        RemoveScore,
        /// The detail is its name.
        RemoveEvent,
        CloseRoom,
        Backup,
        SetName,
        SetNotice,
        InviteOnlyOn,
        InviteOnlyOff,
        ReplaceInvitation,
        GeneratedNamesOn,
        GeneratedNamesOff,
    }

    pub struct LogEntry {
        pub id: i64,
        pub at: i64,
        /// The admin's name. It is empty if their account is deleted, and null for the command line.
        pub admin: Option<String>,
        pub action: AdminAction,
        /// The id of the user whom it concerns, unless they are deleted.
        pub user: Option<i64>,
        /// That user's name at the time.
        pub user_name: String,
        /// The new name or text, the record's id, the room's code, or the game and trial.
        pub detail: String,
    }

    pub struct LogPage {
        /// Latest first.
        pub entries: Vec<LogEntry>,
        /// Give this as `before` for the next page.
        pub next: Option<i64>,
    }
}
