//! The beginning and the end of a turn: incoming garbage, the spawn, the lock and its attack.

use asobiba_core::{AttackStep, FRAMES_PER_SECOND, Schedule};

use super::{FrameContext, Phase, Player, active_piece::ActivePiece};
use crate::{
    Cell, Clear, Event, GARBAGE_CAP, GameMode, Key, Lock, Piece, Pose, Row, VISIBLE_ROWS,
    matrix::{garbage_row, text},
    timing::{FRAME, GARBAGE_TRAVEL, Ticks},
};

const DIG_ROWS_SHOWN: usize = 10;
const FIRST_SURVIVAL_ROWS: usize = 6;
const LINES_PER_SPLIT: u32 = 10;

impl Player {
    pub(super) fn begin_turn(&mut self, events: &mut Vec<Event>) {
        let has_cleared = self.streak.clears > 0;
        if !has_cleared && self.stats.pieces > 0 && !self.take_garbage(events) {
            return self.lose(events);
        }
        let Some(mut piece) = self.queue.take() else {
            self.is_waiting = !self.queue.has_finite_queue;
            if self.queue.has_finite_queue {
                self.phase = Phase::Finished;
            }
            return;
        };
        self.turn += 1;
        if self.handling.initial_hold
            && self.keyboard.is_down(Key::Hold)
            && let Some(incoming) = self.queue.swap(piece)
        {
            piece = incoming;
            events.push(Event::Held);
        }
        self.spawn(piece, events);
    }

    pub(super) fn spawn(&mut self, piece: Piece, events: &mut Vec<Event>) {
        let (board, upright) = (self.matrix.board(), Pose::spawn(piece));
        let rotation = self
            .keyboard
            .rotation()
            .filter(|&rotation| self.handling.initial_turn && self.rules.allows(rotation));
        let rotated =
            rotation.and_then(|rotation| upright.rotated(board, self.rules.movement(), rotation));
        let pose = rotated.map_or(upright, |rotated| rotated.pose);
        let may_rise = self.rules.set.table().has_clutch && self.streak.clears > 0;
        let rises = 0..if may_rise { VISIBLE_ROWS as i8 } else { 1 };
        let Some(pose) = rises.into_iter().find_map(|rise| pose.shifted(board, 0, rise)) else {
            return self.lose(events);
        };
        self.phase = Phase::Falling(ActivePiece::new(pose.entered(board), board));
        self.keyboard.cut_das(self.now, &self.handling);
    }

    pub(super) fn lock(&mut self, dropped: Option<u8>, context: &mut FrameContext) {
        let Phase::Falling(active) = &self.phase else { return };
        let (pose, spin, level) = (active.pose, active.spin, self.level());
        let fault = active.is_finesse_fault(self.matrix.board()).then_some(active.presses);
        self.stats.faults += u32::from(fault.is_some());
        self.matrix.paint(pose);
        let full = self.matrix.clear();
        let dug = full.iter().filter(|(_, row)| has_garbage(row)).count() as u32;
        let perfect = self.matrix.board().is_empty();
        let clear = self.streak.lock(
            self.rules.set,
            Lock { lines: full.len() as u8, spin, garbage: dug > 0, perfect },
        );
        self.add_points(clear.points().saturating_mul(level));
        self.stats.count(clear);
        self.stats.dug += dug;
        self.queue.can_hold = true;
        context.has_locked = true;

        let (cancelled, sent) = self.attack(clear, context);
        let rows = full.iter().map(|(y, row)| (*y, text(row))).collect();
        let cells = pose.cells();
        context.events.push(Event::Locked {
            pose,
            cells,
            dropped,
            clear,
            rows,
            cancelled,
            sent,
            fault,
        });

        if self.reaches_goal() {
            self.phase = Phase::Finished;
        } else if pose.y >= VISIBLE_ROWS as i8 && self.rules.set.table().has_lock_out {
            self.lose(context.events);
        } else {
            let frames =
                self.rules.entry_delay + self.rules.clear_delay * u16::from(clear.lines > 0);
            let gaps = full.iter().map(|&(y, _)| y).collect();
            self.phase = Phase::Entry { until: self.now + Ticks::from(frames) * FRAME, gaps };
        }
    }

    pub(super) fn add_points(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }

    /// Adds the mode's own rows that are due. Returns `false` if that pushed a cell past the top.
    pub(super) fn refill_dig(&mut self, events: &mut Vec<Event>) -> bool {
        let shown = self.matrix.rows().iter().filter(|row| has_garbage(row)).count();
        let due = match self.mode {
            GameMode::Survival { rows, rate } => {
                let risen = usize::from(rows).saturating_sub(self.holes.len());
                let by_time =
                    u64::from(self.frame) * u64::from(rate) / u64::from(60 * FRAMES_PER_SECOND);
                risen..FIRST_SURVIVAL_ROWS + by_time as usize
            }
            _ => shown..DIG_ROWS_SHOWN,
        };
        let mut has_room = true;
        for _ in due {
            let Some(hole) = self.holes.pop() else { break };
            has_room &= self.raise(1, hole, events);
        }
        has_room
    }

    /// Offsets the clear's attack against incoming garbage. Returns the lines cancelled and the
    /// lines sent.
    fn attack(&mut self, clear: Clear, context: &mut FrameContext) -> (u32, u32) {
        let lines =
            clear.attack * self.attack_factor() * u32::from(self.rules.garbage_percent) / 100;
        let pending = self.garbage_queue.tray(self.frame);
        let cancelled = lines.min(pending);
        let is_opening = self.stats.pieces <= self.rules.set.table().opening_pieces;
        let doubled =
            if is_opening && pending >= self.sent { lines.min(pending - cancelled) } else { 0 };
        if lines > 0 {
            self.stats.attack += lines;
            self.sent += lines - cancelled;
            self.garbage_queue.offset(lines + doubled);
            let steps = vec![AttackStep { frame: self.frame, total: self.garbage_queue.total() }];
            context.attack = Some(Schedule { steps, due: self.frame + GARBAGE_TRAVEL - 1 });
        }
        (cancelled + doubled, lines - cancelled)
    }

    /// Records any new splits, and returns whether the mode's goal is reached.
    fn reaches_goal(&mut self) -> bool {
        let Some((done, goal)) = self.mode.progress(&self.stats) else { return false };
        if self.mode.is_race() {
            let millis = self.millis();
            self.stats.splits.resize((done.min(goal) / LINES_PER_SPLIT) as usize, millis);
        }
        done >= goal
    }

    /// Lets the garbage that is due enter. Returns `false` if that pushed a cell past the top.
    fn take_garbage(&mut self, events: &mut Vec<Event>) -> bool {
        let (mut room, mut fits) = (GARBAGE_CAP, self.refill_dig(events));
        while let Some((lines, hole)) = self.garbage_queue.take_oldest(self.frame, room) {
            room -= lines;
            fits &= self.raise(lines, hole, events);
        }
        fits
    }

    fn raise(&mut self, lines: u32, hole: u8, events: &mut Vec<Event>) -> bool {
        events.push(Event::Raised { lines, hole });
        (0..lines).filter(|_| !self.matrix.raise(garbage_row(hole))).count() == 0
    }

    fn lose(&mut self, events: &mut Vec<Event>) {
        self.phase = Phase::Lost;
        events.push(Event::Lost);
    }
}

fn has_garbage(row: &Row) -> bool {
    row.contains(&Cell::Garbage)
}
