//! The input features of the field network. No feature depends on which colour is which.

use asobiba_core::with_avx2;
use asobiba_puyo::{Bits, COLUMNS, Chain, Colour, Field, RuleSet};

use crate::{
    moves::Heights,
    potential::{self, PotentialChain},
};

/// How many features there are.
pub(crate) const FEATURES: usize = 1736;
/// How many of them are active for any one field.
pub(crate) const ACTIVE: usize = 86;

/// A chain of at most this many links leaves the main chain intact.
pub(crate) const SHORT_CHAIN_LINKS: u8 = 3;

/// Describes the chains that up to three more puyos would fire.
#[derive(Clone, Copy, Default)]
pub(crate) struct Triggers {
    /// The longest chain's points and links, the height of its trigger, and the puyos that it
    /// needs.
    pub(crate) points: u32,
    pub(crate) links: u8,
    pub(crate) height: u8,
    pub(crate) needed: u8,
    /// The points of the best chain that one puyo fires, and of the best short chain.
    pub(crate) one_puyo_points: u32,
    pub(crate) short_points: u32,
}

/// A field's features, and the triggers that were found on the way.
#[derive(Clone, Copy)]
pub(crate) struct Features {
    pub(crate) input: asobiba_network::Features<ACTIVE>,
    pub(crate) triggers: Triggers,
}

impl Features {
    pub(crate) fn of(field: &Field, set: RuleSet, palette: &[Colour]) -> Self {
        with_avx2(
            #[inline(always)]
            || Self::compute(field, set, palette),
        )
    }

    #[inline(always)]
    fn compute(field: &Field, set: RuleSet, palette: &[Colour]) -> Self {
        let mut features =
            Self { input: asobiba_network::Features::EMPTY, triggers: Triggers::default() };
        let heights = field.heights();
        features.connectivity(field, &heights, set, palette);
        for two in heights.windows(2) {
            features.height_step(two[0], two[1]);
        }
        let best = features.chains(field, &heights, set, palette);
        features.trigger(&best, field, &heights);
        let main = potential::main_chain(field, set, &best);
        features.tail(&main, palette);
        features.connectivity(&main.after, &main.after.heights(), set, palette);
        features.main_chain(&main, main.chain.links - best.chain.links, field, &heights);
        features.surroundings(main.first & field.occupied(), field, set, palette);
        features.tops(field, &heights, set);
        debug_assert!(features.input.is_complete(FEATURES));
        features
    }

    #[inline(always)]
    fn height_step(&mut self, height: u8, other: u8) {
        self.input.one_hot((height + 4).saturating_sub(other), 9);
    }

    /// Adds how the puyos are connected, overall and at the top of each column.
    #[inline(always)]
    fn connectivity(&mut self, field: &Field, heights: &Heights, set: RuleSet, palette: &[Colour]) {
        const IN_BASE_3: [u32; 8] = [0, 1, 3, 4, 9, 10, 12, 13];
        let connections = field.connections(set);
        let [joined, middles, _] = connections.degrees();
        let in_threes = connections.grow(middles);
        // These puyos connect when a puyo under one of them pops.
        let (mut diagonal, mut stacked) = (Bits::EMPTY, Bits::EMPTY);
        for puyos in palette.iter().map(|&colour| field.puyos(colour)) {
            let (beside, above) = (puyos.left() | puyos.right(), puyos.down());
            diagonal = diagonal | (puyos & beside.down()).without(above | beside);
            stacked = stacked | (puyos & above.down()).without(above);
        }
        self.input.one_hot(field.occupied().count() / 2, 40);
        self.input.one_hot(field.garbage().count().div_ceil(2), 20);
        self.input.one_hot(joined.count() / 2, 32);
        self.input.one_hot(middles.count(), 18);
        self.input.one_hot(diagonal.count(), 16);
        self.input.one_hot(stacked.count(), 16);
        for (column, &height) in (0..).zip(heights) {
            let top = |cells: Bits| IN_BASE_3[top_three(cells, column, height)];
            self.input.one_hot(top(joined) + top(in_threes), 27);
            self.input.one_hot(height, 14);
        }
    }

    /// Adds the chains that a few more puyos would fire, and returns the longest.
    #[inline(always)]
    fn chains(
        &mut self,
        field: &Field,
        heights: &Heights,
        set: RuleSet,
        palette: &[Colour],
    ) -> PotentialChain {
        let rank = |one: &PotentialChain| {
            u32::from(one.chain.links) << 24 | u32::from(3 - one.needed) << 20 | one.chain.score
        };
        let mut best = PotentialChain {
            chain: Chain::default(),
            colour: Colour::ALL[0],
            column: 0,
            needed: 3,
            first: Bits::EMPTY,
            last: Bits::EMPTY,
            after: *field,
        };
        let (mut by_need, mut by_colour) = ([0; 4], [0; Colour::ALL.len()]);
        let mut by_column = [(0, 0); COLUMNS as usize];
        potential::for_each_chain::<3>(field, heights, set, palette, |one| {
            let links = one.chain.links;
            raise(&mut by_need[usize::from(one.needed)], links);
            raise(&mut by_colour[one.colour as usize], links);
            raise(&mut by_column[usize::from(one.column)], (links, 4 - one.needed));
            let Triggers { one_puyo_points, short_points, .. } = &mut self.triggers;
            raise(one_puyo_points, one.chain.score * u32::from(one.needed == 1));
            raise(short_points, one.chain.score * u32::from(links <= SHORT_CHAIN_LINKS));
            if rank(&one) > rank(&best) {
                best = one;
            }
        });
        let (links, [_, other_colour]) = (best.chain.links, largest_two(by_colour));
        let (height, needed) = (heights[usize::from(best.column)], best.needed);
        self.triggers =
            Triggers { points: best.chain.score, links, height, needed, ..self.triggers };
        self.input.one_hot(links, 17);
        self.input.one_hot((best.chain.score / 100).isqrt(), 38);
        self.input.one_hot(other_colour, 15);
        for other in [other_colour, by_need[1], by_need[2]] {
            self.input.one_hot(links - other, 6);
        }
        for (own, ease) in by_column {
            let is_shorter = [own < links, own + 2 < links, own + 2 < links && own < 2];
            self.input.one_hot(4 * ease + is_shorter.map(u8::from).iter().sum::<u8>(), 16);
        }
        best
    }

