//! Puyo chain building with no opponent and no clock.

use std::{
    fmt,
    num::NonZero,
    time::{Duration, Instant},
};

use asobiba_core::{FrameGame, Rng, Seed, Stream};
use asobiba_puyo::{Chain, Field, Player, Rules};
use asobiba_puyo_engine::{Level, Position, think_for};
use indicatif::{ParallelProgressIterator, ProgressBar};
use rayon::prelude::*;
use serde::Serialize;

use crate::Share;

/// A game ends with a chain of this many links, at the top of the field or with the last pair.
const GOAL_LINKS: u8 = 10;
const GREAT_SCORE: u32 = 100_000;

#[derive(Clone, Copy, Debug)]
pub struct SoloTrial {
    pub rules: Rules,
    pub level: Level,
    pub games: usize,
    pub first_seed: u64,
    pub max_pairs: usize,
    /// The pair in hand included.
    pub pairs_seen: usize,
    /// `None` for the level's own budget.
    pub think_ms: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SoloReport {
    /// Games with a chain of 10 links or more.
    pub ten_chains: Share,
    /// Games with a chain of 100,000 points or more.
    pub great_chains: Share,
    pub mean_links: f64,
    pub median_score: u32,
    pub ms_per_move: f64,
}

struct Game {
    best: Chain,
    moves: u32,
    thinking: Duration,
}

pub fn puyo_solo(trial: &SoloTrial, progress: ProgressBar) -> SoloReport {
    let numbers = (0..trial.games).into_par_iter().with_max_len(1).progress_with(progress);
    let seeds = numbers.map(|number| Seed::from(trial.first_seed.wrapping_add(number as u64)));
    let mut games: Vec<_> = seeds.map(|seed| play(trial, seed)).collect();
    games.sort_by_key(|game| game.best.score);
    let share =
        |test: fn(&Game) -> bool| Share::new(games.iter().filter(|g| test(g)).count(), games.len());
    let sum = |figure: fn(&Game) -> f64| games.iter().map(figure).sum::<f64>();
    SoloReport {
        ten_chains: share(|game| game.best.links >= GOAL_LINKS),
        great_chains: share(|game| game.best.score >= GREAT_SCORE),
        mean_links: sum(|game| game.best.links.into()) / games.len() as f64,
        median_score: games.get(games.len() / 2).map_or(0, |game| game.best.score),
        ms_per_move: 1000.0 * sum(|game| game.thinking.as_secs_f64())
            / sum(|game| game.moves.into()),
    }
}

fn play(trial: &SoloTrial, seed: Seed) -> Game {
    let mut rng = Rng::new(seed, Stream::Pieces);
    let mut dealt = Vec::new();
    while dealt.len() < trial.max_pairs + trial.pairs_seen {
        Player::deal(&trial.rules, &mut rng, &mut dealt);
    }
    let mut game = Game { best: Chain::default(), moves: 0, thinking: Duration::ZERO };
    let mut position = Position::solo(Field::default(), Vec::new());
    (position.rules, position.colours) = (trial.rules.set, trial.rules.colours);
    for pairs in dealt.windows(trial.pairs_seen).take(trial.max_pairs) {
        position.pairs = pairs.to_vec();
        let start = Instant::now();
        let placement = think_for(&position, trial.level, trial.think_ms, NonZero::<usize>::MIN);
        game.thinking += start.elapsed();
        game.moves += 1;

        if position.field.place(pairs[0], placement).iter().any(|cell| cell.is_empty()) {
            position.row_14 |= 1 << placement.column;
        }
        let chain = position.field.simulate(trial.rules.set);
        if chain.score > game.best.score {
            game.best = chain;
        }
        if chain.links >= GOAL_LINKS || position.field.is_topped_out() {
            break;
        }
    }
    game
}

impl fmt::Display for SoloReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "10 links or more:        {}", self.ten_chains)?;
        writeln!(f, "100,000 points or more:  {}", self.great_chains)?;
        writeln!(f, "best chain, mean links:  {:.2}", self.mean_links)?;
        writeln!(f, "best chain, median:      {} points", self.median_score)?;
        write!(f, "thinking:                {:.1} ms a move", self.ms_per_move)
    }
}
