//! The command line, run as a person or a program runs it.

mod pasted;
mod pentomino;
mod puyo;
mod rig;
mod sevens;
mod stacker;
