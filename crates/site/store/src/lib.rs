//! Accounts, records, matches and ratings, in SQLite or PostgreSQL from one set of queries.

mod accounts;
mod admin;
mod backup;
mod blocks;
mod bots;
mod connection;
mod dailies;
mod database;
mod entries;
mod error;
mod events;
mod figures;
mod generated_names;
mod guests;
mod leases;
mod listing;
mod locks;
mod matches;
mod migrations;
mod name;
mod new_record;
mod opponents;
mod outages;
mod packing;
mod presence;
mod profiles;
mod ratings;
mod records;
mod renaming;
mod reports;
mod retention;
mod runs;
mod saves;
mod secrets;
mod sessions;
mod trials;
mod workers;

pub use accounts::VerifiedUser;
pub use admin::{Actor, Change};
pub use backup::Contents;
pub use blocks::MAX_BLOCKS;
pub use bots::{BOT_TOKEN_PREFIX, MAX_BOTS};
pub use dailies::{daily_trial, day_of};
pub use database::{Location, SQLITE_FILE, Store};
pub use error::{Error, Result};
pub use events::{EVENT_CODE_LENGTH, EventWrite, StoredEntrant, StoredEvent};
pub use leases::{Lease, NodeId};
pub use listing::{Cursor, Filter, Scope};
pub use matches::{PlayedRound, PlayedSeat};
pub use name::{MAX_NAME_LENGTH, Name, normalise};
pub use new_record::NewRecord;
pub use outages::Outages;
pub use presence::PRESENCE_INTERVAL;
pub use ratings::UNRATED;
pub use records::{Quota, Saved, StoredRecord};
pub use reports::Encounter;
pub use runs::Judged;
pub use saves::MAX_SAVES_BYTES;
pub use secrets::{ROOM_CODE_LENGTH, is_same_code, new_id, random_code, random_seed};
pub use sessions::{SESSION_DAYS, SessionOwner, session_key};
pub use workers::WorkQueue;

/// Returns the current time in milliseconds since 1970.
pub fn now() -> i64 {
    jiff::Timestamp::now().as_millisecond()
}

/// Returns the time at which a record says that it ended, in milliseconds since 1970.
pub fn date_of(record: &asobiba_games::Opened) -> Option<i64> {
    Some(record.date.as_ref()?.parse::<jiff::Timestamp>().ok()?.as_millisecond())
}

const DAY: i64 = 24 * 60 * 60 * 1000;
