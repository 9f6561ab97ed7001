//! The rules in time, tested through keys and views.

mod garbage;
mod handling;
mod locking;
mod modes;
mod rig;
mod scoring;
mod turns;
