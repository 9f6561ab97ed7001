//! The levels: how far each sees, what it aims for, how fast it plays and how often it errs.

use asobiba_core::Frame;

use crate::{SearchOptions, Weights};

asobiba_core::levels!(STYLES.len());

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Aim {
    AnyLine,
    FourLines,
    Spins,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    depth: usize,
    width: usize,
    aim: Aim,
    /// How often in a hundred moves it plays one of the next best instead.
    pub(crate) mistakes: u32,
    pub(crate) frames_a_piece: Frame,
}

const fn style(
    depth: usize,
    width: usize,
    aim: Aim,
    mistakes: u32,
    frames_a_piece: Frame,
) -> Style {
    Style { depth, width, aim, mistakes, frames_a_piece }
}

#[rustfmt::skip]
const STYLES: [Style; 10] = [
    //    depth, width, aim,      mistakes, frames a piece
    style(1,     1,     Aim::AnyLine,   40, 200),
    style(1,     1,     Aim::AnyLine,   20, 130),
    style(2,     3,     Aim::FourLines, 14, 104),
    style(2,     5,     Aim::FourLines, 8,  70),
    style(3,     6,     Aim::FourLines, 5,  52),
    style(3,     10,    Aim::Spins,     3,  43),
    style(4,     20,    Aim::Spins,     1,  35),
    style(5,     40,    Aim::Spins,     0,  30),
    style(7,     100,   Aim::Spins,     0,  25),
    style(7,     400,   Aim::Spins,     0,  19),
];

impl Level {
    pub fn search_options(self) -> SearchOptions<'static> {
        let Style { depth, width, aim, .. } = *self.style();
        let weights = match aim {
            Aim::AnyLine => Weights::TUNED.without_plans(),
            Aim::FourLines => Weights::TUNED.without_spins(),
            Aim::Spins => Weights::TUNED,
        };
        SearchOptions { weights, depth, ..SearchOptions::with_width(width) }
    }

    pub(crate) fn style(self) -> &'static Style {
        &STYLES[usize::from(self.number()) - 1]
    }
}
