//! A series of rounds and its running score.

use asobiba_core::{Cpu, FrameGame, Outcome, Rng, Seed, Setup, Stream, Trial};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{MAX_FIRST_TO, Mode, ModeError, Table};

type Rules<C> = <<C as Cpu>::Game as FrameGame>::Rules;
type PlayerOptions<C> = <<C as Cpu>::Game as FrameGame>::PlayerOptions;
type Stats<C> = <<C as Cpu>::Game as FrameGame>::Stats;

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct MatchConfig<R, S> {
    pub mode: Mode,
    pub rules: R,
    /// The options of the seats in which people sit.
    pub seat: S,
    /// The CPUs' pieces a minute, in place of their levels' own.
    #[serde(default)]
    #[ts(optional)]
    pub pace: Option<u16>,
}

/// How a match stands, the round on the table included.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Standing<S> {
    /// Counted from 1. In stages, this is the stage.
    pub round: u32,
    pub first_to: Option<u8>,
    pub seats: Vec<SeatStanding<S>>,
    /// Frames played in the whole match.
    pub frames: u32,
    /// The outcome of the round on the table, once it has one.
    pub outcome: Option<Outcome>,
    pub is_over: bool,
    pub can_undo: bool,
    /// The second seat's CPU level in the next round, if there is one.
    pub next_level: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SeatStanding<S> {
    /// `None` for a person.
    pub level: Option<u8>,
    pub wins: u32,
    /// What the seat's score counts from in this round.
    pub carried: u32,
    /// The score to show, with what was carried over.
    pub score: u32,
    pub has_lost: bool,
    /// The milliseconds that it took to finish a race.
    pub time: Option<u32>,
    /// Over the whole match.
    pub stats: S,
}

pub struct Match<C: Cpu> {
    config: MatchConfig<Rules<C>, PlayerOptions<C>>,
    seeds: Rng,
    table: Table<C>,
    /// The standing as the last round left it.
    before: Option<Standing<Stats<C>>>,
    allows_undo: bool,
}

impl<C: Cpu> Match<C> {
    /// The same seed deals the same pieces in every round again.
    pub fn new(
        config: MatchConfig<Rules<C>, PlayerOptions<C>>,
        seed: Seed,
    ) -> Result<Self, ModeError> {
        if let Some(wins) = config.mode.first_to().filter(|n| !(1..=MAX_FIRST_TO).contains(n)) {
            return Err(ModeError::FirstTo(wins));
        }
        let mut seeds = Rng::new(seed, Stream::Pieces);
        // A trial's record must show the very seed of its ticket.
        let seed = if matches!(config.mode, Mode::Trial { .. }) { seed } else { seeds.seed() };
        let table = Self::lay_table(&config, 1, seed)?;
        let allows_undo = config.mode == Mode::Practice;
        Ok(Self { config, seeds, table, before: None, allows_undo })
    }

    /// One round with undo, from any start. The person has the first seat, and a CPU of that
    /// level any second one.
    pub fn of_round(setup: Setup<C::Game>, level: u8) -> Result<Self, ModeError> {
        let is_alone = setup.seats.len() == 1;
        let mode = if is_alone { Mode::Practice } else { Mode::Free { level, first_to: 1 } };
        let (rules, seat) = (setup.rules.clone(), setup.seats[0].clone());
        let seeds = Rng::new(setup.seed, Stream::Pieces);
        let table = Table::new(setup, &mode.seats(1, C::LEVELS))?;
        let config = MatchConfig { mode, rules, seat, pace: None };
        Ok(Self { config, seeds, table, before: None, allows_undo: true })
    }

    pub fn table(&self) -> &Table<C> {
        &self.table
    }

    pub fn table_mut(&mut self) -> &mut Table<C> {
        &mut self.table
    }

    pub fn standing(&self) -> Standing<Stats<C>> {
        let (mode, round) = (&self.config.mode, self.table.round());
        let number = self.before.as_ref().map_or(1, |before| before.round + 1);
        let winner = round.outcome().and_then(|outcome| outcome.winner);
        let seat_standing = |(seat, level): (usize, Option<u8>)| {
            let before = self.before.as_ref().map(|before| &before.seats[seat]);
            let carries = *mode == Mode::Stages && level.is_none();
            let carried = before.filter(|_| carries).map_or(0, |before| before.score);
            let mut stats = before.map(|before| before.stats.clone()).unwrap_or_default();
            stats += round.side(seat).stats();
            let wins = before.map_or(0, |before| before.wins) + u32::from(winner == Some(seat));
            let side = round.side(seat);
            let (score, has_lost, time) =
                (carried + side.score(), side.has_lost(), side.race_time());
            SeatStanding { level, wins, carried, score, has_lost, time, stats }
        };
        let seats: Vec<_> =
            mode.seats(number, C::LEVELS).into_iter().enumerate().map(seat_standing).collect();
        let is_over = round.outcome().is_some()
            && match mode.first_to() {
                Some(goal) => seats.iter().any(|seat| seat.wins >= goal.into()),
                None => winner != Some(0),
            };
        Standing {
            round: number,
            first_to: mode.first_to(),
            seats,
            frames: self.before.as_ref().map_or(0, |before| before.frames) + round.frame(),
            outcome: round.outcome(),
            is_over,
            can_undo: self.can_undo(),
            next_level: mode.seats(number + 1, C::LEVELS).get(1).copied().flatten(),
        }
    }

    /// Starts the next round. False while one is running, and once the match is over.
    pub fn next_round(&mut self) -> bool {
        let standing = self.standing();
        if standing.outcome.is_none() || standing.is_over {
            return false;
        }
        self.table = Self::lay_table(&self.config, standing.round + 1, self.seeds.seed())
            .expect("later rounds seat only levels that exist");
        self.before = Some(standing);
        true
    }

    /// Takes back the last piece in practice, even after topping out. False if there is none.
    pub fn undo(&mut self) -> bool {
        self.can_undo() && self.table.undo()
    }

    /// Goes on with practice that a retry had put aside, from the piece that was in hand.
    pub fn take_up(&mut self) {
        if self.can_undo() {
            self.table.take_up();
        }
    }

    fn can_undo(&self) -> bool {
        self.allows_undo && self.table.round().side(0).placed() > 0
    }

    fn lay_table(
        config: &MatchConfig<Rules<C>, PlayerOptions<C>>,
        round: u32,
        seed: Seed,
    ) -> Result<Table<C>, ModeError> {
        let levels = config.mode.seats(round, C::LEVELS);
        if let Mode::Trial { name } = &config.mode {
            let trial = C::Game::trial(name, &config.seat);
            let Trial { rules, seat, .. } = trial.ok_or_else(|| ModeError::Trial(name.clone()))?;
            return Table::new(Setup { rules, seats: vec![seat], seed }, &levels);
        }
        let seat = |level: &Option<u8>| match level {
            Some(_) => C::seat(),
            None => {
                C::Game::with_speed_up(&config.seat, config.mode.speed_up_steps(round, C::LEVELS))
            }
        };
        let seats = levels.iter().map(seat).collect();
        let mut table = Table::new(Setup { rules: config.rules.clone(), seats, seed }, &levels)?;
        config.pace.into_iter().for_each(|pace| table.set_pace(pace));
        Ok(table)
    }
}
