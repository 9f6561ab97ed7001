//! The frontend's end of the Tetris Bot Protocol, for a program on this machine.

use std::{
    thread,
    time::{Duration, Instant},
};

use asobiba_stacker::Move;
use asobiba_stacker_engine::{
    Position,
    tbp::{FromBot, Game, Start, ToBot},
};

use crate::{
    Forfeit,
    program::{Program, REPLY_TIMEOUT},
};

/// Between two questions to an engine that has no move yet.
const RETRY: Duration = Duration::from_millis(2);

pub(super) struct Host {
    program: Program,
    /// The game as the engine has been told it.
    told: Option<Game>,
    /// Held back until the engine's next turn, so that it never thinks on another's time.
    played: Option<Move>,
}

impl Host {
    pub(super) fn start(command: &[String]) -> Result<Self, Forfeit> {
        let host = Self { program: Program::start(command)?, told: None, played: None };
        let deadline = Instant::now() + REPLY_TIMEOUT;
        while !matches!(host.hear(deadline)?, FromBot::Info { .. }) {}
        host.say(ToBot::Rules { randomizer: "seven_bag".into() });
        while host.hear(deadline)? != FromBot::Ready {}
        Ok(host)
    }

    pub(super) fn suggest(
        &mut self,
        position: &Position,
        time: Duration,
    ) -> Result<Vec<Move>, Forfeit> {
        self.bring_up_to(position);
        thread::sleep(time);
        let deadline = Instant::now() + REPLY_TIMEOUT;
        self.say(ToBot::Suggest);
        loop {
            match self.hear(deadline)? {
                FromBot::Suggestion { moves, .. } if moves.is_empty() => {
                    thread::sleep(RETRY);
                    self.say(ToBot::Suggest);
                }
                FromBot::Suggestion { moves, .. } => {
                    return Ok(moves.into_iter().map(Into::into).collect());
                }
                _ => {}
            }
        }
    }

    pub(super) fn play(&mut self, played: Move) {
        self.played = Some(played);
    }

    /// By a move and new pieces if those explain the position. Garbage takes a fresh start.
    fn bring_up_to(&mut self, position: &Position) {
        let start = Start::from(position);
        let wanted = Game::new(start.clone()).ok();
        let steps = self.told.take().zip(self.played.take()).and_then(|(mut game, played)| {
            game.play(played).ok()?;
            let new = start.queue.get(game.queue().len()..)?;
            new.iter().for_each(|&piece| game.add(piece));
            let pieces = new.iter().map(|&piece| ToBot::NewPiece { piece });
            let steps = [ToBot::Play { played: played.into() }].into_iter().chain(pieces).collect();
            (Some(Start::from(&game.position()?)).as_ref() == Some(&start)).then_some(steps)
        });
        let messages: Vec<_> = steps.unwrap_or_else(|| vec![ToBot::Stop, ToBot::Start(start)]);
        messages.into_iter().for_each(|message| self.say(message));
        self.told = wanted;
    }

    fn say(&self, message: ToBot) {
        self.program.send(&message);
    }

    /// A line that is no message is passed over.
    fn hear(&self, deadline: Instant) -> Result<FromBot, Forfeit> {
        let heard = match self.program.receive(deadline) {
            Err(Forfeit::Unreadable(_)) => FromBot::Unknown,
            heard => heard?,
        };
        match heard {
            FromBot::Error { reason } => Err(Forfeit::Refused(reason)),
            message => Ok(message),
        }
    }
}
