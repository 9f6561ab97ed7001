//! Finds the chains that the visible pairs can fire for certain.

use asobiba_puyo::{Chain, Field, Pair, Placement, RuleSet};

use crate::moves::{for_later_moves, play};

#[derive(Clone, Copy, Debug)]
pub(crate) struct FiringPlan {
    /// The placement of the current pair.
    pub(crate) first: Placement,
    /// How many pairs it takes.
    pub(crate) pairs: u8,
    pub(crate) chain: Chain,
    pub(crate) after: Field,
}

/// Returns every way to fire a chain with these pairs that begins with one of `first_moves`.
pub(crate) fn find_plans(
    field: Field,
    pairs: &[Pair],
    first_moves: &[Placement],
    set: RuleSet,
) -> Vec<FiringPlan> {
    let mut finder = Finder { pairs, set, plans: Vec::new() };
    for &first in first_moves {
        finder.visit(field, 0, first, first);
    }
    finder.plans
}

struct Finder<'a> {
    pairs: &'a [Pair],
    set: RuleSet,
    plans: Vec<FiringPlan>,
}

impl Finder<'_> {
    fn visit(&mut self, field: Field, ply: usize, placement: Placement, first: Placement) {
        let Some((after, chain)) = play(field, self.pairs[ply], placement, self.set) else {
            return;
        };
        if chain.links > 0 {
            self.plans.push(FiringPlan { first, pairs: ply as u8 + 1, chain, after });
        } else if let Some(&next) = self.pairs.get(ply + 1) {
            for_later_moves(&after, next, |placement| self.visit(after, ply + 1, placement, first));
        }
    }
}
