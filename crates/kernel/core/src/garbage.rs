//! Garbage between two sides.
//!
//! Each side keeps one counter that only grows, its total: the garbage that it has generated plus
//! the garbage that has fallen on it. The garbage that is pending for a side is the difference
//! between the two totals, so crossing attacks cancel in whatever order they arrive.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::Frame;

/// One rise of the sender's total, such as one link of a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AttackStep {
    /// The frame at whose end the total rises.
    pub frame: Frame,
    /// The sender's total from then on.
    pub total: u32,
}

/// The timing of a whole attack, which is known as soon as the piece that starts it locks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schedule {
    /// The steps, in order of time.
    pub steps: Vec<AttackStep>,
    /// The frame in which the attack ends. Its garbage can fall from the next one.
    pub due: Frame,
}

/// An attack as its receiver gets it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(
    from = "WrittenAttack<P>",
    into = "WrittenAttack<P>",
    bound(serialize = "P: Clone + Serialize")
)]
pub struct Attack<P> {
    /// How much garbage it sends, and when.
    pub schedule: Schedule,
    /// Where the garbage goes. The host draws it, since only the host has the seed.
    pub pattern: P,
    /// The receiver's total from which it counts. In a crowd, the rest of the receiver's running
    /// chain is already on its way to someone else, and so offsets none of this.
    pub above: u32,
}

/// An [`Attack`] as it is written. An `above` other than 0 is a last step, in a frame that never
/// comes, so a duel's messages have no trace of it.
#[derive(Serialize, Deserialize)]
struct WrittenAttack<P> {
    schedule: Schedule,
    pattern: P,
}

impl<P> From<Attack<P>> for WrittenAttack<P> {
    fn from(Attack { mut schedule, pattern, above }: Attack<P>) -> Self {
        schedule
            .steps
            .extend((above > 0).then_some(AttackStep { frame: Frame::MAX, total: above }));
        Self { schedule, pattern }
    }
}

impl<P> From<WrittenAttack<P>> for Attack<P> {
    fn from(WrittenAttack { mut schedule, pattern }: WrittenAttack<P>) -> Self {
        let above = schedule.steps.pop_if(|step| step.frame == Frame::MAX);
        Self { schedule, pattern, above: above.map_or(0, |step| step.total) }
    }
}

impl<P> Attack<P> {
    /// Returns an attack as its sender makes it.
    pub fn new(schedule: Schedule, pattern: P) -> Self {
        Self { schedule, pattern, above: 0 }
    }

    /// Returns the same attack with another kind of pattern.
    pub fn map_pattern<Q>(self, convert: impl FnOnce(P) -> Q) -> Attack<Q> {
        Attack { schedule: self.schedule, pattern: convert(self.pattern), above: self.above }
    }

    fn total(&self) -> u32 {
        self.schedule.steps.last().map_or(0, |step| step.total)
    }
}

/// One side's total, and the attacks that are pending for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound(serialize = "P: Clone + Serialize"))]
pub struct GarbageQueue<P> {
    total: u32,
    /// The opponent's attacks that have not fully fallen or been cancelled, oldest first.
    attacks: VecDeque<Attack<P>>,
}

impl<P> Default for GarbageQueue<P> {
    fn default() -> Self {
        Self { total: 0, attacks: VecDeque::new() }
    }
}

impl<P: Copy> GarbageQueue<P> {
    /// Returns the garbage that this side has generated, plus that which has fallen on it.
    pub fn total(&self) -> u32 {
        self.total
    }

    /// Queues an attack from the opponent.
    pub fn receive(&mut self, attack: Attack<P>) {
        self.attacks.push_back(attack);
    }

    /// Raises this side's total, which cancels that much pending garbage.
    pub fn offset(&mut self, amount: u32) {
        self.total += amount;
        self.attacks.retain(|attack| attack.total() > self.total);
    }

    /// Returns the garbage that is shown as waiting during `frame`, which includes that of a
    /// running chain.
    pub fn tray(&self, frame: Frame) -> u32 {
        let shown = |(floor, attack): (u32, &Attack<P>)| {
            let last = attack.schedule.steps.iter().rfind(|step| step.frame < frame);
            last.map_or(0, |step| step.total.saturating_sub(floor))
        };
        self.floors().map(shown).sum()
    }

