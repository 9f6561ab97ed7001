//! Why a stacker move was worse than another, in a player's words.

use serde::Serialize;
use ts_rs::TS;

/// Why a move was worse than another. The `error` attributes give the English wording.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Reason {
    #[error("tops out")]
    TopsOut,
    /// No move with the pieces in sight survives after it.
    #[error("leaves no way out")]
    Doomed,
    #[error("misses a perfect clear")]
    MissesPerfectClear,
    #[error("misses a T-spin of {}", counted(*.lines, "line"))]
    MissesSpin { lines: u8 },
    #[error("misses a clear of four lines")]
    MissesQuad,
    #[error("covers the T-slot")]
    CoversSlot,
    #[error("buries {}", counted(*.holes, "empty cell"))]
    MakesHoles { holes: u32 },
    #[error("lets in {} of garbage that you could cancel", counted(*.lines, "line"))]
    TakesGarbage { lines: u32 },
    #[error("blocks the well")]
    BlocksWell,
    #[error("breaks your back-to-back")]
    BreaksBackToBack,
    #[error("misses the chance to build a T-slot")]
    MissesSlot,
    #[error("spends the T without a spin")]
    WastesT,
    #[error("leaves {} uncleared", counted(*.lines, "line"))]
    MissesLines { lines: u8 },
    #[error("stacks {} higher", counted(*.rows, "row"))]
    StacksHigher { rows: u32 },
    #[error("leaves no good place for the next pieces")]
    Roughens,
    #[error("sends {} less with the pieces in sight", counted(*.lines, "line"))]
    SendsLess { lines: u32 },
}

/// Writes a number with its noun, in the singular or the plural.
fn counted(count: impl Into<u32>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}
