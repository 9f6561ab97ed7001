//! Puyo rules and notations.
//!
//! Columns count from 0 at the left and rows from 0 at the floor, so players' "column 3, row 12"
//! is column 2, row 11 here. This drops a pair on a typed field, and runs the chain:
//!
//! ```
//! use asobiba_puyo::{Field, Placement, Rotation, RuleSet};
//!
//! let mut field: Field = ".G.... \n RG.... \n RRG...".parse()?;
//! field.place("RG".parse()?, Placement { column: 0, rotation: Rotation::Up });
//!
//! let chain = field.simulate(RuleSet::Tsu);
//! assert_eq!((chain.links, chain.score), (2, 360));
//! assert!(field.is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Player`] is one side of a round, stepped frame by frame by an [`asobiba_core::Round`].
//! [`Diagram`] reads and writes typed fields and share links, and [`kifu`] the records of an older
//! server.

#![deny(missing_docs)]

mod bits;
mod cell;
mod chain;
mod dealer;
mod deals;
mod event;
mod field;
mod garbage;
mod goal;
mod keys;
pub mod kifu;
mod notation;
mod pair;
mod player;
mod pose;
mod rules;
mod score;
mod stats;
mod steering;
pub mod timing;
mod view;

pub use bits::{Bits, Spot};
pub use cell::{Cell, Colour};
pub use chain::{Chain, Connections, Link};
pub use deals::numbered_deal;
pub use event::Event;
pub use field::{COLUMNS, Field, ROWS, SPAWN, VISIBLE_ROWS};
pub use garbage::{ColumnOrder, MAX_GARBAGE_DROP};
pub use goal::{Aim, Goal, Tally, Target};
pub use keys::Key;
pub use notation::{Cause, Diagram, Move, ParseError, Site, Special};
pub use pair::{Pair, Placement, Rotation};
pub use player::Player;
pub use pose::{Pose, Route, Space};
pub use rules::{ColourCount, PlayerOptions, Resumed, RuleSet, Rules};
pub use score::{ALL_CLEAR_GARBAGE, POINTS_PER_GARBAGE, points_per_garbage};
pub use stats::Stats;
pub use view::{Fall, Outgoing, PairView, Popping, Threat, View};
