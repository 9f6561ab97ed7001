//! An overview of a round, for the viewer's scrubber, steps and graph.

use asobiba_core::{Frame, Highlight};
use serde::Serialize;
use ts_rs::TS;

/// An overview of a round. Its times are counts of frames.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Outline {
    /// The chains and the garbage to mark on the scrubber.
    pub marks: Vec<Mark>,
    /// The times just after a piece was placed.
    pub pieces: Vec<Frame>,
    /// The times just before a link pops.
    pub links: Vec<Frame>,
    /// Each seat's time, score and tray, whenever the score or the tray changed.
    pub graphs: Vec<Vec<(Frame, u32, u32)>>,
}

/// One mark on the scrubber.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Mark {
    /// When it happened.
    pub frame: Frame,
    /// Whose side it happened on.
    pub seat: usize,
    /// What happened.
    pub kind: MarkKind,
    /// The number of links, or the amount of garbage.
    pub size: u32,
}

/// What a [`Mark`] stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum MarkKind {
    /// A chain or a combo began.
    Chain,
    /// Garbage landed.
    Garbage,
}

/// Entries must be added in order of time.
impl Outline {
    pub(crate) fn new(seats: usize) -> Self {
        Self { graphs: vec![Vec::new(); seats], ..Self::default() }
    }

    pub(crate) fn piece(&mut self, frame: Frame) {
        if self.pieces.last() != Some(&frame) {
            self.pieces.push(frame);
        }
    }

    pub(crate) fn highlight(&mut self, frame: Frame, seat: usize, highlight: Highlight) {
        let link = match highlight {
            Highlight::Link(link) => link,
            Highlight::Garbage(size) => {
                return self.marks.push(Mark { frame, seat, kind: MarkKind::Garbage, size });
            }
        };
        if self.links.last() != Some(&frame) {
            self.links.push(frame);
        }
        let mut marks = self.marks.iter_mut();
        match marks.rfind(|mark| (mark.seat, mark.kind) == (seat, MarkKind::Chain)) {
            Some(chain) if link > 1 => chain.size = link,
            _ => self.marks.push(Mark { frame, seat, kind: MarkKind::Chain, size: link }),
        }
    }

    pub(crate) fn sample(&mut self, frame: Frame, seat: usize, score: u32, tray: u32) {
        let graph = &mut self.graphs[seat];
        if graph.last().is_none_or(|last| (last.1, last.2) != (score, tray)) {
            graph.push((frame, score, tray));
        }
    }

    pub(crate) fn best_chain(&self, seat: usize) -> u32 {
        let chains = self.marks.iter().filter(|m| (m.seat, m.kind) == (seat, MarkKind::Chain));
        chains.map(|chain| chain.size).max().unwrap_or(0)
    }
}
