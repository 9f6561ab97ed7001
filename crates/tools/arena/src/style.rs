//! The figures that show how an engine plays: how often it attacks, how hard, and how it digs.

use std::{fmt, ops::AddAssign};

use asobiba_core::FrameGame;
use asobiba_puyo as puyo;
use asobiba_stacker as stacker;
use serde::Serialize;

/// How an engine played. An attack is a chain or a combo that generates garbage.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Style {
    /// The attacks for every hundred pieces.
    pub attacks: f64,
    /// An attack's mean garbage.
    pub garbage: f64,
    /// An attack's mean number of links, or of clears in a row.
    pub length: f64,
    /// Of its clears while garbage lay on its field, the share that removed some.
    pub digging: f64,
}

/// A game whose events can be counted for a [`Style`].
pub trait Tally: FrameGame {
    #[doc(hidden)]
    fn tally(event: &Self::Event, counts: &mut Counts);
}

/// What one seat has done so far.
#[doc(hidden)]
#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub(crate) pieces: u32,
    attacks: u32,
    garbage: u32,
    length: u32,
    /// The garbage on the field.
    buried: u32,
    /// The clears that were made while there was some, and those of them that removed some.
    buried_clears: u32,
    digs: u32,
    /// How many clears of the running chain or combo are in `length`.
    counted: u32,
}

impl Counts {
    /// Counts clear `number` of a chain or a combo, which begins with 1.
    fn clear(&mut self, number: u32, garbage: u32, dug: usize) {
        if number == 1 {
            self.counted = 0;
        }
        if garbage > 0 || self.counted > 0 {
            self.attacks += u32::from(self.counted == 0);
            self.length += number - std::mem::replace(&mut self.counted, number);
        }
        self.garbage += garbage;
        self.buried_clears += u32::from(self.buried > 0);
        self.digs += u32::from(dug > 0);
        self.buried = self.buried.saturating_sub(dug as u32);
    }

    pub(crate) fn style(self) -> Style {
        let share = |part: u32, whole: u32| f64::from(part) / f64::from(whole.max(1));
        Style {
            attacks: 100.0 * share(self.attacks, self.pieces),
            garbage: share(self.garbage, self.attacks),
            length: share(self.length, self.attacks),
            digging: share(self.digs, self.buried_clears),
        }
    }
}

impl AddAssign for Counts {
    fn add_assign(&mut self, other: Self) {
        self.pieces += other.pieces;
        self.attacks += other.attacks;
        self.garbage += other.garbage;
        self.length += other.length;
        self.buried_clears += other.buried_clears;
        self.digs += other.digs;
    }
}

impl Tally for puyo::Player {
    fn tally(event: &puyo::Event, counts: &mut Counts) {
        match *event {
            puyo::Event::Burst { link, ref cells, offset, sent, .. } => {
                let dug = cells.iter().filter(|cell| cell.1 == puyo::Cell::Garbage.letter());
                counts.clear(link.into(), offset + sent, dug.count());
            }
            puyo::Event::GarbageLanded { amount } => counts.buried += amount,
            _ => {}
        }
    }
}

impl Tally for stacker::Player {
    fn tally(event: &stacker::Event, counts: &mut Counts) {
        match *event {
            stacker::Event::Locked { clear, ref rows, .. } if clear.lines > 0 => {
                let dug = rows.iter().filter(|row| row.1.contains(stacker::Cell::Garbage.letter()));
                counts.clear(u32::from(clear.combo) + 1, clear.attack, dug.count());
            }
            stacker::Event::Raised { lines, .. } => counts.buried += lines,
            _ => {}
        }
    }
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { attacks, garbage, length, digging } = self;
        write!(
            f,
            "{attacks:.1} attacks in 100 pieces, each {garbage:.1} garbage from {length:.1} clears; \
             digs with {:.0}% of its clears",
            100.0 * digging
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_attack_is_a_whole_run_of_clears_that_generates_garbage() {
        let mut counts = Counts { pieces: 50, buried: 2, ..Counts::default() };
        for (number, garbage) in [(1, 0), (1, 0), (2, 0), (3, 5), (4, 0), (1, 3), (1, 0), (2, 0)] {
            counts.clear(number, garbage, usize::from(number == 2));
        }
        assert_eq!(
            counts.style(),
            Style { attacks: 4.0, garbage: 4.0, length: 2.5, digging: 0.25 }
        );
    }
}
