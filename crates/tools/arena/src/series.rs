//! Numbered games on all cores, and the result of a match.

use std::{
    fmt,
    fs::{self, File},
    io::{self, Write},
    path::PathBuf,
    sync::Mutex,
};

use asobiba_core::{FRAMES_PER_SECOND, Frame, FrameGame, Record, Round, Seed};
use asobiba_games::{Document, Participant};
use asobiba_local::ModeError;
use indicatif::{ParallelProgressIterator, ProgressBar};
use rayon::prelude::*;
use serde::Serialize;

use crate::{Forfeit, Proportion, Sprt, Style, Verdict, proportion::elo, style::Counts};

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error(transparent)]
    Engine(#[from] Forfeit),
    #[error(transparent)]
    Mode(#[from] ModeError),
    #[error("cannot write {0:?}: {1}")]
    Record(PathBuf, io::Error),
    #[error("{0:?} is there already, and no record is replaced: choose another folder or seed")]
    RecordExists(PathBuf),
    #[error("with seed {0}, {1}")]
    Fault(u64, Forfeit),
}

#[derive(Clone)]
pub struct Series {
    pub games: usize,
    pub first_seed: u64,
    /// A test that ends a match early.
    pub sprt: Option<Sprt>,
    /// A folder for a match's records.
    pub records: Option<PathBuf>,
    pub progress: ProgressBar,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct MatchReport {
    pub engines: [String; 2],
    /// The first engine's wins.
    pub wins: Proportion,
    /// The first engine's lead. A clean sweep implies none, and leaves one end of the interval
    /// open.
    pub elo: Option<f64>,
    pub elo_interval: [Option<f64>; 2],
    pub sprt: Option<Verdict>,
    /// The cause of each game that each engine forfeited.
    pub forfeits: [Vec<String>; 2],
    pub mean_seconds: f64,
    /// How each engine played.
    pub styles: [Style; 2],
}

/// A round as far as it was played, with the seat that forfeited it and why.
pub(crate) struct Ending<'a, G: FrameGame> {
    pub(crate) round: &'a Round<G>,
    pub(crate) counts: [Counts; 2],
    pub(crate) forfeit: Option<(usize, Forfeit)>,
}

#[derive(Clone)]
pub(crate) struct GameResult {
    pub(crate) winning_seat: usize,
    forfeit: Option<String>,
    frames: Frame,
    /// What each seat did.
    counts: [Counts; 2],
    body: String,
}

impl<G: FrameGame> Ending<'_, G> {
    pub(crate) fn into_result(self) -> Result<GameResult, Error> {
        let (leaver, cause) = self.forfeit.unzip();
        let winner =
            leaver.map(|seat| 1 - seat).or(self.round.outcome().and_then(|end| end.winner));
        let record = Record { forfeit: leaver, ..Record::of(self.round) };
        let mut counts = self.counts;
        for (counts, side) in counts.iter_mut().zip(self.round.sides()) {
            counts.pieces = side.placed();
        }
        Ok(GameResult {
            counts,
            winning_seat: winner.expect("a round of two has a winner"),
            forfeit: cause.map(Forfeit::into_reason).transpose()?,
            frames: record.frames,
            body: serde_json::to_string(&record).expect("a record is JSON"),
        })
    }
}

/// Returns the engine in each seat of a game. This is also the seat of each engine.
fn order(number: usize) -> [usize; 2] {
    [number % 2, 1 - number % 2]
}

impl Series {
    /// Returns a series with no progress bar, no SPRT and no records.
    pub fn quiet(games: usize, first_seed: u64) -> Self {
        Self { games, first_seed, sprt: None, records: None, progress: ProgressBar::hidden() }
    }

    pub(crate) fn seed(&self, number: usize) -> Seed {
        Seed::from(self.first_seed.wrapping_add(number as u64))
    }

    /// Plays each game on a seed of its own.
    pub(crate) fn play_solo<T: Send>(
        &self,
        play: impl Fn(Seed) -> Result<T, Forfeit> + Sync,
    ) -> Result<Vec<T>, Error> {
        let numbers = (0..self.games).into_par_iter().with_max_len(1);
        let games =
            numbers.progress_with(self.progress.clone()).map(|number| play(self.seed(number)));
        Ok(games.collect::<Result<_, _>>()?)
    }

