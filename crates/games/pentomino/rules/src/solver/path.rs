//! The sequence of variants by which a node was reached. A search that only counts uses `()`, which
//! stores nothing.

use crate::MAX_PIECES;

pub(super) trait Path: Copy + Send + Sync + 'static {
    const EMPTY: Self;
    fn pushed(self, variant: usize) -> Self;
    fn variants(self) -> Vec<usize>;
}

impl Path for () {
    const EMPTY: Self = ();

    fn pushed(self, _: usize) -> Self {}

    fn variants(self) -> Vec<usize> {
        Vec::new()
    }
}

/// A path that is packed as six bits for each variant, below a leading one.
#[derive(Clone, Copy)]
pub(super) struct ShortPath(u128);

impl ShortPath {
    pub(super) const CAPACITY: usize = 21;
}

impl Path for ShortPath {
    const EMPTY: Self = Self(1);

    fn pushed(self, variant: usize) -> Self {
        Self(self.0 << 6 | variant as u128)
    }

    fn variants(self) -> Vec<usize> {
        (0..self.0.ilog2() / 6).rev().map(|at| (self.0 >> (6 * at)) as usize % 64).collect()
    }
}

#[derive(Clone, Copy)]
pub(super) struct LongPath([u16; MAX_PIECES], usize);

impl Path for LongPath {
    const EMPTY: Self = Self([0; MAX_PIECES], 0);

    fn pushed(mut self, variant: usize) -> Self {
        self.0[self.1] = variant as u16;
        Self(self.0, self.1 + 1)
    }

    fn variants(self) -> Vec<usize> {
        self.0[..self.1].iter().map(|&variant| variant.into()).collect()
    }
}
