//! Where pieces come from: a chosen queue first, then the round's feed; and the hold.

use std::collections::VecDeque;

use asobiba_core::MAX_QUEUE;
use serde::{Deserialize, Serialize};

use crate::{Bag, PREVIEWS, Piece, Position};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Supply {
    chosen: VecDeque<Piece>,
    fed: VecDeque<Piece>,
    /// How many of the fed pieces have been taken, and what that leaves in their bag.
    pub(super) taken: u32,
    bag: Bag,
    pub(super) hold: Option<Piece>,
    pub(super) can_hold: bool,
    /// It takes nothing from the feed.
    pub(super) has_finite_queue: bool,
}

impl Supply {
    pub(super) fn new(start: &Position, has_finite_queue: bool) -> Self {
        Self {
            chosen: start.queue.iter().take(MAX_QUEUE).copied().collect(),
            fed: VecDeque::new(),
            taken: 0,
            bag: Bag::default(),
            hold: start.hold,
            can_hold: true,
            has_finite_queue,
        }
    }

    pub(super) fn feed(&mut self, piece: Piece) {
        self.fed.extend((!self.has_finite_queue).then_some(piece));
    }

    pub(super) fn take(&mut self) -> Option<Piece> {
        self.chosen.pop_front().or_else(|| {
            if self.has_finite_queue {
                return self.hold.take();
            }
            let piece = self.fed.pop_front()?;
            (self.taken, self.bag) = (self.taken + 1, self.bag.after(piece));
            Some(piece)
        })
    }

    /// The piece that comes in for this one, if a hold is allowed.
    pub(super) fn swap(&mut self, piece: Piece) -> Option<Piece> {
        if !self.can_hold {
            return None;
        }
        let incoming = self.hold.or_else(|| self.take())?;
        (self.hold, self.can_hold) = (Some(piece), false);
        Some(incoming)
    }

    pub(super) fn previews(&self) -> Vec<Piece> {
        self.chosen.iter().chain(&self.fed).take(PREVIEWS).copied().collect()
    }

    pub(super) fn bag_after_previews(&self) -> Bag {
        let shown = self.fed.iter().take(PREVIEWS.saturating_sub(self.chosen.len()));
        shown.fold(self.bag, |bag, &piece| bag.after(piece))
    }
}
