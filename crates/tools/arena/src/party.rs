//! Rounds between any number of CPUs, each of either game.

use std::{fmt, str::FromStr};

use asobiba_core::{Cpu, FRAMES_PER_SECOND, Frame, Record, Seed, Setup};
use asobiba_local::{Table, headless};
use asobiba_party::{Game, PlayerOptions};
use asobiba_party_engine::Bot;
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;
use serde::Serialize;

use crate::{Error, Series, series::level_participant};

/// One CPU of a party. Its text is such as `puyo:7`, or `stacker:7@1` with a team.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PartySeat {
    pub game: Game,
    pub level: u8,
    pub team: Option<u8>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SeatError {
    #[error("a seat is a game and a level, such as puyo:7, or stacker:7@1 with a team")]
    Form,
    #[error("a seat's game is puyo or stacker")]
    Game,
    #[error("levels run from 1 to {}", Bot::LEVELS)]
    Level,
    #[error("a team is a number from 0 to 255")]
    Team,
}

impl FromStr for PartySeat {
    type Err = SeatError;

    fn from_str(text: &str) -> Result<Self, SeatError> {
        let (game, rest) = text.split_once(':').ok_or(SeatError::Form)?;
        let (level, team) =
            rest.split_once('@').map_or((rest, None), |(level, team)| (level, Some(team)));
        let level = level.parse().ok().filter(|level| (1..=Bot::LEVELS).contains(level));
        Ok(Self {
            game: Game::named(game).ok_or(SeatError::Game)?,
            level: level.ok_or(SeatError::Level)?,
            team: team.map(str::parse).transpose().map_err(|_| SeatError::Team)?,
        })
    }
}

impl fmt::Display for PartySeat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.game.name(), self.level)?;
        self.team.map_or(Ok(()), |team| write!(f, "@{team}"))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PartyReport {
    pub seats: Vec<String>,
    pub games: usize,
    /// How often each seat came first, alone or with its team.
    pub wins: Vec<usize>,
    pub mean_places: Vec<f64>,
    pub mean_seconds: f64,
}

struct Played {
    places: Vec<usize>,
    frames: Frame,
    body: String,
}

/// Plays each round on a seed of its own, with the seats in the order given.
pub fn party(seats: &[PartySeat], series: &Series) -> Result<PartyReport, Error> {
    let play_and_save = |number| {
        let Played { places, frames, body } = play(seats, series.seed(number))?;
        let players = seats.iter().map(|seat| level_participant(seat.level)).collect();
        series.save_record(number, "party", players, body)?;
        Ok((places, frames))
    };
    let numbers = (0..series.games).into_par_iter().with_max_len(1);
    let rounds = numbers.progress_with(series.progress.clone()).map(play_and_save);
    let rounds = rounds.collect::<Result<Vec<_>, Error>>()?;
    let places_of = |seat: usize| rounds.iter().map(move |(places, _)| places[seat]);
    let mean = |sum: usize| sum as f64 / rounds.len() as f64;
    let frames = rounds.iter().map(|&(_, frames)| frames as usize).sum();
    Ok(PartyReport {
        seats: seats.iter().map(PartySeat::to_string).collect(),
        games: rounds.len(),
        wins: (0..seats.len())
            .map(|seat| places_of(seat).filter(|&place| place == 1).count())
            .collect(),
        mean_places: (0..seats.len()).map(|seat| mean(places_of(seat).sum())).collect(),
        mean_seconds: mean(frames) / f64::from(FRAMES_PER_SECOND),
    })
}

/// Two opponents of one game play a duel of that game, as they would in a room.
fn play(seats: &[PartySeat], seed: Seed) -> Result<Played, Error> {
    let levels = Vec::from_iter(seats.iter().map(|seat| Some(seat.level)));
    let options =
        |&PartySeat { game, team, .. }| PlayerOptions { game, team, ..Default::default() };
    let setup = Setup::new(Default::default(), seats.iter().map(options).collect(), seed);
    match seats {
        [one, other] if one.game == other.game && setup.check().is_ok() => match one.game {
            Game::Puyo => duel::<asobiba_puyo_engine::Bot>(seed, &levels),
            Game::Stacker => duel::<asobiba_stacker_engine::Bot>(seed, &levels),
        },
        _ => play_out::<Bot>(setup, &levels),
    }
}

fn duel<C: Cpu>(seed: Seed, levels: &[Option<u8>]) -> Result<Played, Error> {
    play_out::<C>(Setup::new(Default::default(), vec![Default::default(); 2], seed), levels)
}

fn play_out<C: Cpu>(mut setup: Setup<C::Game>, levels: &[Option<u8>]) -> Result<Played, Error> {
    setup.seats = setup.seats.iter().map(C::seat_from).collect();
    let mut table = Table::<C>::new(setup, levels)?;
    loop {
        if let Some(outcome) = table.round().outcome() {
            let body = serde_json::to_string(&Record::of(table.round())).expect("a record is JSON");
            return Ok(Played {
                places: outcome.places.clone(),
                frames: table.round().frame(),
                body,
            });
        }
        headless::step(&mut table);
    }
}

impl fmt::Display for PartyReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for ((seat, wins), place) in self.seats.iter().zip(&self.wins).zip(&self.mean_places) {
            writeln!(f, "{seat}: won {wins} of {}, mean place {place:.2}", self.games)?;
        }
        write!(f, "{:.0} s a round", self.mean_seconds)
    }
}
