//! `asobiba arena stacker`.

use std::{
    io::{self, Write},
    time::Duration,
};

use anyhow::Result;
use asobiba_arena::{
    stacker::{Duel, Engine, Solo, train},
    tune, versus,
};
use asobiba_stacker::{RuleSet, Rules};
use asobiba_stacker_engine::{
    Bot, Evaluator, Level, SearchOptions, Style, Weights, learning::Network,
};
use clap::{
    builder::{PossibleValuesParser, TypedValueParser},
    value_parser,
};

use super::{MatchArgs, NetworkFile, SeriesArgs, external_command};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    subcommand: Command,
    #[command(flatten)]
    series: SeriesArgs,
    /// The rule set of matches, duels and training
    #[arg(long, global = true, default_value = "guideline", value_parser = rule_set_parser())]
    rules: RuleSet,
}

fn rule_set_parser() -> impl TypedValueParser<Value = RuleSet> {
    PossibleValuesParser::new(["guideline", "league"])
        .map(|name| if name == "league" { RuleSet::League } else { RuleSet::Guideline })
}

#[derive(clap::Subcommand)]
enum Command {
    /// Two levels against each other, by real key presses at their own pace; engines meet in `duel`
    Versus {
        /// The level whose wins are counted
        level: Level,
        /// Its opponent
        against: Level,
        #[command(flatten)]
        match_args: MatchArgs,
    },
    /// Each level against the one below
    Ladder(MatchArgs),
    /// Two engines against each other at one pace
    Duel {
        /// The engine whose wins are counted: "own", a level, or the command of a Tetris Bot Protocol engine
        engine: String,
        /// Its opponent
        against: String,
        #[command(flatten)]
        time: ThinkTime,
        /// Frames from one piece to the next
        #[arg(long, value_name = "N", default_value_t = FRAMES_PER_PIECE, value_parser = value_parser!(u16).range(1..=60))]
        frames: u16,
        #[command(flatten)]
        match_args: MatchArgs,
    },
    /// Attack alone
    Solo {
        /// "own", a level, or the command of a Tetris Bot Protocol engine
        #[arg(default_value = "own")]
        engine: String,
        #[command(flatten)]
        time: ThinkTime,
        /// Pieces in a game
        #[arg(long, value_name = "N", default_value_t = 300, value_parser = value_parser!(u32).range(1..=100_000))]
        pieces: u32,
        /// Lines of garbage for every hundred pieces
        #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u32).range(..=400))]
        pressure: u32,
    },
    /// Train the network of a rule set on --games games of its own
    Train(NetworkFile),
    /// Improve the lower levels' weights by duels between variations of them, and print them
    Tune {
        #[arg(long, value_name = "N", default_value_t = 100)]
        generations: u64,
        /// Lines that the search keeps
        #[arg(long, value_name = "N", default_value_t = 8, value_parser = value_parser!(u16).range(1..=20_000))]
        width: u16,
    },
}

#[derive(clap::Args)]
struct ThinkTime {
    /// Time for a piece. A level has a search of a fixed size instead
    #[arg(long, value_name = "MS", default_value_t = 50)]
    think_ms: u32,
}

const FRAMES_PER_PIECE: u16 = 24;

pub(super) fn run(Args { subcommand, series, rules: set }: Args) -> Result<()> {
    let rules = Rules { set, ..Rules::default() };
    match subcommand {
        Command::Versus { level, against, match_args } => {
            let levels = [level, against].map(Level::number);
            series.report(&versus::<Bot>(&rules, levels, &series.match_series(&match_args))?)
        }
        Command::Ladder(match_args) => series.ladder::<Bot>(&rules, &match_args),
        Command::Duel { engine, against, time, frames, match_args } => {
            let engines = [time.engine(&engine)?, time.engine(&against)?];
            series.report(
                &Duel { engines, frames_per_piece: frames, set }
                    .play(&series.match_series(&match_args))?,
            )
        }
        Command::Solo { engine, time, pieces, pressure } => series.report(
            &Solo { engine: time.engine(&engine)?, pieces, pressure }
                .play(&series.solo_series())?,
        ),
        Command::Train(file) => {
            let from = file.resumed(Network::from_bytes)?;
            train(set, &series.solo_series(), from.as_ref(), |weights| file.save(weights))
        }
        Command::Tune { generations, width } => {
            let engine = |weights| {
                let evaluator = Evaluator::Terms(Weights(weights), Style::AllRound);
                Engine::FixedSize(SearchOptions::new(evaluator, width.into()))
            };
            let win_margin = |pair: [_; 2], first_seed| {
                let duel =
                    Duel { engines: pair.map(engine), frames_per_piece: FRAMES_PER_PIECE, set };
                let report =
                    duel.play(&asobiba_arena::Series::quiet(series.games(), first_seed))?;
                anyhow::Ok(2.0 * report.wins.rate - 1.0)
            };
            let report = |weights| eprintln!("{weights:?}");
            let tuned = tune(Weights::TUNED.0, generations, series.seed, win_margin, report)?;
            Ok(write!(io::stdout(), "{}", Weights(tuned))?)
        }
    }
}

impl ThinkTime {
    fn engine(&self, name: &str) -> Result<Engine> {
        let time = Duration::from_millis(self.think_ms.into());
        if name == "own" {
            return Ok(Engine::Timed(time));
        }
        Ok(match external_command(name)? {
            Some(words) => Engine::External(words, time),
            None => Engine::FixedSize(name.parse::<Level>()?.search_options()),
        })
    }
}
