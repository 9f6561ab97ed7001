//! How promising a field is: by the network, or by the rules of thumb of a beginner.

use asobiba_puyo::{Chain, Colour, Field, Placement, RuleSet};

use crate::{features::Features, intuition::Intuition, network::Network};

/// In points, for a link that pops before the main chain.
const LINK_SPENT: i32 = -3000;

#[derive(Clone, Copy)]
pub(crate) enum Judge<'a> {
    /// It can picture no chain longer than this.
    Intuition(u8),
    /// Its values are points.
    Network(&'a Network),
}

pub(crate) struct Evaluator<'a> {
    pub(crate) set: RuleSet,
    pub(crate) palette: Vec<Colour>,
    pub(crate) judge: Judge<'a>,
}

impl Evaluator<'_> {
    pub(crate) fn field(&self, field: &Field) -> i32 {
        let Self { set, ref palette, judge } = *self;
        match judge {
            Judge::Intuition(vision) => Intuition { set, palette, vision }.field(field),
            Judge::Network(network) => network.value(&Features::of(field, set, palette)),
        }
    }

    /// What a move costs, apart from the field that it leaves.
    #[inline]
    pub(crate) fn cost(
        &self,
        before: &Field,
        placement: Placement,
        after: &Field,
        chain: Chain,
    ) -> i32 {
        match self.judge {
            Judge::Intuition(_) => Intuition::cost(before, placement, after),
            Judge::Network(_) => LINK_SPENT * i32::from(chain.links),
        }
    }
}
