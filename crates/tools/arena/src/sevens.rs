//! Sevens: one player against three of a kind, and the personalities among each other.

use std::{fmt, time::Instant};

use asobiba_core::{Rng, Seed, Stream, TurnCpu, TurnGame};
use asobiba_sevens::{Game, Move, Rules, Status};
use asobiba_sevens_engine::{Bot, Style};
use indicatif::{ParallelProgressIterator, ProgressBar};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    Error, Forfeit, Proportion,
    program::{Program, REPLY_TIMEOUT, get_or_start},
    proportion::Z_95,
};

const SEATS: usize = 4;

#[derive(Clone, Debug)]
pub enum Engine {
    BuiltIn(Bot),
    /// A program and its arguments.
    External(Vec<String>),
}

impl Engine {
    fn name(&self) -> String {
        match self {
            Self::BuiltIn(bot) => bot.name().into(),
            Self::External(command) => Program::participant(command).name,
        }
    }
}

#[derive(Deserialize)]
struct Answer {
    r#move: Move,
}

/// What one seat did in one game.
#[derive(Default)]
struct SeatStats {
    rank: usize,
    is_out: bool,
    voluntary_passes: usize,
    jokers: usize,
    /// The time of each turn that had more than one legal move.
    think_ms: Vec<f64>,
}

fn play(rules: Rules, engines: [&Engine; SEATS], seed: u64) -> Result<[SeatStats; SEATS], Forfeit> {
    let mut game = Game::deal(rules, seed.into()).expect("the arena's rules are valid");
    let mut rng = Rng::new(Seed::from(seed), Stream::Cpu);
    let mut rngs = engines.map(|_| Rng::new(rng.seed(), Stream::Cpu));
    let mut programs = engines.map(|_| None::<Program>);
    let mut seat_stats = <[SeatStats; SEATS]>::default();
    while let Some(seat) = game.turn() {
        let (view, stats, start) = (game.view(Some(seat)), &mut seat_stats[seat], Instant::now());
        let played = match engines[seat] {
            Engine::BuiltIn(bot) => bot.choose(&view, &mut rngs[seat]),
            Engine::External(command) => {
                let program = get_or_start(&mut programs[seat], || Program::start(command))?;
                program.ask::<Answer>(&view, &view.moves(), REPLY_TIMEOUT)?.r#move
            }
        };
        let elapsed = start.elapsed().as_secs_f64() * 1000.0;
        if view.moves().len() > 1 {
            stats.think_ms.push(elapsed);
        }
        stats.voluntary_passes += usize::from(played == Move::Pass && !view.playable().is_empty());
        stats.jokers += usize::from(matches!(played, Move::Joker(_)));
        game.play(seat, played).map_err(|_| Forfeit::unplayable(&played))?;
    }
    for (stats, player) in seat_stats.iter_mut().zip(game.view(None).players) {
        stats.rank = player.rank.expect("the game is over");
        stats.is_out = player.status == Status::Out;
    }
    Ok(seat_stats)
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Mean {
    pub mean: f64,
    /// Half the width of its 95% interval.
    pub margin: f64,
}

impl Mean {
    fn of(values: impl ExactSizeIterator<Item = usize>) -> Self {
        let count = values.len() as f64;
        let (sum, squares) = values.fold((0, 0), |(sum, squares), x| (sum + x, squares + x * x));
        let mean = sum as f64 / count;
        Self {
            mean,
            margin: Z_95 * ((squares as f64 / count - mean * mean).max(0.0) / count).sqrt(),
        }
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2} ± {:.2}", self.mean, self.margin)
    }
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub player: String,
    pub against: String,
    pub first: Proportion,
    pub out: Proportion,
    /// Counted from 1.
    pub rank: Mean,
    /// These two are means per game.
    pub voluntary_passes: Mean,
    pub jokers: Mean,
    /// These two cover the turns that had more than one legal move.
    pub ms_per_move: f64,
    pub p99_ms_per_move: f64,
}

impl Report {
    fn new(player: String, against: String, games: &[&SeatStats]) -> Self {
        let proportion = |holds: fn(&SeatStats) -> bool| {
            Proportion::new(games.iter().filter(|game| holds(game)).count(), games.len())
        };
        let mean =
            |figure: fn(&SeatStats) -> usize| Mean::of(games.iter().map(|game| figure(game)));
        let mut times: Vec<_> =
            games.iter().flat_map(|game| game.think_ms.iter().copied()).collect();
        times.sort_by(f64::total_cmp);
        let slow = times.get(times.len() * 99 / 100).copied().unwrap_or(0.0);
        Self {
            player,
            against,
            first: proportion(|game| game.rank == 0),
            out: proportion(|game| game.is_out),
            rank: mean(|game| game.rank + 1),
            voluntary_passes: mean(|game| game.voluntary_passes),
            jokers: mean(|game| game.jokers),
            ms_per_move: times.iter().sum::<f64>() / times.len().max(1) as f64,
            p99_ms_per_move: slow,
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { player, against, first, out, rank, voluntary_passes, jokers, .. } = self;
        let (mean, slow) = (self.ms_per_move, self.p99_ms_per_move);
        let [player, against] = [player, against].map(|name| name.escape_debug());
        writeln!(f, "{player} against {against}: first in {first:.1}, out in {out:.1}")?;
        write!(f, "  rank {rank}, voluntary passes {voluntary_passes}, jokers {jokers}, ")?;
        write!(f, "{mean:.1} ms a move (99%: {slow:.1})")
    }
}

/// Plays one engine against three of another, without the joker. Each deal is played four times,
/// with the player in each seat.
///
/// The rules have no forfeit, so an external engine's fault ends the match with an error.
pub fn versus(
    player: &Engine,
    against: &Engine,
    games: usize,
    first_seed: u64,
    progress: ProgressBar,
) -> Result<Report, Error> {
    let rules = Rules { joker: false, ..Rules::default() };
    let game = |number: usize| {
        let own = number % SEATS;
        let engines = std::array::from_fn(|seat| if seat == own { player } else { against });
        let seed = first_seed.wrapping_add((number / SEATS) as u64);
        let mut seat_stats =
            play(rules, engines, seed).map_err(|fault| Error::Fault(seed, fault))?;
        Ok(std::mem::take(&mut seat_stats[own]))
    };
    let games = (0..games).into_par_iter().progress_with(progress).map(game);
    let games = games.collect::<Result<Vec<_>, Error>>()?;
    Ok(Report::new(player.name(), against.name(), &Vec::from_iter(&games)))
}

/// Draws four personalities for each game, under the default rules. Reports on each that played.
pub fn styles(games: usize, first_seed: u64, progress: ProgressBar) -> Vec<Report> {
    let game = |number: usize| {
        let (seed, mut drawn) = (first_seed.wrapping_add(number as u64), Style::ALL.to_vec());
        Rng::new(seed.into(), Stream::Tiebreak).shuffle(&mut drawn);
        let bots = std::array::from_fn(|seat| Bot::Style(drawn[seat]));
        let seat_stats = play(Rules::default(), bots.map(Engine::BuiltIn).each_ref(), seed);
        Vec::from_iter(bots.into_iter().zip(seat_stats.expect("a bot's move is legal")))
    };
    let seats: Vec<_> =
        (0..games).into_par_iter().progress_with(progress).flat_map_iter(game).collect();
    let report = |bot: Bot| {
        let own: Vec<_> = seats.iter().filter(|seat| seat.0 == bot).map(|seat| &seat.1).collect();
        (!own.is_empty()).then(|| Report::new(bot.name().into(), "the others".into(), &own))
    };
    Bot::all().filter_map(report).collect()
}
