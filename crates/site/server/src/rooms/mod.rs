//! All that happens over sockets: quick match and rooms.
//!
//! Each room is a task that owns its state and never waits for a socket or the database. Each socket
//! is a task too, joined to its room by bounded queues, and by a link if the room is another node's.

mod archive;
#[path = "room/clients.rs"]
mod audience;
#[path = "node_status.rs"]
mod census;
mod directory;
mod lobby;
mod matchmaker;
#[path = "spec.rs"]
mod options;
#[path = "matchmaker/pairing.rs"]
mod queue;
mod relay;
mod room;
mod socket;
#[path = "archive/spool.rs"]
mod spool;
#[path = "room/seating.rs"]
mod table;
#[path = "socket_request.rs"]
mod visit;

pub(crate) use lobby::Lobby;
pub(crate) use options::{check_options, rules_of};
pub(crate) use relay::serve;
pub(crate) use socket::upgrade;
pub(crate) use table::{Occupant, Plan};
pub(crate) use visit::{Caller, Errand, Visit};
