//! The player's own side after some pairs, assuming that the opponent starts no new attack.

use asobiba_core::Frame;
use asobiba_puyo::{
    ALL_CLEAR_GARBAGE, COLUMNS, ColumnOrder, Field, MAX_GARBAGE_DROP, Pair, Placement, ROWS, SPAWN,
    timing,
};

use super::odds::ONE;
use crate::{Position, beam::MAIN_CHAIN_LINKS, level::LevelSettings};

/// Garbage is capped here: more changes nothing, and sums of it cannot overflow.
pub(super) const MAX_GARBAGE: u32 = 1 << 20;
/// Waits are capped for the same reasons.
pub(super) const MAX_FRAMES: Frame = 1 << 12;

/// A pair may take this much longer than planned, since thinking takes time too.
const SLACK: Frame = 4;
const ROW: u32 = COLUMNS as u32;
/// A field with more puyos than this has little room to dig its trigger out.
const CROWDED: u32 = 40;

/// The state after a sequence of moves. Times count from the searched position.
#[derive(Clone, Copy)]
pub(super) struct Variation {
    pub(super) field: Field,
    pub(super) all_clear: bool,
    pub(super) clock: Frame,
    /// The own tray: all of it, the part that can already fall, and when the rest can.
    pub(super) incoming: u32,
    pub(super) settled: u32,
    pub(super) due: Frame,
    /// The opponent's tray, and when the last of it can fall.
    pub(super) outgoing: u32,
    pub(super) outgoing_due: Frame,
    /// The few garbage puyos that have fallen in unknown columns, and that `field` lacks.
    pub(super) remainder: u32,
    /// The chance, in sixths, that one of them has filled the spawn's cell.
    pub(super) risk: u8,
    /// Whether a chain has used up the field.
    pub(super) has_fired: bool,
}

impl Variation {
    pub(super) fn start(position: &Position, outgoing: u32) -> Self {
        let incoming = position.garbage.min(MAX_GARBAGE);
        Self {
            field: position.field,
            all_clear: position.all_clear,
            clock: 0,
            incoming,
            settled: position.settled_garbage.min(incoming),
            due: position.garbage_frames.min(MAX_FRAMES),
            outgoing,
            outgoing_due: 0,
            remainder: 0,
            risk: 0,
            has_fired: false,
        }
    }

    /// Returns a hash that is equal for variations that differ only in their clocks.
    #[inline]
    pub(super) fn key(&self) -> u64 {
        let trays = u64::from(self.incoming) ^ u64::from(self.outgoing) << 32;
        self.field.key() ^ trays ^ u64::from(self.risk) << 56
    }

    /// Lowers the log-odds of winning by about what the `risk` of having lost already is worth.
    #[inline]
    pub(super) fn with_risk(&self, odds: i32) -> i32 {
        match self.risk {
            0 => odds,
            sixths => odds.min(3 * ONE / 2) - i32::from(sixths) * 2 * ONE / 5,
        }
    }

    /// Plays a pair, its chain and the garbage that then falls. Returns `None` if that loses.
    #[inline]
    pub(super) fn after(
        mut self,
        pair: Pair,
        placement: Placement,
        position: &Position,
        settings: &LevelSettings,
    ) -> Option<Self> {
        self.clock += settings.frames_to_place(&self.field, placement);
        self.field.place(pair, placement);
        if self.field.connections(position.rules).popping().is_some() {
            self.run_chain(position);
        }
        if self.clock + SLACK > self.due {
            self.settled = self.incoming;
        }
        if self.settled > 0 {
            self.take_garbage(position);
        }
        let may_be_hit = self.remainder > 0 && self.field.height(SPAWN.column) == SPAWN.row;
        (!self.field.is_topped_out() && (!may_be_hit || self.remainder < 3)).then_some(self)
    }

    fn run_chain(&mut self, position: &Position) {
        let (mut links, mut carry) = (0, 0);
        let mut attack = if self.all_clear { ALL_CLEAR_GARBAGE } else { 0 };
        while let Some(link) = self.field.link(position.rules, links + 1) {
            let (points, rate) = (link.points() + carry, position.rate_after(self.clock));
            links += 1;
            attack += points / rate;
            carry = points % rate;
            let falling = link.cleared.up().without(link.cleared) & self.field.occupied();
            self.clock += timing::link(if falling.is_empty() { 0 } else { 2 });
            self.field.pop(&link);
        }
        self.has_fired |= links >= MAIN_CHAIN_LINKS;
        let offset = attack.min(self.incoming);
        self.incoming -= offset;
        self.settled = self.settled.saturating_sub(offset);
        if attack > offset {
            self.outgoing = (self.outgoing + attack - offset).min(MAX_GARBAGE);
            self.outgoing_due = self.clock;
        }
        self.all_clear = position.rules.earns_all_clear(&self.field);
    }

    /// No one knows where a part of a row lands. If it is likely to bury the trigger, it is taken as
    /// a whole row, or the variation would go on to fire as if nothing had fallen.
    fn take_garbage(&mut self, position: &Position) {
        let amount = self.settled.min(MAX_GARBAGE_DROP);
        let (part, is_crowded) = (amount % ROW, self.field.occupied().count() > CROWDED);
        let is_harmful = part >= if is_crowded { 2 } else { 4 };
        let (rows, remainder) =
            if is_harmful { (amount / ROW + 1, 0) } else { (amount / ROW, part) };
        let lowest = self.field.heights().into_iter().min().unwrap_or(0);
        self.clock += timing::free_fall(ROWS - lowest) + timing::BOUNCE;
        self.field.drop_garbage(position.rules, rows * ROW, ColumnOrder::FROM_THE_LEFT);
        self.incoming -= amount;
        self.settled -= amount;
        self.remainder += remainder;
        if self.field.height(SPAWN.column) == SPAWN.row {
            self.risk += remainder as u8;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Drops `garbage` on a field that has `row` that many times.
    fn after_garbage(row: &str, height: usize, garbage: u32) -> Variation {
        let field: Field = format!("{row}\n").repeat(height).parse().unwrap();
        let position =
            Position { garbage, settled_garbage: garbage, ..Position::solo(field, Vec::new()) };
        let mut variation = Variation::start(&position, 0);
        variation.take_garbage(&position);
        variation
    }

    #[test]
    fn a_part_of_a_row_counts_as_a_whole_one_sooner_on_a_crowded_field() {
        let rows_added = |height: usize, garbage: u32| {
            usize::from(after_garbage("######", height, garbage).field.height(0)) - height
        };
        assert_eq!([3, 4, 9, 10].map(|garbage| rows_added(2, garbage)), [0, 1, 1, 2]);
        assert_eq!([1, 2].map(|garbage| rows_added(7, garbage)), [0, 1]);
    }

    #[test]
    fn a_few_puyos_that_may_fill_the_spawn_lower_the_odds() {
        let odds =
            |height: usize, garbage: u32| after_garbage("..#...", height, garbage).with_risk(0);
        assert_eq!([odds(10, 1), odds(10, 6), odds(9, 7)], [0; 3]);
        // Even odds become 5 to 7, and then 1 to 2.
        assert_eq!([odds(11, 1), odds(10, 7), odds(11, 2)], [-409, -409, -819]);
    }
}
