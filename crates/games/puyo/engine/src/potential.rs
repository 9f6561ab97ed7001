//! A field's potential chains: those that a few more puyos of one colour would fire.

use asobiba_puyo::{Bits, Chain, Colour, Connections, Field, RuleSet};

use crate::moves::{Heights, open_columns};

#[derive(Clone, Copy, Debug)]
pub(crate) struct PotentialChain {
    pub(crate) chain: Chain,
    /// The trigger: its colour, where it goes, and how many puyos it takes.
    pub(crate) colour: Colour,
    pub(crate) column: u8,
    pub(crate) needed: u8,
    /// The puyos that pop in the first link, and in the last.
    pub(crate) first: Bits,
    pub(crate) last: Bits,
    pub(crate) after: Field,
}

/// Visits each chain that up to `MAX_PUYOS` puyos fire when they are dropped in one open column.
#[inline(always)]
pub(crate) fn for_each_chain<const MAX_PUYOS: usize>(
    field: &Field,
    heights: &Heights,
    set: RuleSet,
    palette: &[Colour],
    mut visit: impl FnMut(PotentialChain),
) {
    let zone = set.popping_zone();
    // The free cells that one, two and more trial puyos would fill, in all columns.
    let mut stack = field.surface();
    let stacks: [Bits; MAX_PUYOS] = std::array::from_fn(|_| {
        let current = stack & zone;
        stack = stack | stack.up();
        current
    });
    let columns = open_columns(heights);
    for &colour in palette {
        let puyos = field.puyos(colour) & zone;
        let touching = puyos.neighbours() & stacks[MAX_PUYOS - 1];
        for column in columns.clone().filter(|&column| touching.lane(column) != 0) {
            let pops = |stack: &Bits| {
                Connections::within(puyos | (*stack & Bits::column(column))).popping().is_some()
            };
            if !pops(&stacks[MAX_PUYOS - 1]) {
                continue;
            }
            let needed =
                1 + stacks[..MAX_PUYOS - 1].iter().take_while(|stack| !pops(stack)).count() as u8;
            let mut after = *field;
            for _ in 0..needed {
                after.drop(column, colour);
            }
            let (mut chain, mut first, mut last) = (Chain::default(), None, Bits::EMPTY);
            while let Some(link) = after.link(set, chain.links + 1) {
                chain = Chain { links: chain.links + 1, score: chain.score + link.points() };
                first = first.or(Some(link.popped));
                last = link.popped;
                after.pop(&link);
            }
            let first = first.unwrap_or(last);
            visit(PotentialChain { chain, colour, column, needed, first, last, after });
        }
    }
}
