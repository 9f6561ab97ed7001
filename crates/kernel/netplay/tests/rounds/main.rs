//! Whole online rounds over a simulated network.

mod faults;
mod network;
mod party;
mod play;
mod released;
mod stacker;
