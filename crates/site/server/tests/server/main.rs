//! The server over real sockets, on a real SQLite file.

mod access;
mod accounts;
mod dailies;
mod records;
#[path = "support.rs"]
mod rig;
mod rooms;
mod tables;
