//! Errors in a fumen's text.

use asobiba_core::Foreign;
use serde::Serialize;
use ts_rs::TS;

use super::{MAX_BYTES, MAX_PAGES};

/// The reason why a text cannot be read as a fumen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum FumenError {
    /// The text has no version marker such as `v115@`.
    #[error("this is no fumen: it has no v115@, m115@, d115@ or v110@")]
    NoMarker,
    /// The text has the marker of a version that is not read.
    #[error("this is an old fumen, of v105 or earlier: only v110 and v115 are read")]
    OldFumen,
    /// The text is recognisably something else, such as an image or an archive.
    #[error("{what}")]
    Foreign {
        /// What the text seems to be.
        what: Foreign,
    },
    /// The text or the number of pages is over the limit.
    #[error("a fumen has at most {MAX_PAGES} pages and {} MiB", MAX_BYTES >> 20)]
    TooLong,
    /// The data after the marker is invalid.
    #[error("page {page}, at character {character} after the @: {cause}")]
    Damaged {
        /// The damaged page, counted from 1.
        page: usize,
        /// The position of the damage, where 1 is the character after the `@`.
        character: usize,
        /// What is wrong there.
        cause: Cause,
    },
}

/// What is wrong with a damaged fumen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Cause {
    /// The data ends in the middle of a page.
    #[error("the data is cut off")]
    CutOff,
    /// A character is not a base-64 digit.
    #[error("this character is not part of the notation")]
    Character,
    /// A run of cells goes past the end of the field.
    #[error("the field runs past its last cell")]
    Overrun,
    /// A cell's number stands for no colour.
    #[error("a cell has no valid colour")]
    Colour,
    /// The page's piece lies outside the field.
    #[error("the piece is outside the field")]
    Piece,
}
