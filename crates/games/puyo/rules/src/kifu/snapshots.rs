//! Converts a record of inputs into a kifu's snapshots.

use asobiba_core::{FRAMES_PER_SECOND, FrameGame, Record, RoundState, SeatEvent};

use super::{SideSnapshot, Snapshot};
use crate::{Cell, Event, Player, Spot, View};

/// Returns the snapshots of a record, which must be one that replays. In a solo round the second
/// side stays empty.
pub fn snapshots(record: &Record<Player>) -> Vec<Snapshot> {
    let mut snapshots: Vec<Snapshot> = Vec::new();
    let mut take = |state: &RoundState<Player>, sides: [SideSnapshot; 2]| {
        if snapshots.last().is_none_or(|last| last.sides != sides) {
            snapshots.push(Snapshot { seconds: state.frame() / FRAMES_PER_SECOND, sides });
        }
    };
    let mut state = RoundState::first(&record.setup);
    let mut is_in_chain = [false; 2];
    while state.outcome().is_none() && state.frame() < record.frames {
        let before: Vec<_> = state.sides().cloned().collect();
        let mut events = Vec::new();
        state.step(&record.inputs, &mut events);
        // Combines a seat's field from before the frame with the scores and trays from after it.
        let with_field_before = |seat: usize| {
            let mut sides = side_snapshots(&state);
            let SideSnapshot { score, tray, .. } = sides[seat];
            sides[seat] = SideSnapshot { score, tray, ..SideSnapshot::of(&before[seat].view()) };
            sides
        };
        for (seat, side) in state.sides().enumerate() {
            if side.placed() > before[seat].placed() {
                take(&state, side_snapshots(&state));
            } else if is_in_chain[seat] && !side.is_resolving() {
                is_in_chain[seat] = false;
                take(&state, with_field_before(seat));
            }
        }
        for SeatEvent { seat, event } in events {
            match event {
                Event::Burst { .. } => {
                    is_in_chain[seat] = true;
                    take(&state, with_field_before(seat));
                }
                Event::GarbageLanded { .. } => take(&state, side_snapshots(&state)),
                _ => {}
            }
        }
    }
    take(&state, side_snapshots(&state));
    snapshots
}

fn side_snapshots(state: &RoundState<Player>) -> [SideSnapshot; 2] {
    let mut sides = state.sides().map(|side| SideSnapshot::of(&side.view()));
    [(); 2].map(|()| sides.next().unwrap_or_default())
}

impl SideSnapshot {
    fn of(view: &View) -> Self {
        let mut side = Self { score: view.score, tray: view.tray, ..Self::default() };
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
            if let Some(at) = side.cell_mut(spot) {
                *at = (cell, link);
            }
        }
        let coming = view.next.iter().flat_map(|pair| [pair.pivot, pair.other]);
        for (cell, colour) in side.next.iter_mut().zip(coming) {
            *cell = colour.into();
        }
        side
    }
}
