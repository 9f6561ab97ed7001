//! Tests the real-time rules by pressing keys and reading views.

mod garbage;
mod handling;
mod league;
mod locking;
mod modes;
mod scoring;
mod support;
mod turns;
