//! Asks an engine for moves, and turns the first playable one into key presses.

use std::time::Duration;

use asobiba_core::{Frame, KeyChange};
use asobiba_games::Participant;
use asobiba_stacker::{Key, SoftDropTap, View};
use asobiba_stacker_engine::{Position, SearchOptions, keys_for, think};

use super::frontend::Frontend;
use crate::{
    Forfeit,
    program::{Program, REPLY_TIMEOUT, get_or_start},
};

/// An engine to measure.
#[derive(Clone)]
pub enum Engine {
    /// Our engine, with a search of a fixed size.
    FixedSize(SearchOptions<'static>),
    /// Our engine, with this much time for each piece.
    Timed(Duration),
    /// A program and its arguments, with this much time for each piece.
    External(Vec<String>, Duration),
}

impl Engine {
    pub(super) fn participant(&self) -> Participant {
        let own = |name| Participant { name, cpu: None };
        match self {
            Self::FixedSize(options) => own(format!("search of width {}", options.width)),
            Self::Timed(_) => own("own".into()),
            Self::External(command, _) => Program::participant(command),
        }
    }
}

/// An engine in one game.
pub(super) struct EnginePlayer<'a> {
    engine: &'a Engine,
    /// An external engine's process, which is started for its first move.
    frontend: Option<Frontend>,
}

impl<'a> EnginePlayer<'a> {
    pub(super) fn new(engine: &'a Engine) -> Self {
        Self { engine, frontend: None }
    }

    /// Returns all the key changes of one turn, or none between two pieces.
    pub(super) fn keys_for_turn(
        &mut self,
        view: &View,
        frames_per_piece: Frame,
    ) -> Result<Vec<KeyChange<Key>>, Forfeit> {
        let Some(position) = Position::from_view(view, frames_per_piece) else {
            return Ok(Vec::new());
        };
        let moves = match self.engine {
            Engine::FixedSize(options) => think(&position, options).moves,
            Engine::Timed(time) => think(&position, &SearchOptions::with_time_limit(*time)).moves,
            Engine::External(command, time) => {
                get_or_start(&mut self.frontend, || Frontend::start(command))?.suggest(
                    ((&position).into(), (&position).into()),
                    *time,
                    REPLY_TIMEOUT,
                )?
            }
        };
        let playable = |&goal| Some((goal, keys_for(view, goal, SoftDropTap::OneRow)?));
        let (played, keys) = moves.iter().find_map(playable).ok_or(Forfeit::Illegal)?;
        if let Some(frontend) = &mut self.frontend {
            frontend.play(played);
        }
        Ok(keys.into_iter().flat_map(KeyChange::tap).collect())
    }
}
