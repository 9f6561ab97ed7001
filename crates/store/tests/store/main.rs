//! Every test runs on SQLite and on a real PostgreSQL.

mod accounts;
mod dailies;
mod records;
mod rig;
mod trials;
