//! Evaluates a field, with the network or with the lower levels' heuristic.

use asobiba_puyo::{Chain, Colour, Field, Placement, RuleSet};

use crate::{features::Features, heuristic::Heuristic, network::Network};

/// The cost in points of a link that pops before the main chain.
const LINK_COST: i32 = -3000;

#[derive(Clone, Copy)]
pub(crate) enum EvaluatorKind<'a> {
    /// Holds the length above which a longer chain scores no better.
    Heuristic(u8),
    /// Gives values in points.
    Network(&'a Network),
}

pub(crate) struct Evaluator<'a> {
    pub(crate) set: RuleSet,
    pub(crate) palette: Vec<Colour>,
    pub(crate) kind: EvaluatorKind<'a>,
}

impl Evaluator<'_> {
    pub(crate) fn field(&self, field: &Field) -> i32 {
        let Self { set, ref palette, kind } = *self;
        match kind {
            EvaluatorKind::Heuristic(max_links) => {
                Heuristic { set, palette, max_links }.field(field)
            }
            EvaluatorKind::Network(network) => {
                network.value(&Features::of(field, set, palette).input)
            }
        }
    }

    /// Returns the cost of the move itself, apart from the field that it leaves.
    #[inline]
    pub(crate) fn cost(
        &self,
        before: &Field,
        placement: Placement,
        after: &Field,
        chain: Chain,
    ) -> i32 {
        match self.kind {
            EvaluatorKind::Heuristic(_) => Heuristic::cost(before, placement, after),
            EvaluatorKind::Network(_) => LINK_COST * i32::from(chain.links),
        }
    }
}
