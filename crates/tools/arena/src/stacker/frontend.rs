//! The frontend's side of the Tetris Bot Protocol, for a program on this machine.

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

/// The wait before asking again, when an engine has no move yet.
const RETRY_INTERVAL: Duration = Duration::from_millis(2);

pub(super) struct Frontend {
    program: Program,
    /// The game as the engine knows it from the messages sent so far.
    known_game: Option<Game>,
    /// The last move. It is reported only at the engine's next turn, so that the engine never
    /// thinks on its opponent's time.
    played: Option<Move>,
}

impl Frontend {
    pub(super) fn start(command: &[String]) -> Result<Self, Forfeit> {
        let frontend = Self { program: Program::start(command)?, known_game: None, played: None };
        let deadline = Instant::now() + REPLY_TIMEOUT;
        while !matches!(frontend.receive(deadline)?, FromBot::Info { .. }) {}
        frontend.send(ToBot::Rules { randomizer: "seven_bag".into() });
        while frontend.receive(deadline)? != FromBot::Ready {}
        Ok(frontend)
    }

    pub(super) fn suggest(
        &mut self,
        position: &Position,
        time: Duration,
    ) -> Result<Vec<Move>, Forfeit> {
        self.synchronise(position);
        thread::sleep(time);
        let deadline = Instant::now() + REPLY_TIMEOUT;
        self.send(ToBot::Suggest);
        loop {
            match self.receive(deadline)? {
                FromBot::Suggestion { moves, .. } if moves.is_empty() => {
                    thread::sleep(RETRY_INTERVAL);
                    self.send(ToBot::Suggest);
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

    /// Brings the engine up to `position` with a move and new pieces, if those explain it.
    /// Otherwise, as after garbage, it restarts the game.
    fn synchronise(&mut self, position: &Position) {
        let start = Start::from(position);
        let wanted = Game::new(start.clone()).ok();
        let steps =
            self.known_game.take().zip(self.played.take()).and_then(|(mut game, played)| {
                game.play(played).ok()?;
                let new = start.queue.get(game.queue().len()..)?;
                new.iter().for_each(|&piece| game.add(piece));
                let pieces = new.iter().map(|&piece| ToBot::NewPiece { piece });
                let steps =
                    [ToBot::Play { played: played.into() }].into_iter().chain(pieces).collect();
                (Some(Start::from(&game.position()?)).as_ref() == Some(&start)).then_some(steps)
            });
        let messages: Vec<_> = steps.unwrap_or_else(|| vec![ToBot::Stop, ToBot::Start(start)]);
        messages.into_iter().for_each(|message| self.send(message));
        self.known_game = wanted;
    }

    fn send(&self, message: ToBot) {
        self.program.send(&message);
    }

    /// Returns the next message. A line that is not a message is read as `Unknown`.
    fn receive(&self, deadline: Instant) -> Result<FromBot, Forfeit> {
        let received = match self.program.receive(deadline) {
            Err(Forfeit::Unreadable(_)) => FromBot::Unknown,
            received => received?,
        };
        match received {
            FromBot::Error { reason } => Err(Forfeit::Refused(reason)),
            message => Ok(message),
        }
    }
}
