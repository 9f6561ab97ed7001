//! All that a player can see of one side: what the screen draws and a CPU is given.

use asobiba_core::Frame;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Bits, Field, Pair, Pose, Rules, Space, Spot, steering::Steering, timing};

/// All that a player can see of one side in one frame.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// Frames run so far.
    pub frame: Frame,
    /// The round's rules.
    pub rules: Rules,
    /// The field. Falling puyos are already where they will rest, and `falls` says how they get
    /// there.
    pub field: Field,
    /// Cells in mid-air, with their letters. Only a kifu has them.
    pub floating: Vec<(Spot, char)>,
    /// How many rows, from the floor, take part in groups.
    pub popping_rows: u8,
    /// Bit `column` is set for each puyo stuck in row 14.
    pub row_14: u8,
    /// Pairs that have entered the field.
    pub spawned: u32,
    /// The pairs still to be placed, in a score attack.
    pub pairs_left: Option<u32>,
    /// The pair that is being steered, if there is one.
    pub pair: Option<PairView>,
    /// The previews, the next pair first.
    pub next: Vec<Pair>,
    /// The puyos that are falling or bouncing.
    pub falls: Vec<Fall>,
    /// The link that is flashing, if there is one.
    pub popping: Option<Popping>,
    /// The points so far.
    pub score: u32,
    /// The incoming garbage that the tray shows.
    pub tray: u32,
    /// The garbage that each symbol in the tray stands for.
    pub tray_symbols: Vec<u32>,
    /// All incoming garbage, if there is any.
    pub threat: Option<Threat>,
    /// The rest of the player's own chain, while one is running.
    pub outgoing: Option<Outgoing>,
    /// Whether the next chain carries the all-clear bonus.
    pub all_clear: bool,
    /// The points that generate one garbage puyo now.
    pub points_per_garbage: u32,
    /// Whether the player has topped out.
    pub has_lost: bool,
}

impl View {
    /// Returns the free space in which the pair moves.
    pub fn space(&self) -> Space {
        Space::new(&self.field, self.row_14, self.rules.set)
    }
}

/// The pair that is being steered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PairView {
    /// Its two colours.
    pub colours: Pair,
    /// Where it is.
    pub pose: Pose,
    /// How far above its row the pair is, in thousandths of a row.
    pub lift: i16,
    /// How far it fell in the last frame, in the same unit.
    pub speed: i16,
    /// Where the pivot and the other puyo would rest, or `None` for one that would stay in row 14.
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
    /// The cell where it lands.
    pub to: Spot,
    /// How many rows it falls.
    pub rows: u8,
    /// The frame in which it starts to fall.
    pub starts: Frame,
    /// The frame in which it lands.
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
    /// The link's number in its chain, counted from 1.
    pub link: u8,
    /// The cells that will be cleared, garbage included.
    pub cells: Vec<Spot>,
    /// How many coloured puyos pop.
    pub puyos: u32,
    /// The link's score multiplier.
    pub multiplier: u32,
    /// The frame in which the flashing starts.
    pub starts: Frame,
    /// The frame in which the puyos burst.
    pub bursts: Frame,
}

/// The tray as it will be once the opponent's running chain has ended. This follows from their
/// field, so it reveals nothing that a player could not work out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Threat {
    /// All the garbage.
    pub garbage: u32,
    /// The part that comes from chains that have ended.
    pub settled: u32,
    /// The frame after which the rest can fall.
    pub due: Frame,
}

/// The rest of a side's own running chain. Like a [`Threat`], it follows from the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Outgoing {
    /// The garbage that its remaining links will generate.
    pub garbage: u32,
    /// The frame in which it ends.
    pub ends: Frame,
}
