//! A round with CPUs in some of its seats.

use asobiba_core::{Cpu, FrameGame, KeyChange, Rng, Round, SeatEvent, Seed, Setup, Stream};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::ModeError;

/// A CPU's question, or the answer to it.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Addressed<T> {
    pub seat: usize,
    pub body: T,
}

pub struct Table<C: Cpu> {
    round: Round<C::Game>,
    levels: Vec<Option<u8>>,
    cpus: Vec<Option<C>>,
}

impl<C: Cpu> Table<C> {
    /// `levels` has a CPU level for each seat, or `None` where a person sits.
    pub fn new(setup: Setup<C::Game>, levels: &[Option<u8>]) -> Result<Self, ModeError> {
        let cpus = Self::seat_cpus(setup.seed, levels)?;
        Ok(Self { cpus, levels: levels.into(), round: Round::new(setup) })
    }

    fn seat_cpus(seed: Seed, levels: &[Option<u8>]) -> Result<Vec<Option<C>>, ModeError> {
        let mut rng = Rng::new(seed, Stream::Cpu);
        let mut seat_cpu =
            |level| C::new(level, rng.seed()).ok_or(ModeError::Level { level, top: C::LEVELS });
        levels.iter().map(|level| level.map(&mut seat_cpu).transpose()).collect()
    }

    pub fn set_pace(&mut self, pieces_a_minute: u16) {
        self.cpus.iter_mut().flatten().for_each(|cpu| cpu.set_pace(pieces_a_minute));
    }

    pub fn round(&self) -> &Round<C::Game> {
        &self.round
    }

    /// A person's key. A CPU's seat takes none.
    pub fn input(&mut self, seat: usize, change: KeyChange<<C::Game as FrameGame>::Key>) {
        if let Some(None) = self.cpus.get(seat) {
            self.round.input(seat, change);
        }
    }

    /// Runs one frame, then lets the CPUs choose their keys for the next. Returns what they want
    /// thought about; pass each answer to [`Table::answer`] when it is ready.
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
            let Some(cpu) = cpu else { continue };
            let mut keys = Vec::new();
            let question = cpu.act(&views[seat], views.get(1 - seat), &mut keys);
            questions.extend(question.map(|body| Addressed { seat, body }));
            keys.into_iter().for_each(|change| self.round.input(seat, change));
        }
        questions
    }

    pub fn answer(&mut self, Addressed { seat, body }: Addressed<C::Answer>) {
        if let Some(Some(cpu)) = self.cpus.get_mut(seat) {
            cpu.hear(body);
        }
    }

    pub(crate) fn undo(&mut self) -> bool {
        let is_undone = self.round.undo();
        if is_undone {
            self.reseat_cpus();
        }
        is_undone
    }

    pub(crate) fn take_up(&mut self) {
        self.round.take_up();
        self.reseat_cpus();
    }

    /// Their plans were for a future that is gone.
    fn reseat_cpus(&mut self) {
        self.cpus = Self::seat_cpus(self.round.setup().seed, &self.levels).unwrap_or_default();
    }
}
