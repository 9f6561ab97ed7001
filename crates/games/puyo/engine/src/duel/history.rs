//! The history heuristic: what a search has learnt so far about where each colour belongs.
//!
//! The fields of one beam differ in only a few puyos. So a placement that helped or harmed on some of
//! them tends to do the same on others that look alike around that spot.

use std::array;

use asobiba_puyo::{COLUMNS, Colour, Field, Pair, Placement, Rotation, VISIBLE_ROWS};

use super::odds::ONE;

const ENTRIES: usize = 1 << 13;
pub(super) const BYTES: usize = ENTRIES * size_of::<i32>();
/// The table's entries are in this fraction of the odds' unit.
const PRECISION: i32 = 16;
/// Each entry of a move takes on this fraction of the error in its predicted gain.
const LEARNING_DIVISOR: i32 = 21;
/// Gains and losses are clamped to this, so that a single blunder does not rule a placement out.
const MAX_GAIN: i32 = 3 * ONE / 10;
/// The cells that describe a spot, from few to many, with a bit for each row from the bottom up: of
/// the top two puyos of its column, and of the three rows around it in the columns beside it.
const PATTERNS: [(u64, u64); 3] = [(0b10, 0b000), (0b10, 0b010), (0b11, 0b111)];

/// A move's entries in the table: one for each pattern of each of its two puyos.
#[derive(Clone, Copy)]
pub(super) struct MoveKey([[u16; PATTERNS.len()]; 2]);

/// A hash of each pattern, for the lowest two free cells of each column.
pub(super) struct Surface([[[u32; PATTERNS.len()]; 2]; COLUMNS as usize]);

impl Surface {
    pub(super) fn of(field: &Field) -> Self {
        const ROWS: usize = VISIBLE_ROWS as usize;
        // A column is packed into a bit for each visible row of each colour. A wall is empty.
        let (mut columns, mut each_colour) = ([0_u64; COLUMNS as usize + 2], 0_u64);
        for colour in Colour::ALL {
            let puyos = field.puyos(colour);
            for (at, column) in (0..COLUMNS).zip(&mut columns[1..]) {
                *column = *column << ROWS | u64::from(puyos.lane(at) % (1 << ROWS));
            }
            each_colour = each_colour << ROWS | 1;
        }
        let cells = |column: u64, rows: u64| column & (rows % (1 << ROWS) * each_colour);
        let heights = field.heights();
        Self(array::from_fn(|at| {
            let (left, own, right) = (columns[at], columns[at + 1], columns[at + 2]);
            let height = u64::from(heights[at]);
            array::from_fn(|above| {
                array::from_fn(|pattern| {
                    let (under, beside) = PATTERNS[pattern];
                    let (under, beside) = (under << height >> 2, beside << height << above >> 1);
                    let spot = height << 8 | (at << 4 | pattern << 1 | above) as u64;
                    let parts =
                        [spot, cells(own, under), cells(left, beside), cells(right, beside)];
                    (parts.into_iter().fold(0, mix) >> 32) as u32
                })
            })
        }))
    }

    #[inline]
    pub(super) fn key(&self, pair: Pair, placement: Placement) -> MoveKey {
        let entries = |colour: Colour, column: u8, is_on_top: bool| {
            let hashes = &self.0[usize::from(column)][usize::from(is_on_top)];
            array::from_fn(|at| ((hashes[at] as usize ^ colour as usize) % ENTRIES) as u16)
        };
        MoveKey([
            entries(pair.pivot, placement.column, placement.rotation == Rotation::Down),
            entries(pair.other, placement.other_column(), placement.rotation == Rotation::Up),
        ])
    }
}

#[inline]
fn mix(hash: u64, part: u64) -> u64 {
    (hash ^ part ^ part >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(13)
}

/// A hash table of gains in log-odds. A move's predicted gain is the sum of its entries.
#[derive(Clone)]
pub(super) struct History(Vec<i32>);

impl Default for History {
    fn default() -> Self {
        Self(vec![0; ENTRIES])
    }
}

impl History {
    #[inline]
    pub(super) fn gain(&self, key: &MoveKey) -> i32 {
        key.0.as_flattened().iter().map(|&at| self.0[usize::from(at)]).sum::<i32>() / PRECISION
    }

    #[inline]
    pub(super) fn learn(&mut self, key: &MoveKey, gain: i32) {
        let error = gain.clamp(-MAX_GAIN, MAX_GAIN) - self.gain(key);
        for &at in key.0.as_flattened() {
            self.0[usize::from(at)] += error * PRECISION / LEARNING_DIVISOR;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RED_GREEN: Pair = Pair { pivot: Colour::Red, other: Colour::Green };

    fn key(field: &str, column: u8, rotation: Rotation) -> MoveKey {
        Surface::of(&field.parse().unwrap()).key(RED_GREEN, Placement { column, rotation })
    }

    #[test]
    fn a_gain_carries_over_as_far_as_the_spot_looks_alike() {
        let mut history = History::default();
        for _ in 0..30 {
            history.learn(&key("RB....", 0, Rotation::Up), 120);
        }
        let thirds =
            |field, column, rotation| (history.gain(&key(field, column, rotation)) + 20) / 40;
        assert_eq!(thirds("RB..YY", 0, Rotation::Up), 3);
        assert_eq!(thirds("RY....", 0, Rotation::Up), 2);
        assert_eq!(thirds("YB....", 0, Rotation::Up), 0);
        assert_eq!(thirds("RB....", 0, Rotation::Down), 0);
        assert_eq!(thirds("RB....", 4, Rotation::Up), 0);
    }

    #[test]
    fn one_blunder_is_outweighed_by_a_few_gains() {
        let (mut history, key) = (History::default(), key("RB....", 0, Rotation::Up));
        history.learn(&key, -30 * ONE);
        assert!(history.gain(&key) < 0);
        (0..3).for_each(|_| history.learn(&key, ONE / 10));
        assert!(history.gain(&key) > 0);
    }
}
