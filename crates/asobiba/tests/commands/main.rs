//! The command line, run as a person or a program runs it.

mod pentomino;
mod puyo;
mod rig;
mod sevens;
mod stacker;
