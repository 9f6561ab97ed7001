//! Garbage between two fields.
//!
//! Each side keeps one growing counter, `paid`: the garbage that it has generated plus the garbage
//! that has fallen on it. What a side owes is the difference between the two counters, so crossing
//! attacks cancel in whatever order they arrive.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::Frame;

/// The sender's counter stands at `paid` from the end of `frame`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AttackStep {
    pub frame: Frame,
    pub total: u32,
}

/// The whole course of an attack, known as soon as the piece that starts it locks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schedule {
    pub steps: Vec<AttackStep>,
    /// The frame in which the attack ends. Its garbage can fall from the next one.
    pub due: Frame,
}

/// An attack as its receiver learns of it. The host draws the pattern, since it holds the seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attack<P> {
    pub schedule: Schedule,
    pub pattern: P,
}

impl<P> Attack<P> {
    fn total(&self) -> u32 {
        self.schedule.steps.last().map_or(0, |step| step.total)
    }
}

/// One side's account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GarbageQueue<P> {
    total: u32,
    /// The opponent's attacks that are not yet paid off, oldest first.
    attacks: VecDeque<Attack<P>>,
}

impl<P> Default for GarbageQueue<P> {
    fn default() -> Self {
        Self { total: 0, attacks: VecDeque::new() }
    }
}

impl<P: Copy> GarbageQueue<P> {
    pub fn total(&self) -> u32 {
        self.total
    }

    pub fn receive(&mut self, attack: Attack<P>) {
        self.attacks.push_back(attack);
    }

    /// Counts garbage that this side has generated, or that has fallen on it.
    pub fn offset(&mut self, amount: u32) {
        self.total += amount;
        self.attacks.retain(|attack| attack.total() > self.total);
    }

    /// The garbage shown as waiting during `frame`, that of a running chain included.
    pub fn tray(&self, frame: Frame) -> u32 {
        let steps = self.attacks.iter().flat_map(|attack| &attack.schedule.steps);
        let theirs = steps.take_while(|step| step.frame < frame).last();
        theirs.map_or(0, |step| step.total.saturating_sub(self.total))
    }

    /// The opponent's counter at the end of their last attack that finished before `frame`, or 0
    /// if that is all paid off.
    pub fn settled(&self, frame: Frame) -> u32 {
        let finished = self.attacks.iter().take_while(|attack| attack.schedule.due < frame);
        finished.last().map_or(0, Attack::total)
    }

    /// Pays for up to `cap` garbage of what is `settled`. Returns how much falls, and the pattern
    /// of the attack that owns the last of it.
    pub fn take(&mut self, settled: u32, cap: u32) -> Option<(u32, P)> {
        let amount = settled.checked_sub(self.total).filter(|&owed| owed > 0)?.min(cap);
        let pattern = self.attacks.iter().find(|a| a.total() >= self.total + amount)?.pattern;
        self.offset(amount);
        Some((amount, pattern))
    }

    /// Pays for up to `cap` garbage of the oldest attack, if that can fall in `frame`.
    pub fn take_oldest(&mut self, frame: Frame, cap: u32) -> Option<(u32, P)> {
        let (owed, _) = self.debts().next().filter(|&(_, due)| due < frame && cap > 0)?;
        self.take(self.total + owed, cap)
    }

    /// What is still owed to each attack and when that one is due, the oldest first.
    pub fn debts(&self) -> impl Iterator<Item = (u32, Frame)> {
        let mut total = self.total;
        self.attacks.iter().filter_map(move |attack| {
            let owed = attack.total().checked_sub(total).filter(|&owed| owed > 0)?;
            total += owed;
            Some((owed, attack.schedule.due))
        })
    }

    /// All that is owed once every announced attack has run, and when the last of it is due.
    pub fn forecast(&self) -> Option<(u32, Frame)> {
        let last = self.attacks.back().filter(|attack| attack.total() > self.total)?;
        Some((last.total() - self.total, last.schedule.due))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn attack(steps: &[(Frame, u32)], due: Frame, pattern: char) -> Attack<char> {
        let steps = steps.iter().map(|&(frame, total)| AttackStep { frame, total }).collect();
        Attack { schedule: Schedule { steps, due }, pattern }
    }

    #[test]
    fn a_running_chain_fills_the_tray_link_by_link_but_cannot_fall() {
        let mut garbage_queue = GarbageQueue::default();
        garbage_queue.receive(attack(&[(10, 1), (50, 6)], 90, 'a'));
        assert_eq!([10, 11, 51].map(|frame| garbage_queue.tray(frame)), [0, 1, 6]);
        assert_eq!(garbage_queue.forecast(), Some((6, 90)));
        assert_eq!(garbage_queue.take(garbage_queue.settled(90), 30), None);
        assert_eq!(garbage_queue.take(garbage_queue.settled(91), 30), Some((6, 'a')));
        assert_eq!((garbage_queue.tray(92), garbage_queue.forecast()), (0, None));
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
        let mut garbage_queue = GarbageQueue::default();
        garbage_queue.receive(attack(&[(10, 33)], 20, 'a'));
        garbage_queue.receive(attack(&[(30, 37)], 40, 'b'));
        assert_eq!(garbage_queue.take(garbage_queue.settled(50), 30), Some((30, 'a')));
        assert_eq!(garbage_queue.take(garbage_queue.settled(50), 30), Some((7, 'b')));
    }
}
