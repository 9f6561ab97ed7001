//! What is wrong with a fumen, and where.

use asobiba_core::Foreign;
use serde::Serialize;
use ts_rs::TS;

use super::{MAX_BYTES, MAX_PAGES};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum FumenError {
    #[error("this is no fumen: it has no v115@, m115@, d115@ or v110@")]
    NoMarker,
    /// The text has the marker of a version that is not read.
    #[error("this is an old fumen, of v105 or earlier: only v110 and v115 are read")]
    OldFumen,
    #[error("{what}")]
    Foreign { what: Foreign },
    #[error("a fumen has at most {MAX_PAGES} pages and {} MiB", MAX_BYTES >> 20)]
    TooLong,
    /// Both count from 1, the characters from the one after the `@`.
    #[error("page {page}, at character {character} after the @: {cause}")]
    Damaged { page: usize, character: usize, cause: Cause },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Cause {
    #[error("the data is cut off")]
    CutOff,
    #[error("this character is not part of the notation")]
    Character,
    #[error("the field runs past its last cell")]
    Overrun,
    #[error("a cell has no valid colour")]
    Colour,
    #[error("the piece is outside the field")]
    Piece,
}
