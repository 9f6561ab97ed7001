//! The figures that show how an engine plays: how often it attacks, how hard, and how it digs.

use std::{fmt, ops::AddAssign};

use asobiba_core::{FRAMES_PER_SECOND, FrameGame, SeatEvent};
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
    /// How long garbage stays on its field, on average. What is left counts until the game's end.
    pub dig_seconds: f64,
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
    /// All garbage that has entered the field, and the sum of the frames that it has stayed.
    received: u32,
    buried_frames: u64,
    /// How many clears of the running chain or combo are in `length`.
    counted: u32,
}

/// Counts one frame of a round, and takes its `events`.
pub(crate) fn count_frame<G: Tally>(
    counts: &mut [Counts; 2],
    events: &mut Vec<SeatEvent<G::Event>>,
) {
    events.drain(..).for_each(|one| G::tally(&one.event, &mut counts[one.seat]));
    counts.iter_mut().for_each(|seat| seat.buried_frames += u64::from(seat.buried));
}

impl Counts {
    fn receive(&mut self, garbage: u32) {
        self.buried += garbage;
        self.received += garbage;
    }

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
        self.buried = self.buried.saturating_sub(dug as u32);
    }

    pub(crate) fn style(self) -> Style {
        let share = |part: u32, whole: u32| f64::from(part) / f64::from(whole.max(1));
        Style {
            attacks: 100.0 * share(self.attacks, self.pieces),
            garbage: share(self.garbage, self.attacks),
            length: share(self.length, self.attacks),
            dig_seconds: self.buried_frames as f64 * share(1, self.received)
                / f64::from(FRAMES_PER_SECOND),
        }
    }
}

impl AddAssign for Counts {
    fn add_assign(&mut self, other: Self) {
        self.pieces += other.pieces;
        self.attacks += other.attacks;
        self.garbage += other.garbage;
        self.length += other.length;
        self.received += other.received;
        self.buried_frames += other.buried_frames;
    }
}

impl Tally for puyo::Player {
    fn tally(event: &puyo::Event, counts: &mut Counts) {
        match *event {
            puyo::Event::Burst { link, ref cells, offset, sent, .. } => {
                let dug = cells.iter().filter(|cell| cell.1 == puyo::Cell::Garbage.letter());
                counts.clear(link.into(), offset + sent, dug.count());
            }
            puyo::Event::GarbageLanded { amount } => counts.receive(amount),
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
            stacker::Event::Raised { lines, .. } => counts.receive(lines),
            _ => {}
        }
    }
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { attacks, garbage, length, dig_seconds } = self;
        write!(
            f,
            "{attacks:.1} attacks in 100 pieces, each {garbage:.1} garbage from {length:.1} clears; \
             garbage stays for {dig_seconds:.1} s"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_attack_is_a_whole_run_of_clears_that_generates_garbage() {
        let mut counts = Counts { pieces: 50, ..Counts::default() };
        for (number, garbage) in [(1, 0), (1, 0), (2, 0), (3, 5), (4, 0), (1, 3), (1, 0), (2, 0)] {
            counts.clear(number, garbage, 0);
        }
        assert_eq!(
            counts.style(),
            Style { attacks: 4.0, garbage: 4.0, length: 2.5, dig_seconds: 0.0 }
        );
    }

    #[test]
    fn garbage_counts_from_when_it_lands_until_it_is_cleared() {
        let mut counts = [Counts::default(); 2];
        let event = puyo::Event::GarbageLanded { amount: 4 };
        let mut events = vec![SeatEvent { seat: 1, event }];
        for dug in [3, 0, 1, 0] {
            (0..FRAMES_PER_SECOND)
                .for_each(|_| count_frame::<puyo::Player>(&mut counts, &mut events));
            counts[1].clear(1, 0, dug);
        }
        assert_eq!(counts.map(|seat| seat.style().dig_seconds), [0.0, 1.5]);
    }
}
