//! One's own side some pairs from now, if the opponent sends nothing new.

use asobiba_core::Frame;
use asobiba_puyo::{
    ALL_CLEAR_GARBAGE, COLUMNS, ColumnOrder, Field, MAX_GARBAGE_DROP, Pair, Placement, ROWS, SPAWN,
    timing,
};

use crate::{Position, level::Style};

/// More garbage than this changes nothing, and sums of it cannot overflow.
pub(super) const MOST_GARBAGE: u32 = 1 << 20;
/// The same for a wait.
pub(super) const MOST_FRAMES: Frame = 1 << 12;

/// A pair may take this much longer than planned, since thinking takes time too.
const SLACK: Frame = 4;

/// Times count from the position.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub(super) field: Field,
    pub(super) all_clear: bool,
    pub(super) clock: Frame,
    /// In the own tray: in all, the part that can fall already, and when the rest can.
    pub(super) owed: u32,
    pub(super) settled: u32,
    pub(super) due: Frame,
    /// In the opponent's, and when the last of it can fall.
    pub(super) sent: u32,
    pub(super) lands: Frame,
    /// Garbage that has fallen in unknown columns. The field has only the full rows.
    pub(super) stray: u32,
}

impl Line {
    pub(super) fn start(position: &Position, sent: u32) -> Self {
        let owed = position.garbage.min(MOST_GARBAGE);
        Self {
            field: position.field,
            all_clear: position.all_clear,
            clock: 0,
            owed,
            settled: position.settled_garbage.min(owed),
            due: position.garbage_frames.min(MOST_FRAMES),
            sent,
            lands: 0,
            stray: 0,
        }
    }

    /// After a pair, its chain and the garbage that falls then. `None` if that loses.
    #[inline]
    pub(super) fn after(
        mut self,
        pair: Pair,
        placement: Placement,
        position: &Position,
        style: &Style,
    ) -> Option<Self> {
        self.clock += style.frames_to_place(&self.field, placement);
        self.field.place(pair, placement);
        if self.field.connections(position.rules).popping().is_some() {
            self.run_chain(position);
        }
        if self.clock + SLACK > self.due {
            self.settled = self.owed;
        }
        if self.settled > 0 {
            self.take_garbage(position);
        }
        let may_be_hit = self.stray > 0 && self.field.height(SPAWN.column) == SPAWN.row;
        (!self.field.is_topped_out() && (!may_be_hit || self.stray < 3)).then_some(self)
    }

    fn run_chain(&mut self, position: &Position) {
        let (mut links, mut carry) = (0, 0);
        let mut attack = if self.all_clear { ALL_CLEAR_GARBAGE } else { 0 };
        while let Some(link) = self.field.link(position.rules, links + 1) {
            let (points, rate) = (link.points() + carry, position.rate_after(self.clock));
            (links, attack, carry) = (links + 1, attack + points / rate, points % rate);
            let falling = link.cleared.up().without(link.cleared) & self.field.occupied();
            self.clock += timing::link(if falling.is_empty() { 0 } else { 2 });
            self.field.remove(link.cleared);
        }
        let offset = attack.min(self.owed);
        (self.owed, self.settled) = (self.owed - offset, self.settled.saturating_sub(offset));
        if attack > offset {
            (self.sent, self.lands) = ((self.sent + attack - offset).min(MOST_GARBAGE), self.clock);
        }
        self.all_clear = position.rules.earns_all_clear(&self.field);
    }

    fn take_garbage(&mut self, position: &Position) {
        let amount = self.settled.min(MAX_GARBAGE_DROP);
        let stray = amount % u32::from(COLUMNS);
        let lowest = self.field.heights().into_iter().min().unwrap_or(0);
        self.clock += timing::free_fall(ROWS - lowest) + timing::BOUNCE;
        self.field.drop_garbage(position.rules, amount - stray, ColumnOrder::FROM_THE_LEFT);
        (self.owed, self.settled) = (self.owed - amount, self.settled - amount);
        self.stray += stray;
    }
}
