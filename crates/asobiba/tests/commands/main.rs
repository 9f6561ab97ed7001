//! The command line, run as a person or a program runs it.

mod encodings;
mod party;
mod pasted;
mod pentomino;
mod puyo;
mod sevens;
mod stacker;
mod support;
