//! The snapshots that a kifu would hold of a round with inputs.

use asobiba_core::{FRAMES_PER_SECOND, FrameGame, Record, RoundState, SeatEvent};

use super::{SideSnapshot, Snapshot};
use crate::{Cell, Event, Player, Spot, View};

/// The record must be one that replays. In a solo round the second side stays empty.
pub fn snapshots(record: &Record<Player>) -> Vec<Snapshot> {
    let mut snapshots: Vec<Snapshot> = Vec::new();
    let mut take = |moment: &RoundState<Player>, sides: [SideSnapshot; 2]| {
        if snapshots.last().is_none_or(|last| last.sides != sides) {
            snapshots.push(Snapshot { seconds: moment.frame() / FRAMES_PER_SECOND, sides });
        }
    };
    let mut moment = RoundState::first(&record.setup);
    let mut is_in_chain = [false; 2];
    while moment.outcome().is_none() && moment.frame() < record.frames {
        let before: Vec<_> = moment.sides().cloned().collect();
        let mut events = Vec::new();
        moment.step(&record.inputs, &mut events);
        // A seat's field as the frame found it, with the scores and trays that the frame led to.
        let with_field_before = |seat: usize| {
            let mut sides = stills(&moment);
            let SideSnapshot { score, tray, .. } = sides[seat];
            sides[seat] = SideSnapshot { score, tray, ..SideSnapshot::of(&before[seat].view()) };
            sides
        };
        for (seat, side) in moment.sides().enumerate() {
            if side.placed() > before[seat].placed() {
                take(&moment, stills(&moment));
            } else if is_in_chain[seat] && !side.is_resolving() {
                is_in_chain[seat] = false;
                take(&moment, with_field_before(seat));
            }
        }
        for SeatEvent { seat, event } in events {
            match event {
                Event::Burst { .. } => {
                    is_in_chain[seat] = true;
                    take(&moment, with_field_before(seat));
                }
                Event::GarbageLanded { .. } => take(&moment, stills(&moment)),
                _ => {}
            }
        }
    }
    take(&moment, stills(&moment));
    snapshots
}

fn stills(moment: &RoundState<Player>) -> [SideSnapshot; 2] {
    let mut sides = moment.sides().map(|side| SideSnapshot::of(&side.view()));
    [(); 2].map(|()| sides.next().unwrap_or_default())
}

impl SideSnapshot {
    fn of(view: &View) -> Self {
        let mut still = Self { score: view.score, tray: view.tray, ..Self::default() };
        let resting = view.field.occupied().spots().map(|spot| (spot, view.field.get(spot)));
        let in_hand = view.pair.iter().flat_map(|pair| {
            let (pose, placement) = (pair.pose, pair.pose.placement());
            let pivot = Spot { column: placement.column, row: pose.row as u8 };
            let other = Spot { column: placement.other_column(), row: pose.other_row() as u8 };
            [(pivot, pair.colours.pivot.into()), (other, pair.colours.other.into())]
        });
        for (spot, cell) in resting.chain(in_hand) {
            let popping = view.popping.as_ref().filter(|link| link.cells.contains(&spot));
            let link = popping.filter(|_| cell != Cell::Garbage).map_or(0, |popping| popping.link);
            if let Some(at) = still.cell_mut(spot) {
                *at = (cell, link);
            }
        }
        let coming = view.next.iter().flat_map(|pair| [pair.pivot, pair.other]);
        still.next.iter_mut().zip(coming).for_each(|(cell, colour)| *cell = colour.into());
        still
    }
}
