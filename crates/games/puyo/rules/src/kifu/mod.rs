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

/// About five times what the longest round needs.
pub const MAX_SNAPSHOTS: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kifu {
    pub names: [String; 2],
    pub winner: usize,
    pub snapshots: Vec<Snapshot>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    /// Since the round began.
    pub seconds: u32,
    pub sides: [SideSnapshot; 2],
}

/// One side in a snapshot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "json::SideSnapshot", try_from = "json::SideSnapshot")]
pub struct SideSnapshot {
    /// The hidden row first. Each cell has the chain number with which it is popping, or 0.
    cells: [[(Cell, u8); COLUMNS as usize]; ROWS as usize],
    /// Two pairs, pivot first.
    next: [Cell; 4],
    pub score: u32,
    pub tray: u32,
}

impl Default for SideSnapshot {
    fn default() -> Self {
        Self { cells: [[(Cell::Empty, 0); _]; _], next: [Cell::Empty; 4], score: 0, tray: 0 }
    }
}

impl SideSnapshot {
    /// The chain number of what is popping, or 0.
    pub fn link(&self) -> u8 {
        self.cells().map(|(_, _, link)| link).max().unwrap_or(0)
    }

    pub fn garbage(&self) -> u32 {
        self.cells().filter(|&(_, cell, _)| cell == Cell::Garbage).count() as u32
    }

    /// From the floor up.
    fn cells(&self) -> impl Iterator<Item = (Spot, Cell, u8)> {
        (0..).zip(self.cells.iter().rev()).flat_map(|(row, cells)| {
            (0..).zip(cells).map(move |(column, &(cell, link))| (Spot { column, row }, cell, link))
        })
    }

    fn cell_mut(&mut self, Spot { column, row }: Spot) -> Option<&mut (Cell, u8)> {
        self.cells.iter_mut().rev().nth(row.into())?.get_mut(usize::from(column))
    }
}

/// When each snapshot comes on. A kifu counts whole seconds, so those of one second share it evenly. Each gets a frame of its
/// own, whatever the file says.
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
