//! Matches. Each round carries its match's id and the score after it, so rounds may be stored late,
//! twice or in any order. The last round also writes the match's row.

mod progress;
mod read;
mod write;

pub use self::progress::{PlayedRound, PlayedSeat};
pub(crate) use write::{add_round, check, id_of_upload, keep_names_off};
