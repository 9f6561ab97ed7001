//! What each feature of a board or a move is worth. A line of attack is 1,000.

use std::{fmt, ops::Index};

macro_rules! terms {
    ($($(#[$about:meta])* $name:ident = $weight:expr,)+) => {
        #[derive(Clone, Copy, Debug)]
        pub(crate) enum Term {
            $($(#[$about])* $name,)+
        }

        const TERMS: &[Term] = &[$(Term::$name,)+];

        impl Weights {
            /// From `asobiba arena stacker tune`.
            pub const TUNED: Self = Self([$($weight,)+]);
        }
    };
}

pub(crate) const ATTACK: i32 = 1000;

terms! {
    /// Each row of the highest column, garbage on its way included.
    Height = -200,
    /// The square of those above 10.
    High = -140,
    /// The square of those above 14, in the columns where pieces spawn.
    Critical = -500,
    /// An empty cell under a filled one, with no way in from the side.
    Hole = -900,
    /// One that is open to the side.
    Overhang = -450,
    /// A row with an empty cell under a filled one.
    HoleRow = -500,
    /// A filled cell above a column's highest hole.
    Cover = -90,
    /// Two cells side by side, of which one is filled.
    Transition = -90,
    /// A step between neighbouring columns, the well left out.
    Step = -60,
    SquaredStep = -25,
    /// A row, of at most four, that only lacks the well's cell.
    ReadyRow = 330,
    /// Where the well is.
    WellAtWall = 0,
    WellSecond = -100,
    WellThird = 250,
    WellFourth = 250,
    WellFifth = 200,
    /// Each filled cell, which is a tenth of a line to send later.
    Cell = -20,
    /// A T-slot, by the lines that it would clear.
    SlotOfNone = 300,
    SlotOfOne = 900,
    SlotOfTwo = 2200,
    SlotOfThree = 3200,
    BackToBack = 900,
    Combo = 50,
    HeldT = 400,
    HeldI = 200,

    /// These are for a move, on top of its attack.
    Single = -700,
    Double = -1100,
    Triple = -1300,
    Quad = 0,
    Mini = -600,
    SpinSingle = -300,
    SpinDouble = 400,
    SpinTriple = 300,
    WastedT = -800,
    /// Each line of attack, for each piece that it comes sooner.
    Haste = 15,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weights(pub [i32; TERMS.len()]);

impl Weights {
    /// Sees no T-slots, and so stacks for four lines.
    pub(crate) fn without_spins(self) -> Self {
        use Term::{HeldT, SlotOfNone, SlotOfOne, SlotOfThree, SlotOfTwo, WastedT};
        self.without(&[SlotOfNone, SlotOfOne, SlotOfTwo, SlotOfThree, WastedT, HeldT])
    }

    /// Clears whatever it can.
    pub(crate) fn without_plans(self) -> Self {
        use Term::{BackToBack, Cell, Double, HeldI, ReadyRow, Single, Triple};
        self.without_spins().without(&[BackToBack, Cell, Double, HeldI, ReadyRow, Single, Triple])
    }

    fn without(mut self, terms: &[Term]) -> Self {
        terms.iter().for_each(|&term| self.0[term as usize] = 0);
        self
    }
}

impl Index<Term> for Weights {
    type Output = i32;

    #[inline]
    fn index(&self, term: Term) -> &i32 {
        &self.0[term as usize]
    }
}

/// A line for each term, as the source has it.
impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        TERMS.iter().try_for_each(|&term| writeln!(f, "{term:?} = {},", self[term]))
    }
}
