//! The clock and the garbage of a side whose round starts from the middle of another round.

use serde::{Deserialize, Serialize};

use crate::{Attack, AttackStep, Frame, GarbageQueue, Schedule};

/// The most pieces that are read from a starting position's queue.
pub const MAX_QUEUE: usize = 1000;
/// The most waiting attacks that are read from a starting position.
const MAX_WAITING: usize = 32;

/// What a side carries over from the round that was taken over.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Midgame {
    /// The frames that had been played, for the rules that get harder with time.
    pub elapsed: Frame,
    /// The frames until its first piece.
    pub busy: u16,
    /// The total garbage that is waiting for the other side.
    pub sent: u16,
    /// The incoming attacks, oldest first. Each has its amount, the frame after which it can fall,
    /// and its column.
    pub waiting: Vec<(u16, u16, u8)>,
}

impl Midgame {
    /// Builds the side's queue. `pattern` converts a column to the game's own pattern.
    pub fn garbage_queue<P: Copy>(&self, pattern: impl Fn(u8) -> P) -> GarbageQueue<P> {
        let mut garbage_queue = GarbageQueue::default();
        let mut total = 0;
        for &(amount, due, column) in self.waiting.iter().take(MAX_WAITING) {
            total += u32::from(amount);
            let schedule =
                Schedule { steps: vec![AttackStep { frame: 0, total }], due: due.into() };
            garbage_queue.receive(Attack::new(schedule, pattern(column)));
        }
        garbage_queue.offset(self.sent.into());
        garbage_queue
    }

    /// Sets each side's `sent` to the garbage that is waiting for the other.
    pub fn face(&mut self, other: &mut Self) {
        let waiting_total =
            |side: &Self| side.waiting.iter().fold(0_u16, |sum, one| sum.saturating_add(one.0));
        self.sent = waiting_total(other);
        other.sent = waiting_total(self);
    }
}
