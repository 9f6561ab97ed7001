//! An engine in a seat: it is asked for moves, and the first that can be played becomes keys.

use std::time::Duration;

use asobiba_core::{Frame, KeyChange};
use asobiba_games::Participant;
use asobiba_stacker::{Key, SoftDropTap, View};
use asobiba_stacker_engine::{Position, SearchOptions, keys_for, think};

use super::host::Host;
use crate::{
    Forfeit,
    program::{Program, get_or_start},
};

#[derive(Clone)]
pub enum Engine {
    /// Ours, with a search of a fixed size.
    FixedSize(SearchOptions<'static>),
    /// Ours, with so long for each piece.
    Timed(Duration),
    /// A program and its arguments, with so long for each piece.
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

pub(super) struct Contender<'a> {
    engine: &'a Engine,
    /// An outside engine's process, from its first move on.
    host: Option<Host>,
}

impl<'a> Contender<'a> {
    pub(super) fn new(engine: &'a Engine) -> Self {
        Self { engine, host: None }
    }

    /// All the keys of one turn. Between two pieces there are none.
    pub(super) fn turn(
        &mut self,
        view: &View,
        frames_a_piece: Frame,
    ) -> Result<Vec<KeyChange<Key>>, Forfeit> {
        let Some(position) = Position::from_view(view, frames_a_piece) else {
            return Ok(Vec::new());
        };
        let moves = match self.engine {
            Engine::FixedSize(options) => think(&position, options).moves,
            Engine::Timed(time) => think(&position, &SearchOptions::with_time_limit(*time)).moves,
            Engine::External(command, time) => {
                get_or_start(&mut self.host, || Host::start(command))?.suggest(&position, *time)?
            }
        };
        let playable = |&goal| Some((goal, keys_for(view, goal, SoftDropTap::OneRow)?));
        let (played, keys) = moves.iter().find_map(playable).ok_or(Forfeit::Illegal)?;
        if let Some(host) = &mut self.host {
            host.play(played);
        }
        Ok(keys.into_iter().flat_map(KeyChange::tap).collect())
    }
}
