//! Move generation: every resting place that a piece can reach from its spawn.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod flood;
mod plane;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::{
    flood::{Reach, Start, flood},
    plane::{Plane, Tall},
};
use crate::{Board, Kicks, Orientation, Piece, Pose, Rotation, Spin};

/// A resting place, and the best spin with which it can be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct Move {
    pub pose: Pose,
    pub spin: Spin,
}

impl Board {
    /// One move for each set of cells that shifts, soft drops and quarter turns can reach.
    pub fn moves(&self, piece: Piece, kicks: Kicks) -> Vec<Move> {
        let mut moves = Vec::new();
        self.for_each_move(piece, kicks, |found| moves.push(found));
        moves
    }

    #[inline]
    pub fn for_each_move(&self, piece: Piece, kicks: Kicks, mut visit: impl FnMut(Move)) {
        // A spin may begin anywhere, so a T's flood goes on after every resting place is found.
        let reach = self.reach(piece, kicks, piece == Piece::T);
        for orientation in Orientation::ALL.into_iter().take(piece.shapes()) {
            reach.resting[orientation as usize].for_each_spot(|(x, y)| {
                let pose = Pose { piece, orientation, x, y };
                visit(Move { pose, spin: self.best_spin(pose, kicks, &reach) });
            });
        }
    }

    /// How many sequences of moves place these pieces in order, without hold.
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

    fn reach(&self, piece: Piece, kicks: Kicks, is_thorough: bool) -> Reach<Tall> {
        let start = if self.height() <= Tall::OPEN_HEIGHT {
            Start::Sky
        } else {
            let spawn = Pose::spawn(piece);
            Start::North { at: Tall::spot((spawn.x, spawn.y)), ceiling: Tall::CEILING }
        };
        flood(Tall::of(self), piece, kicks, start, is_thorough)
    }

    #[inline]
    fn best_spin(&self, pose: Pose, kicks: Kicks, reach: &Reach<Tall>) -> Spin {
        if pose.corner_spin(self) == Spin::None {
            return Spin::None;
        }
        let arrival = |back: Rotation, turn: Rotation, test: usize| {
            let orientation = back.from(pose.orientation);
            let (dx, dy) = kicks.step(pose.piece, orientation, turn, test);
            let source = Pose { orientation, ..pose.moved(-dx, -dy) };
            let is_reached = reach.anywhere[orientation as usize].has((source.x, source.y));
            let rotated = is_reached.then(|| source.rotated(self, kicks, turn))??;
            (rotated.pose == pose).then_some(rotated.spin)
        };
        let either = |test| {
            arrival(Rotation::Anticlockwise, Rotation::Clockwise, test).max(arrival(
                Rotation::Clockwise,
                Rotation::Anticlockwise,
                test,
            ))
        };
        (0..Rotation::Clockwise.tests()).filter_map(either).max().unwrap_or_default()
    }
}
