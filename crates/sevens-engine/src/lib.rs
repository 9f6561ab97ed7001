//! Players of Sevens. Each is given only a seat's `View`.

mod baseline;

pub use baseline::Baseline;
