//! Move generation: every placement that a piece can reach from its spawn.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod flood;
mod plane;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::{
    flood::{Reach, Start, flood},
    plane::{FullPlane, Plane},
};
use crate::{Board, Kicks, Movement, Orientation, Piece, Pose, Rotation, Spin};

/// A placement, with the best spin with which it can be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct Move {
    /// Where the piece comes to rest.
    pub pose: Pose,
    /// The spin that it scores by locking there.
    pub spin: Spin,
}

impl Board {
    /// Returns one move for each set of cells that shifts, soft drops and quarter rotations can
    /// reach.
    pub fn moves(&self, piece: Piece, movement: impl Into<Movement>) -> Vec<Move> {
        let mut moves = Vec::new();
        self.for_each_move(piece, movement, |found| moves.push(found));
        moves
    }

    /// Calls `visit` with each of the [`moves`](Self::moves), without allocating.
    #[inline]
    pub fn for_each_move(
        &self,
        piece: Piece,
        movement: impl Into<Movement>,
        mut visit: impl FnMut(Move),
    ) {
        let movement = movement.into();
        // A spin may begin in the air, so a T's flood fill goes on after every placement is found.
        let reach = self.reach(piece, movement.kicks, piece == Piece::T);
        for orientation in Orientation::ALL.into_iter().take(piece.shapes()) {
            reach.resting[orientation as usize].for_each_coord(|(x, y)| {
                let pose = Pose { piece, orientation, x, y };
                visit(Move { pose, spin: self.best_spin(pose, movement, &reach) });
            });
        }
    }

    /// Counts the sequences of moves that place the queue's pieces in order, under SRS and without
    /// hold.
    pub fn perft(&self, queue: &[Piece]) -> u64 {
        #[cfg(target_arch = "x86_64")]
        if let Some(count) = avx2::perft(self, queue) {
            return count;
        }
        let Some((&piece, rest)) = queue.split_first() else { return 1 };
        if rest.is_empty() {
            return self.reach(piece, Kicks::Srs, false).count();
        }
        let mut count = 0;
        self.for_each_move(piece, Kicks::Srs, |Move { pose, .. }| {
            let mut after = *self;
            after.place(pose);
            count += after.perft(rest);
        });
        count
    }

    fn reach(&self, piece: Piece, kicks: Kicks, is_exhaustive: bool) -> Reach<FullPlane> {
        let start = if self.height() <= FullPlane::OPEN_HEIGHT {
            Start::Above
        } else {
            let spawn = Pose::spawn(piece);
            Start::North { at: FullPlane::single((spawn.x, spawn.y)), ceiling: FullPlane::CEILING }
        };
        flood(FullPlane::of(self), piece, kicks, start, is_exhaustive)
    }

    #[inline]
    fn best_spin(&self, pose: Pose, movement: Movement, reach: &Reach<FullPlane>) -> Spin {
        // Only a rotation or the spawn leads to a place in which a piece cannot move.
        if pose.corner_spin(self) == Spin::None {
            let spin = pose.immobile_spin(self, movement.spins);
            if spin == Spin::None || pose != Pose::spawn(pose.piece) {
                return spin;
            }
        }
        let arrival = |back: Rotation, rotation: Rotation, test: usize| {
            let orientation = back.apply(pose.orientation);
            let (dx, dy) = movement.kicks.corner_offset(pose.piece, orientation, rotation, test);
            let source = Pose { orientation, ..pose.moved(-dx, -dy) };
            let is_reached = reach.anywhere[orientation as usize].has((source.x, source.y));
            let rotated = is_reached.then(|| source.rotated(self, movement, rotation))??;
            (rotated.pose == pose).then_some(rotated.spin)
        };
        let either = |test| {
            arrival(Rotation::Anticlockwise, Rotation::Clockwise, test).max(arrival(
                Rotation::Clockwise,
                Rotation::Anticlockwise,
                test,
            ))
        };
        (0..Rotation::Clockwise.kick_count()).filter_map(either).max().unwrap_or_default()
    }
}
