//! Whole online rounds of Puyo over a simulated network.

mod faults;
mod network;
mod play;
