//! Builds the site, and installs what is missing. Shared by the binary's build script, `./x` and tests.

pub mod install;
pub mod nats;
pub mod package;
pub mod postgres;
pub mod process;
pub mod site;
pub mod tasks;
mod wasm;
