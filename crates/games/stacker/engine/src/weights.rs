//! The weight of each feature of a board or a move. A line of attack is worth 1,000.

use std::{fmt, ops::Index};

macro_rules! terms {
    ($($(#[$about:meta])* $name:ident = $weight:expr,)+) => {
        #[derive(Clone, Copy, Debug)]
        pub(crate) enum Term {
            $($(#[$about])* $name,)+
        }

        const TERMS: &[Term] = &[$(Term::$name,)+];

        impl Weights {
            /// The weights that were found by `asobiba arena stacker tune`.
            pub const TUNED: Self = Self([$($weight,)+]);
        }
    };
}

pub(crate) const ATTACK: i32 = 1000;

terms! {
    /// Each row of the highest column, including incoming garbage.
    Height = -361,
    /// The square of the number of those rows above 10.
    High = -127,
    /// The square of the number of rows above 14, in the columns where pieces spawn.
    Critical = -402,
    /// An empty cell under a filled one, with no way in from the side.
    Hole = -1115,
    /// An empty cell under a filled one, which is open to the side.
    Overhang = -390,
    /// A row with an empty cell under a filled one.
    HoleRow = -402,
    /// A filled cell above a column's highest hole.
    Cover = -192,
    /// Two cells side by side, of which one is filled.
    Transition = -746,
    /// Each row of difference between neighbouring columns, leaving out the well.
    Step = -43,
    SquaredStep = -44,
    /// A row, of at most four, that only lacks the well's cell.
    ReadyRow = 244,
    /// The well's column, counted from the nearer wall.
    WellAtWall = -12,
    WellSecond = -53,
    WellThird = 272,
    WellFourth = 155,
    WellFifth = 68,
    /// Each filled cell.
    Cell = -69,
    /// A T-slot, by the lines that it would clear.
    SlotOfNone = 343,
    SlotOfOne = 1233,
    SlotOfTwo = 1827,
    SlotOfThree = 2293,
    BackToBack = 518,
    Combo = 95,
    HeldT = 486,
    HeldI = 123,

    /// The terms from here on reward a move, in addition to its attack.
    Single = -352,
    Double = -851,
    Triple = -1941,
    Quad = -6,
    Mini = -507,
    SpinSingle = -208,
    SpinDouble = 660,
    SpinTriple = 194,
    WastedT = -763,
    /// Each line of attack, for each piece by which it comes sooner.
    Haste = 10,
}

/// The evaluation's weights, in the order in which `Display` lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weights(pub [i32; TERMS.len()]);

impl Weights {
    /// Returns the weights with those terms set to these values.
    pub(crate) fn with(mut self, terms: &[(Term, i32)]) -> Self {
        terms.iter().for_each(|&(term, weight)| self.0[term as usize] = weight);
        self
    }

    pub(crate) fn without(self, terms: &[Term]) -> Self {
        terms.iter().fold(self, |weights, &term| weights.with(&[(term, 0)]))
    }
}

impl Index<Term> for Weights {
    type Output = i32;

    #[inline]
    fn index(&self, term: Term) -> &i32 {
        &self.0[term as usize]
    }
}

/// Writes a line for each term, in the form that this file uses.
impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        TERMS.iter().try_for_each(|&term| writeln!(f, "{term:?} = {},", self[term]))
    }
}
