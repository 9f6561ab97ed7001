//! The binary as an operator runs it, with real databases, a real bus and real faults.

#![cfg(target_os = "linux")]

mod backups;
mod clients;
#[path = "slow/databases.rs"]
mod databases;
mod files;
#[path = "slow/memory.rs"]
mod memory;
#[path = "slow/nodes.rs"]
mod nodes;
mod operations;
#[path = "slow/outages.rs"]
mod outages;
#[path = "support.rs"]
mod rig;
