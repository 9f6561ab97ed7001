//! A position inside the search.

use asobiba_stacker::{Board, Clear, GARBAGE_CAP, Move, Piece, Streak, VISIBLE_ROWS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    pub(crate) board: Board,
    /// The piece that can be played instead of the next one: the held piece or, with an empty hold,
    /// the current piece.
    pub(crate) reserve: Option<Piece>,
    pub(crate) streak: Streak,
    /// The lines of garbage that have neither entered nor been cancelled.
    pub(crate) pending: u32,
    /// The lines of garbage that have entered. Their holes are unknown, so they only count as
    /// height.
    pub(crate) entered: u32,
}

impl Node {
    pub(crate) fn garbage(&self) -> i32 {
        (self.entered + self.pending.min(GARBAGE_CAP)) as i32
    }

    /// Locks a piece. `not_due` is how much of the pending garbage cannot enter after this lock.
    #[inline]
    pub(crate) fn play(&mut self, Move { pose, spin }: Move, not_due: u32) -> Clear {
        let lines = self.board.place(pose).count_ones() as u8;
        let clear = self.streak.lock(lines, spin, self.entered == 0 && self.board.is_empty());
        self.pending = self.pending.saturating_sub(clear.attack());
        if lines == 0 {
            let entering = self.pending.saturating_sub(not_due).min(GARBAGE_CAP);
            self.pending -= entering;
            self.entered += entering;
        }
        clear
    }

    /// Returns whether the next piece may find its spawn blocked.
    #[inline]
    pub(crate) fn is_topped_out(&self) -> bool {
        let middle = self.board.columns()[3..7].iter().fold(0, |any, column| any | column);
        u64::BITS - middle.leading_zeros() + self.entered > VISIBLE_ROWS as u32
    }

    /// Returns a hash that is equal for nodes that have the same future.
    pub(crate) fn key(&self) -> u64 {
        let reserve = self.reserve.map_or(7, |piece| piece as u64);
        let streak = u64::from(self.streak.clears) << 1 | u64::from(self.streak.difficult > 0);
        let rest =
            reserve | streak << 3 | u64::from(self.pending) << 24 | u64::from(self.entered) << 44;
        let mix = |hash: u64, &word: &u64| {
            (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
        };
        self.board.columns().iter().chain([&rest]).fold(0, mix)
    }
}
