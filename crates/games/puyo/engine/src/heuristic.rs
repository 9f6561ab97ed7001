//! The lower levels' evaluation of a field, in thousandths of a link.

use asobiba_puyo::{Colour, Field, Placement, RuleSet, SPAWN};

use crate::{
    moves::Heights,
    potential::{self, PotentialChain},
};

// Weights for the best chain that two more puyos would fire.
const LINK: i32 = 1000;
const PUYO_NEEDED: i32 = -70;
/// A high trigger leaves room below for more links, and stays clear of garbage.
const TRIGGER_ROW: i32 = 225;
const COLUMN_OF_ROOM: i32 = 130;
/// These two weigh what that chain leaves behind, which can become its tail.
const LEFTOVER_JOINED: i32 = 75;
const LEFTOVER_MIDDLE: i32 = 70;

// Weights for the field itself.
const JOINED: i32 = 20;
const MIDDLE: i32 = 190;
const GARBAGE: i32 = -220;
const ROW_OFF_BOWL: i32 = -50;
const ROW_OF_WELL: i32 = -230;
const ROW_OF_STEP: i32 = -80;
const ROW_OF_DANGER: i32 = -600;

// Weights for a move.
const SPLIT: i32 = -120;
const PUYO_SPENT: i32 = -80;

/// How much higher than the average each column should stand: a bowl keeps the middle open.
const BOWL: [i32; 6] = [2, 0, -1, -1, -1, 1];
/// Above this height, the spawn column is penalised.
const SAFE_HEIGHT: u8 = 9;

pub(crate) struct Heuristic<'a> {
    pub(crate) set: RuleSet,
    pub(crate) palette: &'a [Colour],
    /// A chain longer than this scores no better.
    pub(crate) max_links: u8,
}

impl Heuristic<'_> {
    pub(crate) fn field(&self, field: &Field) -> i32 {
        let heights = field.heights();
        let mut best_chain = 0;
        potential::for_each_chain::<2>(field, &heights, self.set, self.palette, |potential| {
            best_chain = best_chain.max(self.potential(&potential, &heights));
        });
        let (joined, middles) = self.connections(field);
        best_chain
            + JOINED * joined
            + MIDDLE * middles
            + GARBAGE * field.garbage().count() as i32
            + shape(&heights)
    }

    /// Returns the cost of the move itself: the time for a split, and the puyos that it pops.
    pub(crate) fn cost(before: &Field, placement: Placement, after: &Field) -> i32 {
        let splits = before.height(placement.column) != before.height(placement.other_column());
        let coloured = |field: &Field| field.occupied().without(field.garbage()).count() as i32;
        SPLIT * i32::from(splits) + PUYO_SPENT * (coloured(before) + 2 - coloured(after))
    }

    fn potential(&self, potential: &PotentialChain, heights: &Heights) -> i32 {
        let column = usize::from(potential.column);
        let height = heights[column];
        let lower = |&&other: &&u8| other <= height;
        let room = heights[..column].iter().rev().take_while(lower).count()
            + heights[column + 1..].iter().take_while(lower).count();
        let (joined, middles) = self.connections(&potential.after);
        LINK * i32::from(potential.chain.links.min(self.max_links))
            + PUYO_NEEDED * i32::from(potential.needed)
            + TRIGGER_ROW * i32::from(height.min(self.max_links))
            + COLUMN_OF_ROOM * room as i32
            + LEFTOVER_JOINED * joined
            + LEFTOVER_MIDDLE * middles
    }

    /// Counts the puyos that touch their own colour, and those that do so on two sides.
    fn connections(&self, field: &Field) -> (i32, i32) {
        let [joined, middles, _] = field.connections(self.set).degrees();
        (joined.count() as i32, middles.count() as i32)
    }
}

fn shape(heights: &Heights) -> i32 {
    let danger = i32::from(heights[usize::from(SPAWN.column)].saturating_sub(SAFE_HEIGHT));
    let heights = heights.map(i32::from);
    let total: i32 = heights.iter().sum();
    let off_bowl: i32 =
        heights.iter().zip(BOWL).map(|(h, bowl)| (6 * (h - bowl) - total).abs()).sum();
    let mut wells = 0;
    for (column, &height) in heights.iter().enumerate() {
        // A wall counts as the neighbour on the other side.
        let left = heights[column.abs_diff(1)];
        let right = heights[if column == 5 { 4 } else { column + 1 }];
        wells += (left.min(right) - height).max(0);
    }
    let steps: i32 = heights.windows(2).map(|two| (two[0] - two[1]).abs()).sum();
    ROW_OFF_BOWL * off_bowl / 6 + ROW_OF_WELL * wells + ROW_OF_STEP * steps + ROW_OF_DANGER * danger
}