    /// Adds where the chain starts, and how deep its first group is buried.
    #[inline(always)]
    fn trigger(&mut self, best: &PotentialChain, field: &Field, heights: &Heights) {
        const WALL: u8 = 20;
        let column = usize::from(best.column);
        self.input.one_hot(4 * best.column + best.needed, 24);
        self.input.one_hot(heights[column], 13);
        for beside in [column.wrapping_sub(1), column + 1] {
            self.height_step(heights.get(beside).copied().unwrap_or(WALL), heights[column]);
        }
        for depth in depths(best.first & field.occupied(), heights) {
            self.input.one_hot(depth.unwrap_or(0), 5);
        }
    }

    /// Adds the main chain, which has `hidden_links` more than any that can be fired.
    #[inline(always)]
    fn main_chain(
        &mut self,
        main: &PotentialChain,
        hidden_links: u8,
        field: &Field,
        heights: &Heights,
    ) {
        self.input.one_hot(main.chain.links, 17);
        self.input.one_hot((main.chain.score / 100).isqrt(), 38);
        self.input.one_hot(hidden_links, 8);
        let covered = 4 * u32::from(hidden_links > 0);
        for depth in depths(main.first & field.occupied(), heights) {
            self.input.one_hot(depth.map_or(0, |depth| depth.min(4) + covered), 9);
        }
    }

    /// Adds what is around the main chain's first `group`: room, other groups, and puyos of its own
    /// colour that could fall beside it.
    #[inline(always)]
    fn surroundings(&mut self, group: Bits, field: &Field, set: RuleSet, palette: &[Colour]) {
        let connections = field.connections(set);
        let [joined, middles, _] = connections.degrees();
        let beside = group.neighbours().without(group);
        let mut colours = palette.iter().map(|&colour| field.puyos(colour));
        let alike = colours.find(|&puyos| !(puyos & group).is_empty()).unwrap_or(Bits::EMPTY);
        for (cells, special) in [
            ((beside & set.popping_zone()).without(field.occupied()), field.surface()),
            (beside & joined, connections.grow(middles)),
            (beside.neighbours().without(group) & alike, joined),
        ] {
            self.input.one_hot(4 * cells.count().min(4) + (cells & special).count().min(3), 20);
        }
    }

    /// Adds in which directions the top three puyos of each column are connected.
    #[inline(always)]
    fn tops(&mut self, field: &Field, heights: &Heights, set: RuleSet) {
        let [downward, sideways] = field.connections(set).directions();
        for (column, &height) in (0..).zip(heights) {
            let top = |cells| top_three(cells, column, height) as u32;
            self.input.one_hot(8 * top(sideways) + top(downward), 64);
        }
    }

    /// Adds where the chain ends, and what is left to extend it with.
    #[inline(always)]
    fn tail(&mut self, best: &PotentialChain, palette: &[Colour]) {
        let lanes = (0..COLUMNS).map(|column| (column, best.last.lane(column)));
        let (columns, rows) = lanes.fold((0_u8, 0), |(columns, rows), (column, lane)| {
            (columns | u8::from(lane != 0) << column, rows | lane)
        });
        self.input.one_hot(4 * columns.trailing_zeros() + columns.count_ones().min(4), 25);
        self.input.one_hot(rows.trailing_zeros(), 8);
        self.input.one_hot(best.after.occupied().count(), 30);
        let [most, next] =
            largest_two(palette.iter().map(|&colour| best.after.puyos(colour).count() as u8));
        self.input.one_hot(most, 12);
        self.input.one_hot(next, 10);
    }
}

/// Returns a bit for each of the top three puyos of a column that is among these cells.
#[inline(always)]
fn top_three(cells: Bits, column: u8, height: u8) -> usize {
    (usize::from(cells.lane(column)) << 3 >> height) % 8
}

/// Returns how far below the top of each column a group begins, counted from 1.
#[inline(always)]
fn depths(group: Bits, heights: &Heights) -> impl Iterator<Item = Option<u32>> {
    let top = move |column| group.lane(column).checked_ilog2();
    (0..).zip(heights).map(move |(column, &height)| top(column).map(|row| u32::from(height) - row))
}

#[inline(always)]
fn raise<T: Copy + Ord>(most: &mut T, value: T) {
    *most = value.max(*most);
}

#[inline(always)]
fn largest_two(values: impl IntoIterator<Item = u8>) -> [u8; 2] {
    values.into_iter().fold([0; 2], |[most, next], one| [most.max(one), next.max(most.min(one))])
}
