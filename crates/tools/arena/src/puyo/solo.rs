//! Chain building with no opponent and no clock.

use std::{
    fmt,
    time::{Duration, Instant},
};

use asobiba_core::{Deck, Seed};
use asobiba_puyo::{Chain, Field, Player, Rules};
use asobiba_puyo_engine::Position;
use serde::Serialize;

use super::{Engine, engine::Contender};
use crate::{Error, Forfeit, Proportion, Series};

/// A game ends with a chain of this many points, at the top of the field or with the last pair.
const LAST_SCORE: u32 = 80_000;
const GREAT_SCORE: u32 = 100_000;

#[derive(Clone, Debug)]
pub struct Solo {
    pub rules: Rules,
    pub engine: Engine,
    pub max_pairs: usize,
    /// The visible pairs, the current one included.
    pub pairs_seen: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SoloReport {
    /// Games with a chain of 10 links or more.
    pub ten_chains: Proportion,
    /// Games with a chain of 100,000 points or more.
    pub great_chains: Proportion,
    pub mean_links: f64,
    pub median_score: u32,
    pub ms_per_move: f64,
    /// The reason for each forfeit. Such a game counts as far as it got.
    pub forfeits: Vec<String>,
}

#[derive(Default)]
struct Game {
    best: Chain,
    moves: u32,
    thinking: Duration,
    forfeit: Option<String>,
}

impl Solo {
    pub fn play(&self, series: &Series) -> Result<SoloReport, Error> {
        let mut games = series.play_solo(|seed| self.game(seed))?;
        games.sort_by_key(|game| game.best.score);
        let proportion = |test: fn(&Game) -> bool| {
            Proportion::new(games.iter().filter(|g| test(g)).count(), games.len())
        };
        let sum = |figure: fn(&Game) -> f64| games.iter().map(figure).sum::<f64>();
        Ok(SoloReport {
            ten_chains: proportion(|game| game.best.links >= 10),
            great_chains: proportion(|game| game.best.score >= GREAT_SCORE),
            mean_links: sum(|game| game.best.links.into()) / games.len() as f64,
            median_score: games.get(games.len() / 2).map_or(0, |game| game.best.score),
            ms_per_move: 1000.0 * sum(|game| game.thinking.as_secs_f64())
                / sum(|game| game.moves.into()),
            forfeits: games.iter().filter_map(|game| game.forfeit.clone()).collect(),
        })
    }

    fn game(&self, seed: Seed) -> Result<Game, Forfeit> {
        let mut deck = Deck::<Player>::new(&self.rules, seed);
        let (mut game, mut contender) = (Game::default(), Contender::new(&self.engine));
        let mut position = Position::solo(Field::default(), Vec::new());
        position.rules = self.rules.set;
        position.colours = self.rules.colours;
        for pairs in deck
            .pieces(self.max_pairs + self.pairs_seen)
            .windows(self.pairs_seen)
            .take(self.max_pairs)
        {
            position.pairs = pairs.to_vec();
            let (start, moves) = (Instant::now(), contender.moves(&position, 0));
            game.thinking += start.elapsed();
            game.moves += 1;
            let placement = match moves {
                Ok(moves) => moves[0],
                Err(cause) => return Ok(Game { forfeit: Some(cause.into_reason()?), ..game }),
            };
            if position.field.place(pairs[0], placement).iter().any(|cell| cell.is_empty()) {
                position.row_14 |= 1 << placement.column;
            }
            let chain = position.field.simulate(self.rules.set);
            if chain.score > game.best.score {
                game.best = chain;
            }
            if chain.score >= LAST_SCORE || position.field.is_topped_out() {
                break;
            }
        }
        Ok(game)
    }
}

impl fmt::Display for SoloReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "10 links or more:        {}", self.ten_chains)?;
        writeln!(f, "100,000 points or more:  {}", self.great_chains)?;
        writeln!(f, "best chain, mean links:  {:.2}", self.mean_links)?;
        writeln!(f, "best chain, median:      {} points", self.median_score)?;
        if let Some(cause) = self.forfeits.first() {
            writeln!(f, "forfeits:                {}, one because {cause}", self.forfeits.len())?;
        }
        write!(f, "thinking:                {:.1} ms a move", self.ms_per_move)
    }
}
