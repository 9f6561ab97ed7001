//! Sentences that both the command line and the page show.

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// An error or a reason, with its English wording. The page shows the English as it is and builds
/// the Japanese from the value, so no sentence is written in both Rust and TypeScript.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct WithEnglish<T> {
    /// The error or the reason.
    pub value: T,
    /// What the value's `Display` writes.
    pub english: String,
}

impl<T: Display> From<T> for WithEnglish<T> {
    fn from(value: T) -> Self {
        Self { english: value.to_string(), value }
    }
}
