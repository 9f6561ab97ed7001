//! The course of a round at a glance, for the viewer's scrubber, steps and graph.

use asobiba_core::{Frame, Highlight};
use serde::Serialize;
use ts_rs::TS;

/// Times are counts of frames run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Outline {
    pub marks: Vec<Mark>,
    /// When a piece has just been placed.
    pub pieces: Vec<Frame>,
    /// When a link is about to go.
    pub links: Vec<Frame>,
    /// By seat: the time, the score and the tray, whenever either has changed.
    pub graphs: Vec<Vec<(Frame, u32, u32)>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Mark {
    pub frame: Frame,
    pub seat: usize,
    pub kind: MarkKind,
    /// Links, or pieces of garbage.
    pub size: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum MarkKind {
    Chain,
    Garbage,
}

/// Add to it in order of time.
impl Outline {
    pub(crate) fn new(seats: usize) -> Self {
        Self { graphs: vec![Vec::new(); seats], ..Self::default() }
    }

    pub(crate) fn piece(&mut self, frame: Frame) {
        self.pieces.extend((self.pieces.last() != Some(&frame)).then_some(frame));
    }

    pub(crate) fn highlight(&mut self, frame: Frame, seat: usize, highlight: Highlight) {
        let link = match highlight {
            Highlight::Link(link) => link,
            Highlight::Garbage(size) => {
                return self.marks.push(Mark { frame, seat, kind: MarkKind::Garbage, size });
            }
        };
        self.links.extend((self.links.last() != Some(&frame)).then_some(frame));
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
