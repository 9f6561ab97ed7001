//! Every test runs on SQLite and on a real PostgreSQL.

mod accounts;
mod admin;
mod bots;
mod dailies;
mod matches;
mod privacy;
mod races;
mod records;
mod saves;
mod slow;
mod support;
mod trials;
