//! The styles of the levels that value a board by weighted terms.

use asobiba_stacker::Clear;

use crate::{Weights, weights::Term};

/// The reward for each clear that came before this one in a combo.
const COMBO_STEP: i32 = 2600;
/// The reward for each row of garbage that a digger clears.
const DUG_ROW: i32 = 6000;

/// What a CPU plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Clears whatever it can.
    Greedy,
    /// Keeps low, and sends a line or two as often as it can.
    Harasser,
    /// Stacks high, on top of any garbage, and clears only four lines at a time.
    Builder,
    /// Stacks beside a wide well, and then clears with every piece.
    Combos,
    /// Clears its garbage before anything else.
    Digger,
    /// Plays for T-spins and quads.
    AllRound,
}

impl Style {
    pub(crate) fn adapt(self, weights: Weights) -> Weights {
        use Term::*;
        let flat =
            weights.without(&[SlotOfNone, SlotOfOne, SlotOfTwo, SlotOfThree, WastedT, HeldT]);
        let greedy = flat.without(&[BackToBack, Cell, Double, HeldI, ReadyRow, Single, Triple]);
        match self {
            Self::Greedy => greedy,
            Self::Harasser => greedy.with(&[(Single, -1500), (Double, 1500), (Quad, -3000)]),
            Self::Builder => flat.without(&[Cover, HoleRow]).with(&[
                (Height, -100),
                (Single, -1500),
                (Double, -3000),
                (Triple, -4000),
                (HeldI, 800),
            ]),
            Self::Combos => greedy.with(&[
                (Height, -100),
                (High, -250),
                (Combo, 800),
                (Hole, -2500),
                (Overhang, -600),
            ]),
            Self::Digger => flat.with(&[(Cover, -600)]),
            Self::AllRound => weights,
        }
    }

    /// Returns what the style adds to the reward for a clear, of which `dug` rows held garbage.
    #[inline]
    pub(crate) fn reward(self, clear: Clear, dug: u8) -> i32 {
        match self {
            Self::Combos => COMBO_STEP * i32::from(clear.combo.min(3)),
            Self::Digger => DUG_ROW * i32::from(dug),
            _ => 0,
        }
    }
}
