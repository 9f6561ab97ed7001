//! The slots by which a node was reached. A count keeps none.

use crate::MAX_PIECES;

pub(super) trait Trail: Copy + Send + Sync + 'static {
    const EMPTY: Self;
    fn then(self, slot: usize) -> Self;
    fn slots(self) -> Vec<usize>;
}

impl Trail for () {
    const EMPTY: Self = ();

    fn then(self, _: usize) -> Self {}

    fn slots(self) -> Vec<usize> {
        Vec::new()
    }
}

/// Six bits a slot, below a leading one.
#[derive(Clone, Copy)]
pub(super) struct ShortTrail(u128);

impl ShortTrail {
    pub(super) const CAPACITY: usize = 21;
}

impl Trail for ShortTrail {
    const EMPTY: Self = Self(1);

    fn then(self, slot: usize) -> Self {
        Self(self.0 << 6 | slot as u128)
    }

    fn slots(self) -> Vec<usize> {
        (0..self.0.ilog2() / 6).rev().map(|at| (self.0 >> (6 * at)) as usize % 64).collect()
    }
}

#[derive(Clone, Copy)]
pub(super) struct LongTrail([u16; MAX_PIECES], usize);

impl Trail for LongTrail {
    const EMPTY: Self = Self([0; MAX_PIECES], 0);

    fn then(mut self, slot: usize) -> Self {
        self.0[self.1] = slot as u16;
        Self(self.0, self.1 + 1)
    }

    fn slots(self) -> Vec<usize> {
        self.0[..self.1].iter().map(|&slot| slot.into()).collect()
    }
}
