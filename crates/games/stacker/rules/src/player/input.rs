//! Runs a frame's key changes, and the repeats, falls and locks between them, in order of time.

use asobiba_core::KeyChange;

use super::{FrameContext, Phase, Player};
use crate::{
    Event, GameMode, Key, Rotation, Spin,
    timing::{DROP_GUARD, FRAME, MILLISECOND, Ticks, ticks_per_row},
};

/// This bounds memory, and is far more than a person can press ahead.
const MAX_DEFERRED_KEYS: usize = 256;

/// A step that happens when its time comes, without a key press.
#[derive(Clone, Copy)]
enum TimedStep {
    Spawn,
    Repeat(i8),
    Fall,
    Lock,
}

impl Player {
    pub(super) fn process_keys(
        &mut self,
        keys: &[KeyChange<Key>],
        start: Ticks,
        length: Ticks,
        context: &mut FrameContext,
    ) {
        self.deferred_keys.extend(keys);
        while let Some(&KeyChange { key, down, ms }) = self.deferred_keys.front() {
            self.advance_to(start + (Ticks::from(ms) * MILLISECOND).min(FRAME), context);
            let would_lock = key == Key::HardDrop && down && self.active().is_some();
            if would_lock && context.has_locked && self.now >= self.drop_guard_until {
                break;
            }
            self.deferred_keys.pop_front();
            if self.keyboard.change(key, down, self.now, &self.handling) {
                self.press(key, context);
            }
        }
        self.deferred_keys.truncate(MAX_DEFERRED_KEYS);
        self.deferred_keys.iter_mut().for_each(|change| change.ms = 0);
        self.advance_to(start + length, context);
    }

    fn advance_to(&mut self, end: Ticks, context: &mut FrameContext) {
        let end = end.max(self.now);
        while let Some((at, step)) = self.next_timed_step(context).filter(|&(at, _)| at <= end) {
            self.advance_clock(at);
            match step {
                TimedStep::Spawn if context.waits => self.is_waiting = true,
                TimedStep::Spawn => self.begin_turn(context.events),
                TimedStep::Repeat(direction) => {
                    self.shift(direction, self.handling.arr == 0, context.events);
                    self.keyboard.schedule_repeat(self.now, &self.handling);
                }
                TimedStep::Fall => self.fall(),
                TimedStep::Lock => {
                    self.drop_guard_until =
                        self.now + DROP_GUARD * Ticks::from(self.handling.drop_guard);
                    self.lock(None, context);
                }
            }
        }
        self.advance_clock(end);
    }

    fn advance_clock(&mut self, until: Ticks) {
        if let Phase::Falling(active) = &mut self.phase
            && !(active.is_grounded && self.waits_for_drop)
        {
            active.advance_clock(until - self.now);
        }
        if !self.is_over() {
            self.now = until;
        }
    }

    fn next_timed_step(&self, context: &FrameContext) -> Option<(Ticks, TimedStep)> {
        let active = match &self.phase {
            Phase::Entry { until, .. } if !self.is_waiting => {
                return Some((self.now.max(*until), TimedStep::Spawn));
            }
            Phase::Falling(active) => active,
            _ => return None,
        };
        // A direction that is held against a wall stays charged, and acts once the way is free.
        let is_free = |dx| active.pose.shifted(self.matrix.board(), dx, 0).is_some();
        let repeat = self.keyboard.repeat().filter(|&(direction, _)| is_free(direction));
        let repeat = repeat.map(|(direction, at)| (self.now.max(at), TimedStep::Repeat(direction)));
        let step = if active.is_grounded { TimedStep::Lock } else { TimedStep::Fall };
        let fall_or_lock =
            active.time_left(self.ticks_per_row()).map(|left| (self.now + left, step));
        let rests = active.is_grounded && (context.has_locked || self.waits_for_drop);
        let fall_or_lock = fall_or_lock.filter(|_| !rests);
        repeat.into_iter().chain(fall_or_lock).min_by_key(|&(at, _)| at)
    }

    /// Returns the time in which the piece falls one row, or `None` if there is no gravity.
    fn ticks_per_row(&self) -> Option<Ticks> {
        let natural = ticks_per_row(self.level());
        match self.keyboard.is_down(Key::SoftDrop) {
            true if self.handling.instant_soft_drop => Some(0),
            true => Some(natural / Ticks::from(self.handling.soft_drop.max(1))),
            false => (self.mode != GameMode::Practice { gravity: false }).then_some(natural),
        }
    }

    fn press(&mut self, key: Key, context: &mut FrameContext) {
        let is_over = self.is_over();
        self.stats.keys += u32::from(!is_over);
        let Phase::Falling(active) = &mut self.phase else { return };
        if key.direction().is_some() || key.rotation().is_some() {
            active.presses += 1;
        }
        match (key, key.direction(), key.rotation()) {
            (_, Some(direction), _) => self.shift(direction, false, context.events),
            (.., Some(rotation)) => self.rotate(rotation, context.events),
            // The first row falls at once, so that even a very short tap moves the piece.
            (Key::SoftDrop, ..) => self.fall(),
            (Key::HardDrop, ..) if self.now >= self.drop_guard_until => {
                let board = self.matrix.board();
                let rows = active.fall(active.pose.dropped(board), board);
                self.add_points(2 * u32::from(rows));
                self.lock(Some(rows), context);
            }
            (Key::Hold, ..) => {
                if let Some(incoming) = self.queue.swap(active.pose.piece) {
                    context.events.push(Event::Held);
                    self.spawn(incoming, context.events);
                }
            }
            _ => {}
        }
    }

    fn shift(&mut self, direction: i8, to_the_wall: bool, events: &mut Vec<Event>) {
        let (Phase::Falling(active), board) = (&mut self.phase, self.matrix.board()) else {
            return;
        };
        if let Some(beside) = active.pose.shifted(board, direction, 0) {
            active
                .shift(if to_the_wall { beside.slid(board, direction, 0) } else { beside }, board);
            events.push(Event::Moved);
        }
    }

    fn rotate(&mut self, rotation: Rotation, events: &mut Vec<Event>) {
        let (Phase::Falling(active), board) = (&mut self.phase, self.matrix.board()) else {
            return;
        };
        let rotated = active.pose.rotated(board, self.rules.movement(), rotation);
        if let Some(rotated) = rotated.filter(|_| self.rules.allows(rotation)) {
            active.rotate(rotated, board);
            events.push(Event::Turned { is_spin: rotated.spin != Spin::None });
            self.keyboard.cut_das(self.now, &self.handling);
        }
    }

    fn fall(&mut self) {
        let (Phase::Falling(active), board) = (&mut self.phase, self.matrix.board()) else {
            return;
        };
        let Some(below) = active.pose.shifted(board, 0, -1) else { return };
        active.fall(below, board);
        if self.keyboard.is_down(Key::SoftDrop) {
            self.add_points(1);
        }
    }
}
