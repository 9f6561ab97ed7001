//! The server over real sockets, on a real SQLite file.

mod access;
mod accounts;
mod admin;
mod architecture;
mod bots;
mod challenges;
mod dailies;
mod events;
mod gathering;
mod matches;
mod parties;
mod records;
mod room_choices;
mod rooms;
mod saves;
mod site;
mod support;
mod tables;
