//! The clock and the garbage of a side whose round takes up another in its middle.

use serde::{Deserialize, Serialize};

use crate::{Attack, AttackStep, Frame, GarbageQueue, Schedule};

/// Of a starting position's pieces, and of its waiting attacks, only so many count.
pub const MAX_QUEUE: usize = 1000;
const MAX_WAITING: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Midgame {
    /// Frames that had been played, for the rules that tighten with time.
    pub elapsed: Frame,
    /// Frames until its first piece.
    pub busy: u16,
    /// The sum of what waits for the other side.
    pub sent: u16,
    /// Attacks on their way, the oldest first: how much, after which frame it can fall, and where.
    pub waiting: Vec<(u16, u16, u8)>,
}

impl Midgame {
    pub fn garbage_queue<P: Copy>(&self, pattern: impl Fn(u8) -> P) -> GarbageQueue<P> {
        let (mut garbage_queue, mut total) = (GarbageQueue::default(), 0);
        for &(amount, due, column) in self.waiting.iter().take(MAX_WAITING) {
            total += u32::from(amount);
            let schedule =
                Schedule { steps: vec![AttackStep { frame: 0, total }], due: due.into() };
            garbage_queue.receive(Attack { schedule, pattern: pattern(column) });
        }
        garbage_queue.offset(self.sent.into());
        garbage_queue
    }

    /// Makes two sides agree on what each has sent.
    pub fn face(&mut self, other: &mut Self) {
        let owed =
            |side: &Self| side.waiting.iter().fold(0_u16, |sum, one| sum.saturating_add(one.0));
        (self.sent, other.sent) = (owed(other), owed(self));
    }
}
