//! Puyo engines, and matches between two of them.

use std::time::Duration;

use asobiba_core::{Cpu, Setup};
use asobiba_games::Participant;
use asobiba_puyo::{Placement, Rules};
use asobiba_puyo_engine::{
    Answer, Baseline, Bot, Level, Position, SearchOptions, find_placement, think,
};

use crate::{
    Error, Forfeit, MatchReport, Series,
    program::{Program, REPLY_TIMEOUT, get_or_start},
    series::level_participant,
    versus::round,
};

#[derive(Clone, Debug)]
pub enum Engine {
    /// A level, with a time limit for each move or else with its fixed-size search.
    BuiltIn(Level, Option<Duration>),
    Baseline(Baseline),
    /// A program and its arguments. Its moves are steered at the top level's speed.
    External(Vec<String>),
}

pub(super) struct Contender<'a> {
    engine: &'a Engine,
    /// An external engine's process, from its first move on.
    program: Option<Program>,
}

impl Engine {
    fn participant(&self) -> Participant {
        match self {
            Self::BuiltIn(level, _) => level_participant(level.number()),
            Self::Baseline(baseline) => Participant { name: baseline.name().into(), cpu: None },
            Self::External(command) => Program::participant(command),
        }
    }
}

pub fn versus(rules: Rules, engines: &[Engine; 2], series: &Series) -> Result<MatchReport, Error> {
    let is_one_level = matches!(engines, [Engine::BuiltIn(a, _), Engine::BuiltIn(b, _)] if a == b);
    series.play_match(engines.each_ref().map(Engine::participant), |seed, order| {
        let levels = order.map(|at| engines[at].participant().cpu.unwrap_or(Level::TOP.number()));
        let mut contenders = order.map(|at| Contender::new(&engines[at]));
        round::<Bot>(Setup::new(rules, vec![Bot::seat(); 2], seed), levels, |seat, question| {
            // The question makes a level stop mirroring itself. Different engines part ways anyway.
            if is_one_level && let Engine::BuiltIn(_, time) = *contenders[seat].engine {
                return Ok(question.answer(SearchOptions::default().with_time_limit(time)));
            }
            let placements = contenders[seat].moves(&question.position, question.seed.into())?;
            Ok(Answer { turn: question.turn, placements })
        })
    })
}

impl<'a> Contender<'a> {
    pub(super) fn new(engine: &'a Engine) -> Self {
        Self { engine, program: None }
    }

    /// Returns placements that are reachable from the spawn, the best first.
    pub(super) fn moves(
        &mut self,
        position: &Position,
        seed: u64,
    ) -> Result<Vec<Placement>, Forfeit> {
        let options = SearchOptions { seed, ..SearchOptions::default() };
        let command = match *self.engine {
            Engine::BuiltIn(level, time) => {
                return Ok(think(position, level, &options.with_time_limit(time)).moves);
            }
            Engine::Baseline(baseline) => return Ok(baseline.think(position, &options).moves),
            Engine::External(ref command) => command,
        };
        let program = get_or_start(&mut self.program, || Program::start(command))?;
        let legal = position.legal();
        let placement: Placement = program.ask(position, &legal, REPLY_TIMEOUT)?;
        let reached = find_placement(legal, position.pairs[0], placement);
        Ok(vec![reached.ok_or_else(|| Forfeit::unplayable(&placement))?])
    }
}
