//! Kifu: a round as a sequence of positions, in the text format of an older Puyo server.

mod json;
mod read;
mod snapshots;
mod view;
mod write;

use asobiba_core::{FRAMES_PER_SECOND, Frame, SOLO_LIMIT};
use serde::{Deserialize, Serialize};

pub use read::{KifuCause, KifuError};
pub use snapshots::snapshots;

use crate::{COLUMNS, Cell, ROWS, Spot};

/// The most snapshots that a kifu may have: about five times what the longest round needs.
pub const MAX_SNAPSHOTS: usize = 20_000;

/// A round as a sequence of positions. It parses from and displays as the text format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kifu {
    /// The players' names, by seat.
    pub names: [String; 2],
    /// The winner's seat.
    pub winner: usize,
    /// The positions, in order.
    pub snapshots: Vec<Snapshot>,
}

/// Both sides at one moment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    /// Whole seconds since the round began.
    pub seconds: u32,
    /// The sides, by seat.
    pub sides: [SideSnapshot; 2],
}

/// One side in a snapshot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "json::SideSnapshot", try_from = "json::SideSnapshot")]
pub struct SideSnapshot {
    /// The rows, the hidden one first. Each cell has the number of the link that pops it, or 0.
    cells: [[(Cell, u8); COLUMNS as usize]; ROWS as usize],
    /// Two pairs, pivot first.
    next: [Cell; 4],
    /// The points so far.
    pub score: u32,
    /// The incoming garbage that the tray shows.
    pub tray: u32,
}

impl Default for SideSnapshot {
    fn default() -> Self {
        Self { cells: [[(Cell::Empty, 0); _]; _], next: [Cell::Empty; 4], score: 0, tray: 0 }
    }
}

impl SideSnapshot {
    /// Returns the number of the link that is popping, or 0.
    pub fn link(&self) -> u8 {
        self.cells().map(|(_, _, link)| link).max().unwrap_or(0)
    }

    /// Returns how many garbage puyos are on the field.
    pub fn garbage(&self) -> u32 {
        self.cells().filter(|&(_, cell, _)| cell == Cell::Garbage).count() as u32
    }

    /// Iterates over the cells from the floor up, each with its link number.
    fn cells(&self) -> impl Iterator<Item = (Spot, Cell, u8)> {
        (0..).zip(self.cells.iter().rev()).flat_map(|(row, cells)| {
            (0..).zip(cells).map(move |(column, &(cell, link))| (Spot { column, row }, cell, link))
        })
    }

    fn cell_mut(&mut self, Spot { column, row }: Spot) -> Option<&mut (Cell, u8)> {
        self.cells.iter_mut().rev().nth(row.into())?.get_mut(usize::from(column))
    }
}

/// Returns the frame in which each snapshot appears. A kifu counts whole seconds, so the snapshots
/// of one second are spread evenly over it. The frames always increase, whatever the file says.
pub fn times(snapshots: &[Snapshot]) -> Vec<Frame> {
    let mut times: Vec<Frame> = Vec::new();
    for second in snapshots.chunk_by(|a, b| a.seconds == b.seconds) {
        let start = second[0].seconds.saturating_mul(FRAMES_PER_SECOND).min(SOLO_LIMIT);
        for index in 0..second.len() as Frame {
            let time = start + index * FRAMES_PER_SECOND / second.len() as Frame;
            times.push(time.max(times.last().map_or(0, |last| last + 1)));
        }
    }
    times
}
