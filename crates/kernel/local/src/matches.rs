//! A match of a real-time game: its rounds and its running score.

use asobiba_core::{
    Cpu, FrameGame, MatchFormat, Outcome, Rng, Scoreboard, Seed, Setup, Stream, Trial, Versioned,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{MAX_FIRST_TO, Mode, ModeError, Table};

type Rules<C> = <<C as Cpu>::Game as FrameGame>::Rules;
type PlayerOptions<C> = <<C as Cpu>::Game as FrameGame>::PlayerOptions;
type Stats<C> = <<C as Cpu>::Game as FrameGame>::Stats;

/// What a match is started with.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct MatchConfig<R, S> {
    /// Who plays, and until when.
    pub mode: Mode,
    /// The options that all seats share.
    pub rules: R,
    /// The player options of every seat that a person has.
    pub seat: S,
    /// In [`Mode::Party`], each seat's own options, in place of `seat`.
    #[serde(default = "Option::default")]
    #[ts(optional)]
    pub seats: Option<Vec<S>>,
    /// The CPUs' speed in pieces a minute, which overrides that of their levels.
    #[serde(default)]
    #[ts(optional)]
    pub pace: Option<u16>,
}

/// The score of a match, including the current round.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Standing<S> {
    /// The current round's number, counted from 1. In [`Mode::Stages`] it is the stage.
    pub round: u32,
    /// The wins that end the match, in a mode that counts them.
    pub first_to: Option<u8>,
    /// Each seat's score.
    pub seats: Vec<SeatStanding<S>>,
    /// Each seat's place in the match so far, from 1. It is empty in a mode that counts no wins.
    pub places: Vec<usize>,
    /// The frames played in the whole match.
    pub frames: u32,
    /// The outcome of the current round, once it has ended.
    pub outcome: Option<Outcome>,
    /// Whether the match has ended.
    pub is_over: bool,
    /// Whether [`Match::undo`] would take back a piece.
    pub can_undo: bool,
    /// The second seat's CPU level in the next round, if there is one.
    pub next_level: Option<u8>,
}

/// One seat's part of a [`Standing`].
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SeatStanding<S> {
    /// The CPU's level, or `None` for a person.
    pub level: Option<u8>,
    /// The rounds that it has won.
    pub wins: u32,
    /// One point for each seat that it has beaten in each round.
    pub points: u32,
    /// The score that it carried over from earlier rounds.
    pub carried: u32,
    /// The score to show, which includes what was carried over.
    pub score: u32,
    /// Whether it has topped out in the current round.
    pub has_lost: bool,
    /// The milliseconds that it took to finish a race.
    pub time: Option<u32>,
    /// Its figures over the whole match.
    pub stats: S,
}

/// The rounds of one [`Mode`], played on one device.
pub struct Match<C: Cpu> {
    config: MatchConfig<Rules<C>, PlayerOptions<C>>,
    seeds: Rng,
    table: Table<C>,
    /// The standing at the end of the previous round.
    before: Option<Standing<Stats<C>>>,
    /// The wins and points at that time.
    scoreboard: Scoreboard,
    allows_undo: bool,
}

impl<C: Cpu> Match<C> {
    /// Starts a match under the newest version of the rules. The same seed deals the same pieces
    /// again, in every round.
    pub fn new(
        mut config: MatchConfig<Rules<C>, PlayerOptions<C>>,
        seed: Seed,
    ) -> Result<Self, ModeError> {
        config.rules = config.rules.with_version(C::Game::RULES_VERSION);
        if let Some(wins) = config.mode.first_to().filter(|n| !(1..=MAX_FIRST_TO).contains(n)) {
            return Err(ModeError::FirstTo(wins));
        }
        let mut seeds = Rng::new(seed, Stream::Pieces);
        // A trial's record must show the very seed of its ticket.
        let seed = if matches!(config.mode, Mode::Trial { .. }) { seed } else { seeds.seed() };
        let table = Self::start_round(&config, config.mode.first_round(), seed)?;
        let allows_undo = config.mode == Mode::Practice;
        Ok(Self::of(config, seeds, table, allows_undo))
    }

    /// Starts one round with undo, from any setup and under that setup's version of the rules. The
    /// person has the first seat, and a CPU of that level has the second, if there is one.
    pub fn of_round(setup: Setup<C::Game>, level: u8) -> Result<Self, ModeError> {
        setup.check()?;
        let is_alone = setup.seats.len() == 1;
        let mode = if is_alone { Mode::Practice } else { Mode::Free { level, first_to: 1 } };
        let rules = setup.rules.clone();
        let seat = setup.seats[0].clone();
        let seeds = Rng::new(setup.seed, Stream::Pieces);
        let table = Table::new(setup, &mode.seats(1, C::LEVELS))?;
        let config = MatchConfig { mode, rules, seat, seats: None, pace: None };
        Ok(Self::of(config, seeds, table, true))
    }

