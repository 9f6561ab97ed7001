//! Every test runs on SQLite and on a real PostgreSQL.

mod accounts;
mod dailies;
mod outages;
mod privacy;
mod races;
mod records;
mod rig;
mod trials;
