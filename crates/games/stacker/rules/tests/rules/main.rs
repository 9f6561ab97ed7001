//! The rules in time, tested through keys and views.

mod courses;
mod garbage;
mod handling;
mod locking;
mod rig;
mod scoring;
mod turns;
