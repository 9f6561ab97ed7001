//! The binary as an operator runs it, with real databases, a real bus and real faults.

#![cfg(target_os = "linux")]

mod backups;
mod clients;
mod databases;
mod files;
mod memory;
mod nodes;
mod operations;
mod outages;
mod rig;
