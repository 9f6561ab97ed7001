//! An external engine that answers the turns of a bot's socket, in its game's own protocol.

use std::time::Duration;

use asobiba_stacker::Move;
use asobiba_stacker_engine::tbp::ProtocolMove;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Forfeit, program::Program, stacker::frontend::Frontend};

/// The server drops a bot that takes longer.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct OnlineEngine(Protocol);

enum Protocol {
    Puyo(Program),
    Sevens(Program),
    /// The engine gets that long for each piece.
    Stacker(Box<Frontend>, Duration),
}

impl OnlineEngine {
    pub fn puyo(command: &[String]) -> Result<Self, Forfeit> {
        Ok(Self(Protocol::Puyo(Program::start(command)?)))
    }

    pub fn sevens(command: &[String]) -> Result<Self, Forfeit> {
        Ok(Self(Protocol::Sevens(Program::start(command)?)))
    }

    pub fn stacker(command: &[String], time: Duration) -> Result<Self, Forfeit> {
        Ok(Self(Protocol::Stacker(Frontend::start(command)?.into(), time)))
    }

    /// Returns the engine's move, which the server has yet to check.
    pub fn choose(&mut self, view: &Value, legal: &[Value]) -> Result<Value, Forfeit> {
        match &mut self.0 {
            Protocol::Puyo(program) => program.ask(view, legal, PATIENCE),
            Protocol::Sevens(program) => {
                let answer: Value = program.ask(view, legal, PATIENCE)?;
                answer.get("move").cloned().ok_or_else(|| Forfeit::Unreadable(answer.to_string()))
            }
            Protocol::Stacker(frontend, time) => {
                let position = Deserialize::deserialize(view).map_err(|_| Forfeit::Illegal)?;
                let versus = Deserialize::deserialize(&view["versus"]).unwrap_or_default();
                let suggested = frontend.suggest((position, versus), *time, PATIENCE)?;
                let legal = legal.iter().filter_map(|one| ProtocolMove::deserialize(one).ok());
                let legal = Vec::from_iter(legal.map(Move::from));
                let is_legal = |one: &&Move| {
                    legal.iter().any(|other| {
                        other.pose.cells() == one.pose.cells() && other.spin >= one.spin
                    })
                };
                let &played = suggested
                    .iter()
                    .find(is_legal)
                    .or(suggested.first())
                    .ok_or(Forfeit::Illegal)?;
                frontend.play(played);
                Ok(json!(ProtocolMove::from(played)))
            }
        }
    }

    /// Tells an engine that thinks between turns that its game has ended. Fails if it has exited.
    pub fn rest(&mut self) -> Result<(), Forfeit> {
        let program = match &mut self.0 {
            Protocol::Puyo(program) | Protocol::Sevens(program) => program,
            Protocol::Stacker(frontend, _) => {
                frontend.stop();
                &mut frontend.program
            }
        };
        program.is_running().then_some(()).ok_or(Forfeit::Stopped)
    }
}
