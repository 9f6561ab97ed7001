//! A round with CPUs in some of its seats.

use asobiba_core::{
    Cpu, FrameGame, KeyChange, Rng, Round, SeatEvent, Seed, Setup, Stream, Targeting,
    watched_opponent,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::ModeError;

/// A CPU's question or the answer to it, with the CPU's seat.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Addressed<T> {
    /// The CPU's seat.
    pub seat: usize,
    /// The question or the answer.
    pub body: T,
}

/// A [`Round`], and the CPUs that press keys in some of its seats.
pub struct Table<C: Cpu> {
    round: Round<C::Game>,
    levels: Vec<Option<u8>>,
    cpus: Vec<Option<C>>,
    /// How each person chooses a target in a crowd.
    pub(crate) targetings: Vec<Targeting>,
}

impl<C: Cpu> Table<C> {
    /// Starts a round. `levels` has a CPU level for each seat, or `None` for a person.
    pub fn new(setup: Setup<C::Game>, levels: &[Option<u8>]) -> Result<Self, ModeError> {
        setup.check()?;
        if setup.seats.len() != levels.len() {
            return Err(ModeError::Seats);
        }
        let cpus = Self::create_cpus(setup.seed, levels)?;
        let targetings = vec![Targeting::default(); levels.len()];
        Ok(Self { cpus, targetings, levels: levels.into(), round: Round::new(setup) })
    }

    fn create_cpus(seed: Seed, levels: &[Option<u8>]) -> Result<Vec<Option<C>>, ModeError> {
        let mut rng = Rng::new(seed, Stream::Cpu);
        let mut create_cpu =
            |level| C::new(level, rng.seed()).ok_or(ModeError::Level { level, top: C::LEVELS });
        levels.iter().map(|level| level.map(&mut create_cpu).transpose()).collect()
    }

    /// Overrides the speed of every CPU.
    pub fn set_pace(&mut self, pieces_a_minute: u16) {
        self.cpus.iter_mut().flatten().for_each(|cpu| cpu.set_pace(pieces_a_minute));
    }

    /// Returns the round itself.
    pub fn round(&self) -> &Round<C::Game> {
        &self.round
    }

    /// Logs a person's key. A key for a CPU's seat is ignored.
    pub fn input(&mut self, seat: usize, change: KeyChange<<C::Game as FrameGame>::Key>) {
        if let Some(None) = self.cpus.get(seat) {
            self.round.input(seat, change);
        }
    }

    /// Chooses how a person's target is found from now on.
    pub fn aim(&mut self, seat: usize, targeting: Targeting) {
        if let Some(own) = self.targetings.get_mut(seat) {
            *own = targeting;
        }
    }

    /// Runs one frame, and then lets the CPUs choose their keys for the next. Returns their
    /// questions for [`Cpu::think`]. Pass each answer to [`Table::answer`] when it is ready.
    pub fn step(
        &mut self,
        events: &mut Vec<SeatEvent<<C::Game as FrameGame>::Event>>,
    ) -> Vec<Addressed<C::Question>> {
        self.round.step(events);
        let mut questions = Vec::new();
        if self.round.outcome().is_some() {
            return questions;
        }
        let views: Vec<_> = self.round.sides().map(FrameGame::view).collect();
        for (seat, cpu) in self.cpus.iter_mut().enumerate() {
            let sides = self.round.seated();
            let retarget = match cpu {
                Some(cpu) => cpu.retarget(sides, seat),
                None => self.targetings[seat].retarget(sides, seat),
            };
            let (is_out, opponent) = (sides[seat].is_out(), watched_opponent(sides, seat));
            if let Some(act) = retarget {
                self.round.log(seat, act);
            }
            let Some(cpu) = cpu.as_mut().filter(|_| !is_out) else { continue };
            let mut keys = Vec::new();
            let question = cpu.act(&views[seat], opponent.map(|other| &views[other]), &mut keys);
            if let Some(body) = question {
                questions.push(Addressed { seat, body });
            }
            for change in keys {
                self.round.input(seat, change);
            }
        }
        questions
    }

    /// Gives a CPU the answer to its question.
    pub fn answer(&mut self, Addressed { seat, body }: Addressed<C::Answer>) {
        if let Some(Some(cpu)) = self.cpus.get_mut(seat) {
            cpu.hear(body);
        }
    }

    pub(crate) fn undo(&mut self) -> bool {
        let is_undone = self.round.undo();
        if is_undone {
            self.reset_cpus();
        }
        is_undone
    }

    pub(crate) fn redo(&mut self) -> bool {
        let is_redone = self.round.redo();
        if is_redone {
            self.reset_cpus();
        }
        is_redone
    }

    pub(crate) fn take_up(&mut self) {
        self.round.take_up();
        self.reset_cpus();
    }

    /// Replaces the CPUs after a rewind, which has made their plans invalid.
    fn reset_cpus(&mut self) {
        self.cpus = Self::create_cpus(self.round.setup().seed, &self.levels).unwrap_or_default();
    }
}
