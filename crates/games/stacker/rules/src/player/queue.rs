//! The next queue and the hold. A starting position's pieces come first, and then those that the
//! round deals.

use std::collections::VecDeque;

use asobiba_core::MAX_QUEUE;
use serde::{Deserialize, Serialize};

use crate::{Bag, PREVIEWS, Piece, Position};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct PieceQueue {
    preset: VecDeque<Piece>,
    dealt: VecDeque<Piece>,
    /// The number of dealt pieces that have been taken.
    pub(super) taken: u32,
    /// What those have left in their bag.
    bag: Bag,
    pub(super) hold: Option<Piece>,
    pub(super) can_hold: bool,
    /// Whether dealt pieces are ignored, so that the queue runs out.
    pub(super) has_finite_queue: bool,
}

impl PieceQueue {
    pub(super) fn new(start: &Position, has_finite_queue: bool) -> Self {
        Self {
            preset: start.queue.iter().take(MAX_QUEUE).copied().collect(),
            dealt: VecDeque::new(),
            taken: 0,
            bag: Bag::default(),
            hold: start.hold,
            can_hold: true,
            has_finite_queue,
        }
    }

    pub(super) fn feed(&mut self, piece: Piece) {
        if !self.has_finite_queue {
            self.dealt.push_back(piece);
        }
    }

    pub(super) fn take(&mut self) -> Option<Piece> {
        self.preset.pop_front().or_else(|| {
            if self.has_finite_queue {
                return self.hold.take();
            }
            let piece = self.dealt.pop_front()?;
            self.taken += 1;
            self.bag = self.bag.after(piece);
            Some(piece)
        })
    }

    /// Holds `piece` and returns the one that replaces it, or returns `None` if a hold is not
    /// possible.
    pub(super) fn swap(&mut self, piece: Piece) -> Option<Piece> {
        if !self.can_hold {
            return None;
        }
        let incoming = self.hold.or_else(|| self.take())?;
        self.hold = Some(piece);
        self.can_hold = false;
        Some(incoming)
    }

    pub(super) fn previews(&self) -> Vec<Piece> {
        self.preset.iter().chain(&self.dealt).take(PREVIEWS).copied().collect()
    }

    pub(super) fn bag_after_previews(&self) -> Bag {
        let shown = self.dealt.iter().take(PREVIEWS.saturating_sub(self.preset.len()));
        shown.fold(self.bag, |bag, &piece| bag.after(piece))
    }
}
