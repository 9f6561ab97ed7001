//! A frame's keys and what happens between them, in order of time.

use asobiba_core::KeyChange;

use super::{Phase, Player, Run};
use crate::{
    Event, GameMode, Key, Rotation, Spin,
    timing::{DROP_GUARD, FRAME, MILLISECOND, Ticks, ticks_a_row},
};

/// Far more than fingers can owe.
const MAX_PUT_OFF: usize = 256;

#[derive(Clone, Copy)]
enum Happening {
    Spawn,
    Repeat(i8),
    Fall,
    Lock,
}

impl Player {
    pub(super) fn play(
        &mut self,
        keys: &[KeyChange<Key>],
        start: Ticks,
        length: Ticks,
        run: &mut Run,
    ) {
        self.put_off.extend(keys);
        while let Some(&KeyChange { key, down, ms }) = self.put_off.front() {
            self.pass_until(start + (Ticks::from(ms) * MILLISECOND).min(FRAME), run);
            let would_lock = key == Key::HardDrop && down && self.falling().is_some();
            if would_lock && run.has_locked && self.now >= self.guarded_until {
                break;
            }
            self.put_off.pop_front();
            if self.keyboard.change(key, down, self.now, &self.handling) {
                self.press(key, run);
            }
        }
        self.put_off.truncate(MAX_PUT_OFF);
        self.put_off.iter_mut().for_each(|change| change.ms = 0);
        self.pass_until(start + length, run);
    }

    fn pass_until(&mut self, end: Ticks, run: &mut Run) {
        let end = end.max(self.now);
        while let Some((at, happening)) = self.next_happening(run).filter(|&(at, _)| at <= end) {
            self.pass(at);
            match happening {
                Happening::Spawn if run.waits => self.is_waiting = true,
                Happening::Spawn => self.begin_turn(run.events),
                Happening::Repeat(direction) => {
                    self.shift(direction, self.handling.arr == 0, run.events);
                    self.keyboard.has_repeated(self.now, &self.handling);
                }
                Happening::Fall => self.fall(),
                Happening::Lock => {
                    self.guarded_until =
                        self.now + DROP_GUARD * Ticks::from(self.handling.drop_guard);
                    self.lock(None, run);
                }
            }
        }
        self.pass(end);
    }

    fn pass(&mut self, until: Ticks) {
        if let Phase::Falling(falling) = &mut self.phase {
            falling.pass(until - self.now);
        }
        if !self.is_over() {
            self.now = until;
        }
    }

    fn next_happening(&self, run: &Run) -> Option<(Ticks, Happening)> {
        let falling = match &self.phase {
            Phase::Entry { until, .. } if !self.is_waiting => {
                return Some((self.now.max(*until), Happening::Spawn));
            }
            Phase::Falling(falling) => falling,
            _ => return None,
        };
        // A direction that is held against a wall stays charged, and acts once the way is free.
        let is_free = |dx| falling.pose.shifted(self.matrix.board(), dx, 0).is_some();
        let repeat = self.keyboard.repeat().filter(|&(direction, _)| is_free(direction));
        let repeat = repeat.map(|(direction, at)| (self.now.max(at), Happening::Repeat(direction)));
        let own = if falling.is_grounded { Happening::Lock } else { Happening::Fall };
        let own = falling.time_left(self.ticks_a_row()).map(|left| (self.now + left, own));
        let own = own.filter(|_| !(falling.is_grounded && run.has_locked));
        repeat.into_iter().chain(own).min_by_key(|&(at, _)| at)
    }

    /// `None` where the piece hangs.
    fn ticks_a_row(&self) -> Option<Ticks> {
        let natural = ticks_a_row(self.level());
        match self.keyboard.is_down(Key::SoftDrop) {
            true if self.handling.instant_soft_drop => Some(0),
            true => Some(natural / Ticks::from(self.handling.soft_drop.max(1))),
            false => (self.mode != GameMode::Practice { gravity: false }).then_some(natural),
        }
    }

    fn press(&mut self, key: Key, run: &mut Run) {
        let is_over = self.is_over();
        self.stats.keys += u32::from(!is_over);
        let Phase::Falling(falling) = &mut self.phase else { return };
        if key.direction().is_some() || key.turn().is_some() {
            falling.presses = falling.presses.map(|presses| presses + 1);
        }
        match (key, key.direction(), key.turn()) {
            (_, Some(direction), _) => self.shift(direction, false, run.events),
            (.., Some(turn)) => self.turn(turn, run.events),
            // At once, so that a tap shorter than a row's time counts.
            (Key::SoftDrop, ..) => self.fall(),
            (Key::HardDrop, ..) if self.now >= self.guarded_until => {
                let board = self.matrix.board();
                let rows = falling.fall(falling.pose.dropped(board), board);
                self.add_points(2 * u32::from(rows));
                self.lock(Some(rows), run);
            }
            (Key::Hold, ..) => {
                if let Some(incoming) = self.supply.swap(falling.pose.piece) {
                    run.events.push(Event::Held);
                    self.spawn(incoming, run.events);
                }
            }
            _ => {}
        }
    }

    fn shift(&mut self, direction: i8, to_the_wall: bool, events: &mut Vec<Event>) {
        let (Phase::Falling(falling), board) = (&mut self.phase, self.matrix.board()) else {
            return;
        };
        if let Some(beside) = falling.pose.shifted(board, direction, 0) {
            falling
                .shift(if to_the_wall { beside.slid(board, direction, 0) } else { beside }, board);
            events.push(Event::Moved);
        }
    }

    fn turn(&mut self, turn: Rotation, events: &mut Vec<Event>) {
        let (Phase::Falling(falling), board) = (&mut self.phase, self.matrix.board()) else {
            return;
        };
        let rotated = falling.pose.rotated(board, self.rules.kicks, turn);
        if let Some(rotated) = rotated.filter(|_| self.rules.allows(turn)) {
            falling.turn(rotated, board);
            events.push(Event::Turned { is_spin: rotated.spin != Spin::None });
            self.keyboard.cut(self.now, &self.handling);
        }
    }

    fn fall(&mut self) {
        let (Phase::Falling(falling), board) = (&mut self.phase, self.matrix.board()) else {
            return;
        };
        let Some(below) = falling.pose.shifted(board, 0, -1) else { return };
        falling.fall(below, board);
        if self.keyboard.is_down(Key::SoftDrop) {
            falling.presses = None;
            self.add_points(1);
        }
    }
}
