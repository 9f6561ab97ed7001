//! Why a move of Sevens was worse than another, in a player's words.

use serde::Serialize;
use ts_rs::TS;

/// Why a move was worse than another. The `error` attributes give the English wording.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Reason {
    #[error("puts you out of the game")]
    GoesOut,
    #[error("finishes on the joker, which is a foul")]
    Fouls,
    #[error("frees {theirs} of their cards and {} of yours", only(*.own))]
    FreesTheirs { theirs: usize, own: usize },
    #[error("spends a pass while you have a good card, and leaves you {left}")]
    WastesPass { left: u8 },
    #[error("keeps {own} of your own cards waiting")]
    KeepsOwnShut { own: usize },
    #[error("spends the joker where it does little")]
    SpendsJoker,
    #[error("keeps the joker when it is needed")]
    KeepsJoker,
    #[error("gives up a card that could wait, with {left} to pass")]
    SavesPass { left: u8 },
    #[error("plays your cards in a worse order")]
    WrongOrder,
}

fn only(count: usize) -> String {
    if count == 0 { "none".into() } else { format!("only {count}") }
}
