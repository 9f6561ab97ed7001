//! Builds the site and the packages, and runs the programs that tests need.
//!
//! The binary's build script, `./x` and tests all use it.

mod install;
pub mod nats;
mod package;
pub mod postgres;
mod process;
pub mod site;
pub mod tasks;
mod wasm;