    /// Plays each game on a seed of its own, and swaps the seats after each. Both seats get the same
    /// pieces, so a seed that was played twice would often repeat its game. `play` is given the
    /// engine in each seat.
    pub(crate) fn play_match(
        &self,
        engines: [Participant; 2],
        play: impl Fn(Seed, [usize; 2]) -> Result<GameResult, Error> + Sync,
    ) -> Result<MatchReport, Error> {
        let results = Mutex::new(vec![None; self.games]);
        let results_now = || results.lock().expect("no game panics");
        let is_open = |_: &usize| {
            self.tally(&results_now()).1.is_none_or(|so_far| so_far == Verdict::Undecided)
        };
        (0..self.games).take_while(is_open).par_bridge().try_for_each(|number| {
            let mut played = play(self.seed(number), order(number))?;
            let players = order(number).map(|at| engines[at].clone());
            let names = players
                .each_ref()
                .map(|one| name_of(one).replace(|c: char| !c.is_ascii_alphanumeric(), ""));
            self.save_record(
                number,
                &names.join("-"),
                players.into(),
                std::mem::take(&mut played.body),
            )?;
            results_now()[number] = Some(played);
            self.progress.inc(1);
            Ok::<_, Error>(())
        })?;
        self.progress.finish_and_clear();

        let results = results_now();
        let (count, sprt) = self.tally(&results);
        let games = || results[..count].iter().flatten().enumerate();
        let lost_by = |engine: usize| {
            games().filter(move |(at, game)| order(*at)[game.winning_seat] != engine)
        };
        let wins = Proportion::new(lost_by(1).count(), count);
        let style = |engine: usize| {
            let mut sum = Counts::default();
            games().for_each(|(at, game)| sum += game.counts[order(at)[engine]]);
            sum.style()
        };
        let frames: f64 = games().map(|(_, game)| f64::from(game.frames)).sum();
        Ok(MatchReport {
            engines: engines.each_ref().map(name_of),
            wins,
            elo: elo(wins.rate),
            elo_interval: wins.interval.map(elo),
            sprt,
            forfeits: [0, 1]
                .map(|at| lost_by(at).filter_map(|(_, game)| game.forfeit.clone()).collect()),
            mean_seconds: frames / f64::from(FRAMES_PER_SECOND) / count as f64,
            styles: [0, 1].map(style),
        })
    }

    /// Returns how many games count, and the SPRT's verdict. The test takes the games in order,
    /// since short ones would otherwise come first.
    fn tally(&self, results: &[Option<GameResult>]) -> (usize, Option<Verdict>) {
        let Some(sprt) = self.sprt else { return (results.len(), None) };
        let mut pairs = [0; 3];
        for (at, pair) in results.chunks(2).enumerate() {
            let [Some(one), Some(other)] = pair else { break };
            pairs[usize::from(one.winning_seat == 0) + usize::from(other.winning_seat == 1)] += 1;
            if sprt.verdict(pairs) != Verdict::Undecided {
                return (2 * at + 2, Some(sprt.verdict(pairs)));
            }
        }
        (results.len(), Some(Verdict::Undecided))
    }

    /// Saves a game's record if there is a folder for it. An existing file is an error.
    pub(crate) fn save_record(
        &self,
        number: usize,
        title: &str,
        players: Vec<Participant>,
        body: String,
    ) -> Result<(), Error> {
        let Some(folder) = &self.records else { return Ok(()) };
        let path = folder.join(format!("{}-{}-{title}.json", self.first_seed, number + 1));
        let document = Document { players, date: None, body };
        let write = || {
            fs::create_dir_all(folder)?;
            File::create_new(&path)?.write_all(document.into_json().as_bytes())
        };
        write().map_err(|error: io::Error| match error.kind() {
            io::ErrorKind::AlreadyExists if path.exists() => Error::RecordExists(path.clone()),
            _ => Error::Record(path.clone(), error),
        })
    }
}

fn name_of(Participant { name, cpu }: &Participant) -> String {
    cpu.filter(|_| name.is_empty()).map_or_else(|| name.clone(), |level| format!("level {level}"))
}

pub(crate) fn level_participant(level: u8) -> Participant {
    Participant { name: String::new(), cpu: Some(level) }
}

impl fmt::Display for MatchReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.engines.each_ref().map(|name| name.escape_debug());
        write!(f, "{first} against {second}: won {}, ", self.wins)?;
        match (self.elo, self.elo_interval) {
            (Some(elo), [Some(low), Some(high)]) => {
                write!(f, "{elo:+.0} Elo ({low:+.0} to {high:+.0})")
            }
            (_, [Some(low), _]) if self.wins.count > 0 => write!(f, "at least {low:+.0} Elo"),
            (_, [_, high]) => write!(f, "at most {:+.0} Elo", high.unwrap_or_default()),
        }?;
        write!(f, ", {:.0} s a round", self.mean_seconds)?;
        f.write_str(match self.sprt {
            Some(Verdict::Higher) => "\nSPRT: the higher Elo is accepted",
            Some(Verdict::Lower) => "\nSPRT: the lower Elo is accepted",
            Some(Verdict::Undecided) => "\nSPRT: undecided after all the games",
            None => "",
        })?;
        for (name, style) in [first, second].into_iter().zip(self.styles) {
            write!(f, "\n  {name}: {style}")?;
        }
        for (name, causes) in ["first", "second"].into_iter().zip(&self.forfeits) {
            if let Some(cause) = causes.first() {
                write!(f, "\nthe {name} engine forfeited {}, such as when {cause}", causes.len())?;
            }
        }
        Ok(())
    }
}
