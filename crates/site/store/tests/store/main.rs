//! Every test runs on SQLite and on a real PostgreSQL.

mod accounts;
mod dailies;
#[path = "slow.rs"]
mod outages;
mod privacy;
mod races;
mod records;
#[path = "support.rs"]
mod rig;
mod trials;
