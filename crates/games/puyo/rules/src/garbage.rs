//! Where garbage falls, and how the tray shows it.

use asobiba_core::Rng;
use serde::{Deserialize, Serialize};

use crate::{Bits, COLUMNS, Cell, Field, RuleSet};

/// The most garbage that falls in one turn.
pub const MAX_GARBAGE_DROP: u32 = 30;

const TRAY_SYMBOLS: [u32; 7] = [1440, 720, 360, 180, 30, 6, 1];
const TRAY_SLOTS: usize = 6;

/// The order in which columns receive what is left over after full rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ColumnOrder([u8; COLUMNS as usize]);

impl ColumnOrder {
    /// From the leftmost column to the rightmost.
    pub const FROM_THE_LEFT: Self = Self([0, 1, 2, 3, 4, 5]);

    /// Returns a fixed, scattered order that begins with that column.
    pub(crate) fn starting_at(column: u8) -> Self {
        Self([0, 3, 1, 4, 2, 5].map(|step| (column % COLUMNS + step) % COLUMNS))
    }

    /// Returns a shuffled order.
    pub fn random(rng: &mut Rng) -> Self {
        let mut order = Self::FROM_THE_LEFT;
        rng.shuffle(&mut order.0);
        order
    }
}

impl Field {
    /// Drops garbage, and returns the cells that it fills. What does not fit is lost.
    pub fn drop_garbage(&mut self, set: RuleSet, amount: u32, order: ColumnOrder) -> Bits {
        let from_the_left = set == RuleSet::Classic && amount >= COLUMNS.into();
        let ColumnOrder(columns) = if from_the_left { ColumnOrder::FROM_THE_LEFT } else { order };
        let columns = columns.into_iter().cycle().take(amount as usize);
        columns.fold(Bits::EMPTY, |filled, column| filled | self.drop(column, Cell::Garbage))
    }

    /// Drops the given amount of garbage in each column.
    pub fn drop_columns(&mut self, amounts: [u8; COLUMNS as usize]) {
        for (column, amount) in (0..).zip(amounts) {
            for _ in 0..amount {
                self.drop(column, Cell::Garbage);
            }
        }
    }
}

/// Returns the garbage that each symbol in the tray stands for, the largest first.
pub(crate) fn tray_symbols(mut amount: u32) -> Vec<u32> {
    let next = || {
        let symbol = TRAY_SYMBOLS.into_iter().find(|&symbol| symbol <= amount)?;
        amount -= symbol;
        Some(symbol)
    };
    std::iter::from_fn(next).take(TRAY_SLOTS).collect()
}
