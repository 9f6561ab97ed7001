//! Every test runs on SQLite and on a real PostgreSQL.

mod accounts;
mod records;
mod rig;
mod trials;
