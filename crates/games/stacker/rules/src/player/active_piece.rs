//! The falling piece, with its gravity and its lock delay.

use serde::{Deserialize, Serialize};

use crate::{
    Board, Move, PieceView, Pose, Rotated, Spin,
    route::finesse,
    timing::{LOCK_DELAY, LOCK_RESETS, Ticks},
};

/// The piece that the player controls.
///
/// Time in the air counts towards the next row, and time on the ground towards the lock. Neither is
/// reset when the piece changes from one to the other, so it cannot hover over a gap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct ActivePiece {
    pub(super) pose: Pose,
    /// The spin of its last move.
    pub(super) spin: Spin,
    pub(super) is_grounded: bool,
    pub(super) in_air: Ticks,
    pub(super) on_ground: Ticks,
    lowest_row: i8,
    /// Whether it has been on the ground since it reached its lowest row.
    has_touched: bool,
    resets: u8,
    /// The number of shift and rotation presses.
    pub(super) presses: u32,
}

impl ActivePiece {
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
            presses: 0,
        }
    }

    pub(super) fn advance_clock(&mut self, time: Ticks) {
        if self.is_grounded {
            self.on_ground += time;
        } else {
            self.in_air += time;
        }
    }

    /// Returns the time until it locks or falls a row, or `None` if it hangs without gravity.
    pub(super) fn time_left(&self, ticks_per_row: Option<Ticks>) -> Option<Ticks> {
        let (needed, spent) = if self.is_grounded {
            (LOCK_DELAY, self.on_ground)
        } else {
            (ticks_per_row?, self.in_air)
        };
        Some(needed.saturating_sub(spent))
    }

    /// Returns how many rows it fell.
    pub(super) fn fall(&mut self, to: Pose, board: &Board) -> u8 {
        let rows = (self.pose.y - to.y) as u8;
        if rows > 0 {
            self.in_air = 0;
            self.move_to(to, Spin::None, board);
        }
        rows
    }

    pub(super) fn shift(&mut self, to: Pose, board: &Board) {
        self.reset_lock_delay(false);
        self.move_to(to, Spin::None, board);
    }

    pub(super) fn rotate(
        &mut self,
        Rotated { pose, kick: (_, rise), spin }: Rotated,
        board: &Board,
    ) {
        self.reset_lock_delay(rise > 0);
        self.move_to(pose, spin, board);
    }

    /// Returns whether it could have come straight down to its place with fewer presses.
    pub(super) fn is_finesse_fault(&self, board: &Board) -> bool {
        let is_open = |(x, y): (i8, i8)| board.columns()[x as usize] >> y == 0;
        self.spin == Spin::None
            && self.pose.cells().into_iter().all(is_open)
            && self.presses > 1
            && self.presses as usize > finesse(self.pose).len()
    }

    pub(super) fn view(&self, board: &Board) -> PieceView {
        PieceView {
            at: Move { pose: self.pose, spin: self.spin },
            cells: self.pose.cells(),
            drop: (self.pose.y - self.pose.dropped(board).y) as u8,
            locking: (100 * self.on_ground / LOCK_DELAY) as u8,
        }
    }

    /// An upward kick also uses a reset. Otherwise two kicks could keep a piece in the air for
    /// ever.
    fn reset_lock_delay(&mut self, rises: bool) {
        if (self.has_touched || rises) && self.resets < LOCK_RESETS {
            self.resets += 1;
            self.on_ground = 0;
            if rises {
                self.in_air = 0;
            }
        }
    }

    fn move_to(&mut self, pose: Pose, spin: Spin, board: &Board) {
        self.pose = pose;
        self.spin = spin;
        if pose.y < self.lowest_row {
            self.lowest_row = pose.y;
            self.has_touched = false;
            self.resets = 0;
            self.on_ground = 0;
        }
        self.is_grounded = pose.shifted(board, 0, -1).is_none();
        self.has_touched |= self.is_grounded;
    }
}
