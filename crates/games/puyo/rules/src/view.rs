//! All that a player can see of one side: what the screen draws and a CPU is given.

use asobiba_core::Frame;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Bits, Field, Pair, Pose, Rules, Space, Spot, steering::Steering, timing};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// Frames run so far.
    pub frame: Frame,
    pub rules: Rules,
    /// Puyos in the air are already where they will rest; `falls` says how they get there.
    pub field: Field,
    /// Cells in mid-air, with their letters. Only a kifu has them.
    pub floating: Vec<(Spot, char)>,
    /// How many rows, from the floor, take part in groups.
    pub popping_rows: u8,
    /// Bit `column` is set for each puyo stuck in row 14.
    pub row_14: u8,
    /// Pairs that have entered the field.
    pub spawned: u32,
    /// In a score attack, those still to be placed.
    pub pairs_left: Option<u32>,
    pub pair: Option<PairView>,
    pub next: Vec<Pair>,
    pub falls: Vec<Fall>,
    pub popping: Option<Popping>,
    pub score: u32,
    pub tray: u32,
    /// The worth of each symbol in the tray.
    pub tray_symbols: Vec<u32>,
    pub threat: Option<Threat>,
    pub outgoing: Option<Outgoing>,
    /// The next chain carries the all-clear bonus.
    pub all_clear: bool,
    pub points_per_garbage: u32,
    pub has_lost: bool,
}

impl View {
    pub fn space(&self) -> Space {
        Space::new(&self.field, self.row_14, self.rules.set)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PairView {
    pub colours: Pair,
    pub pose: Pose,
    /// How far above its row the pair is, in thousandths of a row.
    pub lift: i16,
    /// How far it fell in the last frame, in the same unit.
    pub speed: i16,
    /// Where the pivot and the other puyo would rest. One bound for row 14 has no place.
    pub landing: [Option<Spot>; 2],
    /// The puyos that would then pop first.
    pub would_pop: Vec<Spot>,
}

impl PairView {
    pub(crate) fn new(steering: &Steering, mut field: Field, space: &Space, rules: Rules) -> Self {
        let (lift, speed) = steering.lift_and_speed(space);
        let landing = field.place(steering.pair, steering.pose.placement());
        let popped = field.connections(rules.set).popping().unwrap_or(Bits::EMPTY);
        Self {
            colours: steering.pair,
            pose: steering.pose,
            lift,
            speed,
            landing: landing.map(|cell| cell.spots().next()),
            would_pop: popped.spots().collect(),
        }
    }
}

/// A puyo on its way down, or bouncing where it landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Fall {
    pub to: Spot,
    pub rows: u8,
    pub starts: Frame,
    pub lands: Frame,
}

impl Fall {
    pub(crate) fn new(to: Spot, rows: u8, starts: Frame) -> Self {
        Self { to, rows, starts, lands: starts + timing::free_fall(rows) }
    }
}

/// A link whose puyos are flashing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Popping {
    pub link: u8,
    /// With the garbage that goes too.
    pub cells: Vec<Spot>,
    pub puyos: u32,
    pub multiplier: u32,
    pub starts: Frame,
    pub bursts: Frame,
}

/// What the tray comes to once the opponent's running chain has ended. It follows from their
/// field, so it tells nothing that a player could not work out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Threat {
    pub garbage: u32,
    /// The part that comes from chains that have ended.
    pub settled: u32,
    /// The frame after which the rest can fall.
    pub due: Frame,
}

/// What is left of a side's own running chain. It too follows from the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Outgoing {
    pub garbage: u32,
    pub ends: Frame,
}
