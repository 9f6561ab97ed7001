//! The clock by which runs and daily puzzles are timed.

use std::sync::Arc;

/// Returns the time in milliseconds since 1970.
pub type Clock = Arc<dyn Fn() -> i64 + Send + Sync>;
