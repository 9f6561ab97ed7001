//! Tests the engines' strength on fixed seeds. Searches have a fixed size, so every machine gets the
//! same results.

mod party;
mod puyo;
mod signatures;
mod stacker;
mod support;
mod training;
