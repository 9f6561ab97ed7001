//! The browser binding. Values cross as JSON, typed on the other side by `examples/export_types.rs`.

mod driver;
mod puyo;

pub use driver::Scene;
pub use puyo::PuyoMatch;
