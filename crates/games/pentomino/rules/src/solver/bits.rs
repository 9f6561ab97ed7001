//! A fixed-size bit set.

use std::ops::{BitAnd, BitOr, BitXor, Not, Sub};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Bits<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub(crate) const CAPACITY: usize = 64 * WORDS;
    pub(crate) const EMPTY: Self = Self([0; WORDS]);

    pub(crate) fn one(member: usize) -> Self {
        let mut words = [0; WORDS];
        words[member / 64] = 1 << (member % 64);
        Self(words)
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub(crate) fn has(self, member: usize) -> bool {
        self.0[member / 64] >> (member % 64) & 1 == 1
    }

    pub(crate) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Returns the smallest member. For an empty set, it returns the largest number that the set
    /// could hold.
    pub(crate) fn first(self) -> usize {
        let at = self.0.iter().position(|&word| word != 0).unwrap_or(WORDS - 1);
        64 * at + (self.0[at] | 1 << 63).trailing_zeros() as usize
    }

    pub(crate) fn without_first(mut self) -> Self {
        let word = &mut self.0[self.first() / 64];
        *word &= word.wrapping_sub(1);
        self
    }

    pub(crate) fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let first = (!self.is_empty()).then(|| self.first());
            self = self.without_first();
            first
        })
    }

    /// Returns the 64 bits that begin at `start`.
    pub(crate) fn window(self, start: usize) -> u64 {
        self.word_shifted_down(start / 64, start as u32 % 64)
    }

    /// Subtracts `by`, which is below 64, from each member.
    pub(crate) fn shifted_down(self, by: u32) -> Self {
        Self(std::array::from_fn(|at| self.word_shifted_down(at, by)))
    }

    pub(crate) fn shifted_up(self, by: u32) -> Self {
        let carried = |at: usize| at.checked_sub(1).map_or(0, |at| self.0[at] >> 1 >> (63 - by));
        Self(std::array::from_fn(|at| self.0[at] << by | carried(at)))
    }

    fn word_shifted_down(self, at: usize, by: u32) -> u64 {
        self.0[at] >> by | self.0.get(at + 1).map_or(0, |next| next << 1 << (63 - by))
    }
}

impl<const WORDS: usize> FromIterator<usize> for Bits<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        let mut words = [0; WORDS];
        members.into_iter().for_each(|member| words[member / 64] |= 1 << (member % 64));
        Self(words)
    }
}

impl<const WORDS: usize> Not for Bits<WORDS> {
    type Output = Self;
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

macro_rules! wordwise {
    ($($name:ident $method:ident $combine:expr;)*) => {$(
        impl<const WORDS: usize> $name for Bits<WORDS> {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|at| $combine(self.0[at], other.0[at])))
            }
        }
    )*};
}

wordwise! {
    BitAnd bitand u64::bitand;
    BitOr bitor u64::bitor;
    BitXor bitxor u64::bitxor;
    Sub sub |kept: u64, taken: u64| kept & !taken;
}
