//! Node counts over a fixed game. A refactoring or an optimisation must not change them.

use std::{fmt, time::Instant};

use asobiba_core::{Deck, Seed};
use asobiba_puyo as puyo;
use asobiba_puyo_engine as puyo_engine;
use asobiba_stacker as stacker;
use asobiba_stacker_engine as stacker_engine;
use serde::Serialize;

const MOVES: usize = 36;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Signature {
    pub search: &'static str,
    pub nodes: u64,
    pub nodes_per_second: f64,
}

/// Returns the signatures of each game's top level. They are the same on any number of threads.
pub fn signatures(threads: std::num::NonZero<usize>) -> [Signature; 3] {
    let timed = |search, count: &dyn Fn() -> u64| {
        let (start, nodes) = (Instant::now(), count());
        Signature { search, nodes, nodes_per_second: nodes as f64 / start.elapsed().as_secs_f64() }
    };
    let options = puyo_engine::SearchOptions { threads, ..Default::default() };
    [
        timed("puyo solo", &|| puyo_nodes(&options, false)),
        timed("puyo versus", &|| puyo_nodes(&options, true)),
        timed("stacker", &|| {
            stacker_nodes(&stacker_engine::SearchOptions {
                threads,
                ..stacker_engine::Level::TOP.search_options()
            })
        }),
    ]
}

/// The opponent, if there is one, builds the same field one pair behind.
fn puyo_nodes(options: &puyo_engine::SearchOptions, has_opponent: bool) -> u64 {
    let (rules, mut field) = (puyo::Rules::default(), puyo::Field::default());
    let mut deck = Deck::<puyo::Player>::new(&rules, Seed::from(1));
    let mut before = field;
    let play = |pairs: &[puyo::Pair]| {
        let theirs = std::mem::replace(&mut before, field);
        let opponent = puyo_engine::Opponent { field: theirs, ..Default::default() };
        let solo = puyo_engine::Position::solo(field, pairs.into());
        let position = puyo_engine::Position { opponent: has_opponent.then_some(opponent), ..solo };
        let result = puyo_engine::think(&position, puyo_engine::Level::TOP, options);
        field.place(pairs[0], result.moves[0]);
        field.simulate(rules.set);
        result.nodes
    };
    deck.pieces(MOVES + 2).windows(3).take(MOVES).map(play).sum()
}

fn stacker_nodes(options: &stacker_engine::SearchOptions) -> u64 {
    let mut deck = Deck::<stacker::Player>::new(&stacker::Rules::default(), Seed::from(1));
    let mut board = stacker::Board::default();
    let play = |pieces: &[stacker::Piece]| {
        let solo = stacker_engine::Position::solo(board, pieces[0], pieces[1..].into());
        let result =
            stacker_engine::think(&stacker_engine::Position { can_hold: false, ..solo }, options);
        board.place(result.moves[0].pose);
        result.nodes
    };
    deck.pieces(MOVES + stacker::PREVIEWS)
        .windows(1 + stacker::PREVIEWS)
        .take(MOVES)
        .map(play)
        .sum()
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {} nodes, {:.0} a second", self.search, self.nodes, self.nodes_per_second)
    }
}
