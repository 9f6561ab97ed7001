//! What the network is told of a field. No feature depends on which colour is which.

use asobiba_puyo::{Bits, COLUMNS, Chain, Colour, Field, RuleSet};

use crate::{
    latent::{self, Latent},
    moves::Heights,
};

/// How many there are, and how many of them any field has.
pub const FEATURES: usize = 1175;
const ACTIVE: usize = 68;

/// A chain of this many links leaves the main one standing.
pub(crate) const SHORT_LINKS: u8 = 3;

/// The chains that up to three more puyos would set off.
#[derive(Clone, Copy, Default)]
pub(crate) struct Triggers {
    /// Of the longest: its size, how high its trigger is, and how many puyos that takes.
    pub(crate) points: u32,
    pub(crate) links: u8,
    pub(crate) height: u8,
    pub(crate) needed: u8,
    /// Of the best that one puyo sets off, and of the best short one.
    pub(crate) one_puyo_points: u32,
    pub(crate) short_points: u32,
}

/// One answer to each of a list of questions.
#[derive(Clone, Copy)]
pub struct Features {
    active: [u16; ACTIVE],
    asked: usize,
    /// The feature for the next question's first answer.
    next: u32,
    pub(crate) triggers: Triggers,
}

impl Features {
    #[inline]
    pub(crate) fn of(field: &Field, set: RuleSet, palette: &[Colour]) -> Self {
        let (mut features, heights) = (
            Self { active: [0; ACTIVE], asked: 0, next: 0, triggers: Triggers::default() },
            field.heights(),
        );
        features.texture(field, &heights, set, palette);
        heights.windows(2).for_each(|two| features.step(two[0], two[1]));
        let best = features.chains(field, &heights, set, palette);
        features.trigger(&best, field, &heights);
        features.tail(&best, palette);
        features.texture(&best.after, &best.after.heights(), set, palette);
        debug_assert_eq!((features.asked, features.next as usize), (ACTIVE, FEATURES));
        features
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.active.iter().map(|&feature| feature.into())
    }

    /// The last of the `answers` stands for all that are larger.
    #[inline(always)]
    fn note(&mut self, answer: impl Into<u32>, answers: u32) {
        self.active[self.asked] = (self.next + answer.into().min(answers - 1)) as u16;
        (self.asked, self.next) = (self.asked + 1, self.next + answers);
    }

    #[inline(always)]
    fn step(&mut self, height: u8, other: u8) {
        self.note((height + 4).saturating_sub(other), 9);
    }

    /// How the puyos hang together, in all and at the top of each column.
    #[inline(always)]
    fn texture(&mut self, field: &Field, heights: &Heights, set: RuleSet, palette: &[Colour]) {
        const IN_BASE_3: [u32; 8] = [0, 1, 3, 4, 9, 10, 12, 13];
        let connections = field.connections(set);
        let [joined, middles, _] = connections.degrees();
        let in_threes = connections.grow(middles);
        // These join when a puyo under one of them pops.
        let (mut askew, mut stacked) = (Bits::EMPTY, Bits::EMPTY);
        for puyos in palette.iter().map(|&colour| field.puyos(colour)) {
            let (beside, above) = (puyos.left() | puyos.right(), puyos.down());
            askew = askew | (puyos & beside.down()).without(above | beside);
            stacked = stacked | (puyos & above.down()).without(above);
        }
        self.note(field.occupied().count() / 2, 40);
        self.note(field.garbage().count().div_ceil(2), 20);
        self.note(joined.count() / 2, 32);
        self.note(middles.count(), 18);
        self.note(askew.count(), 16);
        self.note(stacked.count(), 16);
        for (column, &height) in (0..).zip(heights) {
            let top = |cells: Bits| IN_BASE_3[(usize::from(cells.lane(column)) << 3 >> height) % 8];
            self.note(top(joined) + top(in_threes), 27);
            self.note(height, 14);
        }
    }

    /// Which chains a few more puyos would set off. Returns the longest.
    #[inline(always)]
    fn chains(
        &mut self,
        field: &Field,
        heights: &Heights,
        set: RuleSet,
        palette: &[Colour],
    ) -> Latent {
        let rank = |one: &Latent| {
            u32::from(one.chain.links) << 24 | u32::from(3 - one.needed) << 20 | one.chain.score
        };
        let mut best = Latent {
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
        latent::for_each::<3>(field, heights, set, palette, |one| {
            let links = one.chain.links;
            raise(&mut by_need[usize::from(one.needed)], links);
            raise(&mut by_colour[one.colour as usize], links);
            raise(&mut by_column[usize::from(one.column)], (links, 4 - one.needed));
            let Triggers { one_puyo_points, short_points, .. } = &mut self.triggers;
            raise(one_puyo_points, one.chain.score * u32::from(one.needed == 1));
            raise(short_points, one.chain.score * u32::from(links <= SHORT_LINKS));
            if rank(&one) > rank(&best) {
                best = one;
            }
        });
        let (links, [_, other_colour]) = (best.chain.links, largest_two(by_colour));
        let (height, needed) = (heights[usize::from(best.column)], best.needed);
        self.triggers =
            Triggers { points: best.chain.score, links, height, needed, ..self.triggers };
        self.note(links, 17);
        self.note((best.chain.score / 100).isqrt(), 38);
        self.note(other_colour, 15);
        for other in [other_colour, by_need[1], by_need[2]] {
            self.note(links - other, 6);
        }
        for (own, ease) in by_column {
            let is_shorter = [own < links, own + 2 < links, own + 2 < links && own < 2];
            self.note(4 * ease + is_shorter.map(u8::from).iter().sum::<u8>(), 16);
        }
        best
    }

    /// Where the chain starts, and how deep its first group lies.
    #[inline(always)]
    fn trigger(&mut self, best: &Latent, field: &Field, heights: &Heights) {
        const WALL: u8 = 20;
        let column = usize::from(best.column);
        self.note(4 * best.column + best.needed, 24);
        self.note(heights[column], 13);
        for beside in [column.wrapping_sub(1), column + 1] {
            self.step(heights.get(beside).copied().unwrap_or(WALL), heights[column]);
        }
        let group = best.first & field.occupied();
        for (column, &height) in (0..).zip(heights) {
            let top = group.lane(column).checked_ilog2();
            self.note(top.map_or(0, |row| u32::from(height) - row), 5);
        }
    }

    /// Where it ends, and what is left to go on with.
    #[inline(always)]
    fn tail(&mut self, best: &Latent, palette: &[Colour]) {
        let lanes = (0..COLUMNS).map(|column| (column, best.last.lane(column)));
        let (columns, rows) = lanes.fold((0_u8, 0), |(columns, rows), (column, lane)| {
            (columns | u8::from(lane != 0) << column, rows | lane)
        });
        self.note(4 * columns.trailing_zeros() + columns.count_ones().min(4), 25);
        self.note(rows.trailing_zeros(), 8);
        self.note(best.after.occupied().count(), 30);
        let [most, next] =
            largest_two(palette.iter().map(|&colour| best.after.puyos(colour).count() as u8));
        self.note(most, 12);
        self.note(next, 10);
    }
}

#[inline(always)]
fn raise<T: Copy + Ord>(most: &mut T, value: T) {
    *most = value.max(*most);
}

#[inline(always)]
fn largest_two(values: impl IntoIterator<Item = u8>) -> [u8; 2] {
    values.into_iter().fold([0; 2], |[most, next], one| [most.max(one), next.max(most.min(one))])
}
