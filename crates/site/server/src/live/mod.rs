//! All that happens over sockets: quick match and rooms.
//!
//! Each room is a task that owns its state and never waits for a socket or the database. Each socket
//! is a task too, joined to its room by bounded queues, and by a link if the room is another node's.

mod archive;
mod audience;
mod census;
mod directory;
mod lobby;
mod matchmaker;
mod options;
mod queue;
mod relay;
mod room;
mod socket;
mod spool;
mod table;
mod visit;

pub(crate) use lobby::Lobby;
pub(crate) use options::{check_options, rules_of};
pub(crate) use relay::serve;
pub(crate) use socket::upgrade;
pub(crate) use table::{Occupant, Plan};
pub(crate) use visit::{Caller, Errand, Visit};
