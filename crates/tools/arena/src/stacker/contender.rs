//! An engine in a seat: it is asked for moves, and the first that can be played becomes keys.

use std::time::Duration;

use asobiba_core::{Frame, KeyChange};
use asobiba_games::Participant;
use asobiba_stacker::{Key, SoftTap, View};
use asobiba_stacker_engine::{Effort, Position, keys_for, think};

use super::host::Host;
use crate::{
    Forfeit,
    program::{Program, get_or_start},
};

#[derive(Clone)]
pub enum Engine {
    /// Ours, with a search of a fixed size.
    Sized(Effort<'static>),
    /// Ours, with so long for each piece.
    Timed(Duration),
    /// A program and its arguments, with so long for each piece.
    Outside(Vec<String>, Duration),
}

impl Engine {
    pub(super) fn participant(&self) -> Participant {
        let own = |name| Participant { name, cpu: None };
        match self {
            Self::Sized(effort) => own(format!("search of width {}", effort.width)),
            Self::Timed(_) => own("own".into()),
            Self::Outside(command, _) => Program::participant(command),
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
        let Some(position) = Position::seen(view, frames_a_piece) else { return Ok(Vec::new()) };
        let moves = match self.engine {
            Engine::Sized(effort) => think(&position, effort).moves,
            Engine::Timed(time) => think(&position, &Effort::lasting(*time)).moves,
            Engine::Outside(command, time) => {
                get_or_start(&mut self.host, || Host::start(command))?.suggest(&position, *time)?
            }
        };
        let playable = |&goal| Some((goal, keys_for(view, goal, SoftTap::OneRow)?));
        let (played, keys) = moves.iter().find_map(playable).ok_or(Forfeit::Illegal)?;
        if let Some(host) = &mut self.host {
            host.play(played);
        }
        Ok(keys.into_iter().flat_map(KeyChange::tap).collect())
    }
}