    /// Returns the opponent's total at the end of their last attack that finished before `frame`,
    /// or 0 if none of those attacks is still pending.
    pub fn settled(&self, frame: Frame) -> u32 {
        let finished = self.attacks.iter().take_while(|attack| attack.schedule.due < frame);
        finished.last().map_or(0, Attack::total)
    }

    /// Takes up to `cap` garbage out of what is [`settled`](Self::settled). Returns how much falls,
    /// and the pattern of the attack to which the last of it belongs.
    pub fn take(&mut self, settled: u32, cap: u32) -> Option<(u32, P)> {
        let amount = settled.checked_sub(self.total).filter(|&pending| pending > 0)?.min(cap);
        let pattern = self.attacks.iter().find(|a| a.total() >= self.total + amount)?.pattern;
        self.offset(amount);
        Some((amount, pattern))
    }

    /// Takes up to `cap` garbage out of the oldest attack, if that can fall in `frame`.
    pub fn take_oldest(&mut self, frame: Frame, cap: u32) -> Option<(u32, P)> {
        let (pending, _) = self.debts().next().filter(|&(_, due)| due < frame && cap > 0)?;
        self.take(self.total + pending, cap)
    }

    /// Returns each attack's pending garbage and the frame in which it is due, oldest first.
    pub fn debts(&self) -> impl Iterator<Item = (u32, Frame)> {
        self.floors().filter_map(|(floor, attack)| {
            let pending = attack.total().checked_sub(floor).filter(|&pending| pending > 0)?;
            Some((pending, attack.schedule.due))
        })
    }

    /// Returns the garbage that will be pending once every announced attack has run, and the frame
    /// in which the last of it is due.
    pub fn forecast(&self) -> Option<(u32, Frame)> {
        let pending = self.debts().map(|(pending, _)| pending).sum();
        let due = self.attacks.iter().map(|attack| attack.schedule.due).max()?;
        (pending > 0).then_some((pending, due))
    }

    /// Returns each attack, with the total above which it is still pending.
    fn floors(&self) -> impl Iterator<Item = (u32, &Attack<P>)> {
        let mut reached = self.total;
        self.attacks.iter().map(move |attack| {
            let floor = reached.max(attack.above);
            reached = floor.max(attack.total());
            (floor, attack)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn attack(steps: &[(Frame, u32)], due: Frame, pattern: char) -> Attack<char> {
        let steps = steps.iter().map(|&(frame, total)| AttackStep { frame, total }).collect();
        Attack::new(Schedule { steps, due }, pattern)
    }

    #[test]
    fn a_running_chain_fills_the_tray_link_by_link_but_cannot_fall() {
        let mut queue = GarbageQueue::default();
        queue.receive(attack(&[(10, 1), (50, 6)], 90, 'a'));
        assert_eq!([10, 11, 51].map(|frame| queue.tray(frame)), [0, 1, 6]);
        assert_eq!(queue.forecast(), Some((6, 90)));
        assert_eq!(queue.take(queue.settled(90), 30), None);
        assert_eq!(queue.take(queue.settled(91), 30), Some((6, 'a')));
        assert_eq!((queue.tray(92), queue.forecast()), (0, None));
    }

    #[test]
    fn crossing_attacks_cancel_in_either_order() {
        let mut early = GarbageQueue::default();
        early.offset(4);
        early.receive(attack(&[(10, 9)], 20, 'a'));
        let mut late = GarbageQueue::default();
        late.receive(attack(&[(10, 9)], 20, 'a'));
        late.offset(4);
        assert_eq!((early.tray(30), late.tray(30)), (5, 5));
        late.offset(7);
        assert_eq!(late.take(late.settled(30), 30), None);
    }

    #[test]
    fn attacks_are_consumed_oldest_first_up_to_the_cap() {
        let mut queue = GarbageQueue::default();
        queue.receive(attack(&[(10, 33)], 20, 'a'));
        queue.receive(attack(&[(30, 37)], 40, 'b'));
        assert_eq!(queue.take(queue.settled(50), 30), Some((30, 'a')));
        assert_eq!(queue.take(queue.settled(50), 30), Some((7, 'b')));
    }
}
