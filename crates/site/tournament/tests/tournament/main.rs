//! Whole events, with results drawn from a seed.

mod corrections;
mod formats;
mod interruptions;
mod support;
