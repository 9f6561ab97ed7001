//! The rules in time, tested through keys and views.

mod garbage;
mod rig;
mod rounds;
mod steering;
mod turns;
