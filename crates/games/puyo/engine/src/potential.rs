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
            let (chain, [first, last]) = run(&mut after, set, Chain::default(), Bits::EMPTY);
            visit(PotentialChain { chain, colour, column, needed, first, last, after });
        }
    }
}

/// Returns the longest chain that would run if a group of three in the top three puyos of a column
/// popped, or else the `open` one. Such a trigger may be covered, by the next link or by garbage.
/// Only the result's `chain`, `first`, `last` and `after` describe it.
#[inline(always)]
pub(crate) fn main_chain(field: &Field, set: RuleSet, open: &PotentialChain) -> PotentialChain {
    const FIRST_LINK: Chain = Chain { links: 1, score: 40 };
    let (connections, occupied) = (field.connections(set), field.occupied());
    let in_threes = connections.grow(connections.degrees()[1]).without(open.first);
    let mut best = *open;
    for first in connections.groups(in_threes.without(occupied.down().down().down())) {
        let mut after = *field;
        after.remove(first | (first.neighbours() & field.garbage()));
        let (chain, [_, last]) = run(&mut after, set, FIRST_LINK, first);
        if chain.links > best.chain.links {
            best = PotentialChain { chain, first, last, after, ..best };
        }
    }
    best
}

/// Continues a `chain` whose `last` link has popped. Also returns the puyos of the first link that
/// follows, and of the last link of all.
#[inline(always)]
fn run(field: &mut Field, set: RuleSet, mut chain: Chain, mut last: Bits) -> (Chain, [Bits; 2]) {
    let mut first = None;
    while let Some(link) = field.link(set, chain.links + 1) {
        chain = Chain { links: chain.links + 1, score: chain.score + link.points() };
        first = first.or(Some(link.popped));
        last = link.popped;
        field.pop(&link);
    }
    (chain, [first.unwrap_or(last), last])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_main_chain_is_found_under_a_row_of_garbage_but_not_under_two() {
        let links = |rows: usize| {
            // When the three reds pop, the upper green falls beside the other three.
            let text = format!("{}#G####\nRR####\nR#GGG#", "######\n".repeat(rows));
            let field: Field = text.parse().unwrap();
            let none = PotentialChain {
                chain: Chain::default(),
                colour: Colour::Red,
                column: 0,
                needed: 0,
                first: Bits::EMPTY,
                last: Bits::EMPTY,
                after: field,
            };
            main_chain(&field, RuleSet::Tsu, &none).chain.links
        };
        assert_eq!([0, 1, 2].map(links), [2, 2, 0]);
    }
}
