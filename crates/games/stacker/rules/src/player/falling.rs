//! The piece in hand: its gravity and its lock delay.

use serde::{Deserialize, Serialize};

use crate::{
    Board, Move, PieceView, Pose, Rotated, Spin,
    route::finesse,
    timing::{LOCK_DELAY, LOCK_RESETS, Ticks},
};

/// Time in the air counts towards the next row, and time on the ground towards the lock. Neither
/// is forgotten when the piece changes from one to the other, so it cannot hover over a gap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Falling {
    pub(super) pose: Pose,
    /// That of the last move.
    pub(super) spin: Spin,
    pub(super) is_grounded: bool,
    pub(super) in_air: Ticks,
    pub(super) on_ground: Ticks,
    lowest_row: i8,
    /// It has been on the ground since it reached its lowest row.
    has_touched: bool,
    resets: u8,
    /// Presses of shifts and turns, until a soft drop puts finesse out of the question.
    pub(super) presses: Option<u32>,
}

impl Falling {
    pub(super) fn new(pose: Pose, board: &Board) -> Self {
        let is_grounded = pose.shifted(board, 0, -1).is_none();
        Self {
            pose,
            spin: Spin::None,
            is_grounded,
            in_air: 0,
            on_ground: 0,
            lowest_row: pose.y,
            has_touched: is_grounded,
            resets: 0,
            presses: Some(0),
        }
    }

    pub(super) fn pass(&mut self, time: Ticks) {
        *if self.is_grounded { &mut self.on_ground } else { &mut self.in_air } += time;
    }

    /// Until it locks, or falls a row at that speed.
    pub(super) fn time_left(&self, ticks_a_row: Option<Ticks>) -> Option<Ticks> {
        let (needed, spent) = if self.is_grounded {
            (LOCK_DELAY, self.on_ground)
        } else {
            (ticks_a_row?, self.in_air)
        };
        Some(needed.saturating_sub(spent))
    }

    /// Returns how many rows it fell.
    pub(super) fn fall(&mut self, to: Pose, board: &Board) -> u8 {
        let rows = (self.pose.y - to.y) as u8;
        if rows > 0 {
            self.in_air = 0;
            self.arrive(to, Spin::None, board);
        }
        rows
    }

    pub(super) fn shift(&mut self, to: Pose, board: &Board) {
        self.restart_delay(false);
        self.arrive(to, Spin::None, board);
    }

    pub(super) fn turn(&mut self, Rotated { pose, kick: (_, rise), spin }: Rotated, board: &Board) {
        self.restart_delay(rise > 0);
        self.arrive(pose, spin, board);
    }

    /// Whether it came straight down to where it is, after more presses than that takes.
    pub(super) fn is_fault(&self, board: &Board) -> bool {
        let is_open = |(x, y): (i8, i8)| board.columns()[x as usize] >> y == 0;
        self.spin == Spin::None
            && self.pose.cells().into_iter().all(is_open)
            && self.presses.is_some_and(|presses| presses > 1 && presses > finesse(self.pose))
    }

    pub(super) fn view(&self, board: &Board) -> PieceView {
        PieceView {
            at: Move { pose: self.pose, spin: self.spin },
            cells: self.pose.cells(),
            drop: (self.pose.y - self.pose.dropped(board).y) as u8,
            locking: (100 * self.on_ground / LOCK_DELAY) as u8,
        }
    }

    /// A kick upwards takes a reset too, or two kicks could hold a piece in the air for ever.
    fn restart_delay(&mut self, rises: bool) {
        if (self.has_touched || rises) && self.resets < LOCK_RESETS {
            self.resets += 1;
            self.on_ground = 0;
            if rises {
                self.in_air = 0;
            }
        }
    }

    fn arrive(&mut self, pose: Pose, spin: Spin, board: &Board) {
        (self.pose, self.spin) = (pose, spin);
        if pose.y < self.lowest_row {
            (self.lowest_row, self.has_touched, self.resets, self.on_ground) =
                (pose.y, false, 0, 0);
        }
        self.is_grounded = pose.shifted(board, 0, -1).is_none();
        self.has_touched |= self.is_grounded;
    }
}
