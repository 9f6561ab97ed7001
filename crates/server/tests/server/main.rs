//! The server over real sockets, on a real SQLite file.

mod accounts;
mod records;
mod rig;
mod rooms;
mod tables;
