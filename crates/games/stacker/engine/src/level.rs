//! The CPU levels: each one's search size, style, speed and rate of mistakes.

use asobiba_core::Frame;

use crate::{Evaluator, SearchOptions, Style, Weights, network::NetworkOf, trained_network};

asobiba_core::levels!(SETTINGS.len());

#[derive(Clone, Copy, Debug)]
pub(crate) struct LevelSettings {
    depth: usize,
    width: usize,
    /// It is `None` for a level that plays by the network.
    pub(crate) style: Option<Style>,
    /// The percentage of turns in which the bot plays one of the next best moves instead of the
    /// best.
    pub(crate) mistake_percent: u32,
    pub(crate) frames_per_piece: Frame,
}

const fn settings(
    depth: usize,
    width: usize,
    style: Option<Style>,
    mistake_percent: u32,
    frames_per_piece: Frame,
) -> LevelSettings {
    LevelSettings { depth, width, style, mistake_percent, frames_per_piece }
}

#[rustfmt::skip]
const SETTINGS: [LevelSettings; 10] = [
    //       depth, width, style,                 mistake %, frames per piece
    settings(1,     1,     Some(Style::Greedy),   52, 200),
    settings(1,     1,     Some(Style::Greedy),   30, 109),
    settings(2,     3,     Some(Style::Harasser), 22, 97),
    settings(4,     10,    Some(Style::Combos),   15, 98),
    settings(3,     6,     Some(Style::Digger),   6,  46),
    settings(5,     14,    Some(Style::Builder),  2,  45),
    settings(4,     20,    Some(Style::AllRound), 0,  34),
    settings(5,     12,    None,                  1,  30),
    settings(7,     50,    None,                  0,  25),
    settings(7,     250,   None,                  0,  19),
];

impl Level {
    /// Returns the search that this level uses. It has a fixed size, and so gives the same moves on
    /// every machine.
    pub fn search_options(self) -> SearchOptions<'static> {
        self.search_options_with(trained_network)
    }

    /// Returns the same, with other networks than the shipped ones.
    pub(crate) fn search_options_with(self, network_of: NetworkOf) -> SearchOptions<'static> {
        let LevelSettings { depth, width, style, .. } = *self.settings();
        let evaluator = style.map_or(Evaluator::Network(network_of), |style| {
            Evaluator::Terms(Weights::TUNED, style)
        });
        SearchOptions { depth, ..SearchOptions::new(evaluator, width) }
    }

    pub(crate) fn settings(self) -> &'static LevelSettings {
        &SETTINGS[usize::from(self.number()) - 1]
    }
}
