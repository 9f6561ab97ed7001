//! The server over real sockets, on a real SQLite file.

mod access;
mod accounts;
mod architecture;
mod dailies;
mod records;
mod rooms;
mod saves;
mod site;
mod support;
mod tables;
