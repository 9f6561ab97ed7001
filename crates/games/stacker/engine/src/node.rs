//! A position inside the search.

use asobiba_stacker::{
    Board, Clear, GARBAGE_CAP, Lock, Move, Piece, RuleSet, Streak, VISIBLE_ROWS,
};

use crate::weights::ATTACK;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    pub(crate) board: Board,
    /// The piece that can be played instead of the next one: the held piece or, with an empty hold,
    /// the current piece.
    pub(crate) reserve: Option<Piece>,
    pub(crate) set: RuleSet,
    pub(crate) streak: Streak,
    /// The number of rows from the floor up that hold garbage.
    pub(crate) garbage_rows: u8,
    /// The lines of garbage that have neither entered nor been cancelled.
    pub(crate) pending: u32,
    /// The lines of garbage that have entered. Their holes are unknown, so they only count as
    /// height.
    pub(crate) entered: u32,
}

/// The value of each line of a surge that is held. It is less than that of a line that is sent.
const HELD_SURGE: i32 = 900;

impl Node {
    /// Returns the position at the start of a round.
    pub(crate) fn empty(set: RuleSet, first: Piece) -> Self {
        let (board, streak) = Default::default();
        Self { board, reserve: Some(first), set, streak, garbage_rows: 0, pending: 0, entered: 0 }
    }

    /// Returns the value of the surge that the streak holds.
    #[inline]
    pub(crate) fn held_surge(&self) -> i32 {
        self.set.table().surge(self.streak.difficult) as i32 * HELD_SURGE
    }

    /// Returns the value of the attack that the move to `after` has made, or has added to the surge.
    #[inline]
    pub(crate) fn earnings(&self, after: &Self, clear: Clear) -> i32 {
        clear.attack as i32 * ATTACK + after.held_surge() - self.held_surge()
    }

    /// Returns the length beyond which a longer back-to-back streak makes no difference.
    #[inline]
    pub(crate) fn longest_streak(&self) -> u16 {
        if self.set.table().surge_from.is_some() { 255 } else { 1 }
    }

    /// Makes rows with that `hole` of the garbage that has entered, and adds an incoming attack.
    pub(crate) fn take_garbage(&mut self, hole: usize, attack: u32) {
        self.board.raise(self.entered, hole);
        self.garbage_rows += std::mem::take(&mut self.entered) as u8;
        self.pending += attack;
    }

    pub(crate) fn garbage(&self) -> i32 {
        (self.entered + self.pending.min(GARBAGE_CAP)) as i32
    }

    /// Plays a move when `piece` is next in the queue. `not_due` is how much of the pending garbage
    /// cannot enter after this lock.
    #[inline(always)]
    pub(crate) fn after(mut self, piece: Option<Piece>, step: Move, not_due: u32) -> (Self, Clear) {
        let Move { pose, spin } = step;
        if Some(pose.piece) != piece {
            self.reserve = piece;
        }
        let full = self.board.place(pose);
        let (lines, dug) =
            (full.count_ones() as u8, (full & ((1 << self.garbage_rows) - 1)).count_ones() as u8);
        self.garbage_rows -= dug;
        let perfect = self.entered == 0 && self.board.is_empty();
        let clear = self.streak.lock(self.set, Lock { lines, spin, garbage: dug > 0, perfect });
        self.pending = self.pending.saturating_sub(clear.attack);
        if lines == 0 {
            let entering = self.pending.saturating_sub(not_due).min(GARBAGE_CAP);
            self.pending -= entering;
            self.entered += entering;
        }
        (self, clear)
    }

    /// Returns whether the move that led here locked out, or the next piece may find its spawn
    /// blocked.
    #[inline]
    pub(crate) fn is_lost(&self, step: Move) -> bool {
        let middle = self.board.columns()[3..7].iter().fold(0, |any, column| any | column);
        step.pose.y >= VISIBLE_ROWS as i8
            || u64::BITS - middle.leading_zeros() + self.entered > VISIBLE_ROWS as u32
    }

    /// Returns a hash that is equal for nodes that have the same future.
    pub(crate) fn key(&self) -> u64 {
        let reserve = self.reserve.map_or(7, |piece| piece as u64);
        let streak = u64::from(self.streak.clears) << 1 | u64::from(self.streak.difficult > 0);
        let charge = u64::from(self.streak.difficult.min(self.longest_streak()).saturating_sub(1));
        let rest = reserve
            | streak << 3
            | u64::from(self.pending) << 24
            | u64::from(self.entered) << 44
            | charge << 56;
        let mix = |hash: u64, &word: &u64| {
            (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
        };
        self.board.columns().iter().chain([&rest]).fold(0, mix)
    }
}
