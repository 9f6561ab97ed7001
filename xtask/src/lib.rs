//! Builds the site. Shared by the binary's build script and by `./x`.

pub mod process;
pub mod site;
mod wasm;
