//! From one pair to the next: lock, chain, garbage, death check, spawn.

use asobiba_core::{AttackStep, Frame, FrameGame, Schedule};

use super::{Phase, Player};
use crate::{
    ALL_CLEAR_GARBAGE, Event, Fall, MAX_GARBAGE_DROP, ROWS, RuleSet, Spot, Stats,
    steering::Steering, timing,
};

impl Player {
    pub(super) fn lock(&mut self, Steering { pair, pose, .. }: &Steering) {
        let mut falls = Vec::new();
        let resting = self.field.place(*pair, pose.placement());
        for (cell, row) in resting.into_iter().zip([pose.row, pose.other_row()]) {
            match cell.spots().next() {
                Some(to) => falls.push(Fall::new(to, row as u8 - to.row, self.frame)),
                None => self.row_14 |= 1 << pose.column,
            }
        }
        self.stats.pairs += 1;
        self.phase = Phase::Settling { links: 0, until: self.end_of_bounce(&falls), falls };
    }

    fn end_of_bounce(&self, falls: &[Fall]) -> Frame {
        falls.iter().map(|fall| fall.lands).max().unwrap_or(self.frame) + timing::BOUNCE
    }

    /// Runs the chain that a lock has started on a copy, so that the whole attack is announced at
    /// once.
    pub(super) fn announce_chain(&mut self) -> Option<Schedule> {
        self.field.connections(self.rules.set).popping()?;
        let mut future = self.clone();
        let mut steps = Vec::new();
        let mut total = self.garbage_queue.total();
        while let Phase::Settling { until, .. } | Phase::Popping { until, .. } = future.phase {
            let bursts = matches!(future.phase, Phase::Popping { .. });
            future.frame = until;
            future.leave_phase_if_due(&mut Vec::new());
            if bursts && future.garbage_queue.total() > total {
                total = future.garbage_queue.total();
                steps.push(AttackStep { frame: until, total });
            }
        }
        self.announced = AttackStep { frame: future.frame, total };
        (!steps.is_empty()).then_some(Schedule { steps, due: future.frame })
    }

    pub(super) fn report_landings(&self, events: &mut Vec<Event>) {
        match &self.phase {
            Phase::Settling { falls, .. } if falls.iter().any(|fall| fall.lands == self.frame) => {
                events.push(Event::Landed);
            }
            Phase::Garbage { amount, falls, .. }
                if falls.iter().map(|fall| fall.lands).min() == Some(self.frame) =>
            {
                events.push(Event::GarbageLanded { amount: *amount });
            }
            _ => {}
        }
    }

    pub(super) fn leave_phase_if_due(&mut self, events: &mut Vec<Event>) {
        self.phase = match self.phase {
            Phase::Settling { links, until, .. } if until <= self.frame => {
                self.settle(links, events)
            }
            Phase::Popping { link, until } if until <= self.frame => self.burst(link, events),
            Phase::Garbage { until, .. } if until <= self.frame => Phase::Ready,
            _ => return,
        };
    }

    pub(super) fn begin_turn_if_due(&mut self, events: &mut Vec<Event>) {
        self.phase = match self.phase {
            Phase::Between => self.drop_garbage().unwrap_or_else(|| self.spawn(events)),
            Phase::Ready => self.spawn(events),
            _ => return,
        };
    }

    /// Starts the next link, or ends the turn.
    fn settle(&mut self, links: u8, events: &mut Vec<Event>) -> Phase {
        if self.field.connections(self.rules.set).popping().is_some() {
            return Phase::Popping { link: links + 1, until: self.frame + timing::BURST };
        }
        if self.field.is_empty() {
            self.all_clear = self.rules.set.earns_all_clear(&self.field);
            self.stats.all_clears += 1;
            events.push(Event::AllClear);
        }
        Phase::Between
    }

    fn burst(&mut self, number: u8, events: &mut Vec<Event>) -> Phase {
        let Some(link) = self.field.link(self.rules.set, number) else {
            return self.settle(number, events);
        };
        let garbage = self.convert_to_garbage(link.points());
        let offset = garbage.min(self.tray());
        self.garbage_queue.offset(garbage);
        self.score += link.points();
        self.stats +=
            Stats { best_chain: number, puyos_popped: link.puyos, garbage, ..Stats::default() };
        events.push(Event::Burst {
            link: number,
            cells: link.cleared.spots().map(|spot| (spot, self.field.get(spot).letter())).collect(),
            points: link.points(),
            offset,
            sent: garbage - offset,
        });

        let starts = self.frame + timing::FALL_AFTER_BURST;
        let falls: Vec<_> = self
            .field
            .falls_after(link.cleared)
            .map(|(to, rows)| Fall::new(to, rows, starts))
            .collect();
        self.field.pop(&link);
        let longest = falls.iter().map(|fall| fall.rows).max().unwrap_or(0);
        let until = self.frame + timing::link(longest) - timing::BURST;
        Phase::Settling { links: number, falls, until }
    }

    fn convert_to_garbage(&mut self, points: u32) -> u32 {
        let (points, rate) = (points + self.carry, self.rate());
        self.carry = points % rate;
        points / rate + if std::mem::take(&mut self.all_clear) { ALL_CLEAR_GARBAGE } else { 0 }
    }

    fn drop_garbage(&mut self) -> Option<Phase> {
        let mut settled = self.garbage_queue.settled(self.frame);
        if self.rules.set == RuleSet::Classic {
            std::mem::swap(&mut settled, &mut self.settled_before);
        }
        let (amount, order) = self.garbage_queue.take(settled, MAX_GARBAGE_DROP)?;
        let heights = self.field.heights();
        let filled = self.field.drop_garbage(self.rules.set, amount, order);
        let from_above =
            |to: Spot| Fall::new(to, ROWS - heights[usize::from(to.column)], self.frame);
        let falls: Vec<_> = filled.spots().map(from_above).collect();
        Some(Phase::Garbage { amount, until: self.end_of_bounce(&falls), falls })
    }

    fn spawn(&mut self, events: &mut Vec<Event>) -> Phase {
        if self.pairs_left() == Some(0) {
            return Phase::Finished;
        }
        if self.field.is_topped_out() {
            events.push(Event::Lost);
            return Phase::Lost;
        }
        let Some(pair) = self.queue.pop_front() else { return Phase::Ready };
        self.spawned += 1;
        Phase::Steering(Steering::new(pair))
    }
}
