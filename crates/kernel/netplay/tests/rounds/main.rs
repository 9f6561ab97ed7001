//! Whole online rounds over a simulated network.

mod faults;
mod network;
mod play;
mod stacker;
