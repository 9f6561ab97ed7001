//! All that happens over sockets: quick match and rooms.
//!
//! Each room is a task that owns its state and never waits for a socket or the database. Each socket
//! is a task too, joined to its room by bounded queues.

mod archive;
mod audience;
mod lobby;
mod options;
mod queue;
mod room;
mod socket;
mod table;
mod visit;

pub(crate) use lobby::Lobby;
pub(crate) use options::check_options;
pub(crate) use socket::upgrade;
pub(crate) use table::Occupant;
pub(crate) use visit::{visit_room, wait_in_queue};
