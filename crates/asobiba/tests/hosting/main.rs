//! The binary as an operator runs it, with real databases, a real bus and real faults.

#![cfg(target_os = "linux")]

mod admin;
mod backups;
mod bridge;
mod clients;
mod files;
mod operations;
mod slow;
mod support;