    fn of(
        config: MatchConfig<Rules<C>, PlayerOptions<C>>,
        seeds: Rng,
        table: Table<C>,
        allows_undo: bool,
    ) -> Self {
        let scoreboard = Scoreboard::new(table.round().sides().len());
        Self { config, seeds, table, before: None, scoreboard, allows_undo }
    }

    /// Returns the wins and points, including the current round's once it has ended.
    fn score(&self) -> Scoreboard {
        let mut score = self.scoreboard.clone();
        if let Some(outcome) = self.table.round().outcome().filter(|end| end.places.len() > 1) {
            score.add_round(&outcome.places);
        }
        score
    }

    /// Returns the current round.
    pub fn table(&self) -> &Table<C> {
        &self.table
    }

    /// Returns the current round, to step it or to give it keys.
    pub fn table_mut(&mut self) -> &mut Table<C> {
        &mut self.table
    }

    /// Returns the score so far.
    pub fn standing(&self) -> Standing<Stats<C>> {
        let mode = &self.config.mode;
        let round = self.table.round();
        let number = self.before.as_ref().map_or(mode.first_round(), |before| before.round + 1);
        let winner = round.outcome().and_then(|outcome| outcome.winner);
        let score = self.score();
        let seat_standing = |(seat, level): (usize, Option<u8>)| {
            let before = self.before.as_ref().map(|before| &before.seats[seat]);
            let carries = mode.is_stages() && level.is_none();
            let carried = before.filter(|_| carries).map_or(0, |before| before.score);
            let mut stats = before.map(|before| before.stats.clone()).unwrap_or_default();
            stats += round.side(seat).stats();

            let side = round.side(seat);
            SeatStanding {
                level,
                wins: score.wins()[seat],
                points: score.points()[seat],
                carried,
                score: carried + side.score(),
                has_lost: side.has_lost(),
                time: side.race_time(),
                stats,
            }
        };
        let seats: Vec<_> =
            mode.seats(number, C::LEVELS).into_iter().enumerate().map(seat_standing).collect();
        let format = mode.first_to().map(|goal| MatchFormat::FirstTo(goal.into()));
        let is_over = round.outcome().is_some()
            && match format {
                Some(format) => score.is_over(format),
                None => winner != Some(0),
            };
        Standing {
            round: number,
            first_to: mode.first_to(),
            seats,
            places: format.map_or_else(Vec::new, |format| score.places(format)),
            frames: self.before.as_ref().map_or(0, |before| before.frames) + round.frame(),
            outcome: round.outcome().cloned(),
            is_over,
            can_undo: self.can_undo(),
            next_level: mode.seats(number + 1, C::LEVELS).get(1).copied().flatten(),
        }
    }

    /// Starts the next round. Returns false while a round is running, and once the match is over.
    pub fn next_round(&mut self) -> bool {
        let standing = self.standing();
        if standing.outcome.is_none() || standing.is_over {
            return false;
        }
        self.scoreboard = self.score();
        let targetings = std::mem::take(&mut self.table.targetings);
        self.table = Self::start_round(&self.config, standing.round + 1, self.seeds.seed())
            .expect("later rounds seat only levels that exist");
        self.table.targetings = targetings;
        self.before = Some(standing);
        true
    }

    /// Takes back the last piece in practice, even after topping out. Returns false if there is
    /// none.
    pub fn undo(&mut self) -> bool {
        self.can_undo() && self.table.undo()
    }

    /// Places again the piece that was last taken back. Returns false if there is none.
    pub fn redo(&mut self) -> bool {
        self.table.redo()
    }

    /// Resumes practice that a retry had interrupted, from the spawn of its current piece.
    pub fn take_up(&mut self) {
        if self.can_undo() {
            self.table.take_up();
        }
    }

    fn can_undo(&self) -> bool {
        self.allows_undo && self.table.round().side(0).placed() > 0
    }

    fn start_round(
        config: &MatchConfig<Rules<C>, PlayerOptions<C>>,
        round: u32,
        seed: Seed,
    ) -> Result<Table<C>, ModeError> {
        let levels = config.mode.seats(round, C::LEVELS);
        if let Mode::Trial { name } = &config.mode {
            let trial = C::Game::trial(name, &config.seat);
            let Trial { rules, seat, .. } = trial.ok_or_else(|| ModeError::Trial(name.clone()))?;
            return Table::new(Setup::new(rules, vec![seat], seed), &levels);
        }
        let seat = |level: &Option<u8>| match level {
            Some(_) => C::seat(),
            None => {
                C::Game::with_speed_up(&config.seat, config.mode.speed_up_steps(round, C::LEVELS))
            }
        };
        let chosen = |(seat, options): (usize, &PlayerOptions<C>)| match levels.get(seat) {
            Some(Some(_)) => C::seat_from(options),
            _ => options.clone(),
        };
        let seats = match &config.seats {
            Some(seats) => seats.iter().enumerate().map(chosen).collect(),
            None => levels.iter().map(seat).collect(),
        };
        let mut table = Table::new(Setup::new(config.rules.clone(), seats, seed), &levels)?;
        if let Some(pace) = config.pace {
            table.set_pace(pace);
        }
        Ok(table)
    }
}
