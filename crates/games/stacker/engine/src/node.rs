//! A position inside the search.

use asobiba_stacker::{Board, Clear, GARBAGE_CAP, Move, Piece, Streak, VISIBLE_ROWS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    pub(crate) board: Board,
    /// The piece that can be played instead of the next: the held one, or else the one in hand.
    pub(crate) spare: Option<Piece>,
    pub(crate) streak: Streak,
    /// Lines of garbage that are neither cancelled nor in.
    pub(crate) pending: u32,
    /// Lines that have come in. Their holes are unknown, so they only count as height.
    pub(crate) lifted: u32,
}

impl Node {
    pub(crate) fn garbage(&self) -> i32 {
        (self.lifted + self.pending.min(GARBAGE_CAP)) as i32
    }

    /// `unripe` is how much of all the garbage cannot enter after this lock.
    #[inline]
    pub(crate) fn play(&mut self, Move { pose, spin }: Move, unripe: u32) -> Clear {
        let lines = self.board.place(pose).count_ones() as u8;
        let clear = self.streak.lock(lines, spin, self.lifted == 0 && self.board.is_empty());
        self.pending = self.pending.saturating_sub(clear.attack());
        if lines == 0 {
            let entering = self.pending.saturating_sub(unripe).min(GARBAGE_CAP);
            (self.pending, self.lifted) = (self.pending - entering, self.lifted + entering);
        }
        clear
    }

    /// Whether the next piece may find its spawn blocked.
    #[inline]
    pub(crate) fn is_topped_out(&self) -> bool {
        let middle = self.board.columns()[3..7].iter().fold(0, |any, column| any | column);
        u64::BITS - middle.leading_zeros() + self.lifted > VISIBLE_ROWS as u32
    }

    /// The same for nodes whose futures are the same.
    pub(crate) fn key(&self) -> u64 {
        let spare = self.spare.map_or(7, |piece| piece as u64);
        let streak = u64::from(self.streak.clears) << 1 | u64::from(self.streak.difficult > 0);
        let rest =
            spare | streak << 3 | u64::from(self.pending) << 24 | u64::from(self.lifted) << 44;
        let mix = |hash: u64, &word: &u64| {
            (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
        };
        self.board.columns().iter().chain([&rest]).fold(0, mix)
    }
}
