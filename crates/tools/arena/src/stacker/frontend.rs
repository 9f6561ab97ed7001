//! The frontend's side of the Tetris Bot Protocol, for a program on this machine.

use std::{
    thread,
    time::{Duration, Instant},
};

use asobiba_stacker::{Move, ROWS};
use asobiba_stacker_engine::tbp::{FromBot, Game, Start, ToBot, Versus};
use serde_json::Value;

use crate::{
    Forfeit,
    program::{Program, REPLY_TIMEOUT},
};

/// The wait before asking again, when an engine has no move yet.
const RETRY_INTERVAL: Duration = Duration::from_millis(2);

const EXIT_TIME: Duration = Duration::from_millis(300);

pub(crate) struct Frontend {
    pub(crate) program: Program,
    /// The protocol extensions that the engine has.
    features: Vec<String>,
    /// The game as the engine knows it from the messages sent so far, while one is running.
    known_game: Option<Game>,
    /// The last move. It is reported only at the engine's next turn, so that the engine never
    /// thinks on its opponent's time.
    played: Option<Move>,
}

impl Frontend {
    pub(crate) fn start(command: &[String]) -> Result<Self, Forfeit> {
        let program = Program::start(command)?;
        let mut frontend = Self { program, features: Vec::new(), known_game: None, played: None };
        let deadline = Instant::now() + REPLY_TIMEOUT;
        frontend.features = loop {
            if let FromBot::Info { features, .. } = frontend.receive(deadline)? {
                break features;
            }
        };
        let garbage = if frontend.has("garbage") { "general".into() } else { Value::Null };
        frontend.send(ToBot::Rules { randomizer: "seven_bag".into(), garbage });
        while frontend.receive(deadline)? != FromBot::Ready {}
        Ok(frontend)
    }

    /// Lets the engine think for `time`, and then waits up to `patience` for its moves.
    pub(crate) fn suggest(
        &mut self,
        (mut position, versus): (Start, Versus),
        time: Duration,
        patience: Duration,
    ) -> Result<Vec<Move>, Forfeit> {
        position.board.resize(ROWS, Default::default());
        self.synchronise(position);
        if self.has("versus") {
            self.send(ToBot::Versus(versus));
        }
        thread::sleep(time);
        let deadline = Instant::now() + patience;
        self.send(ToBot::Suggest);
        loop {
            match self.receive(deadline)? {
                FromBot::Suggestion { moves, .. } if moves.is_empty() => {
                    thread::sleep(RETRY_INTERVAL);
                    self.send(ToBot::Suggest);
                }
                FromBot::Suggestion { moves, .. } => {
                    return Ok(moves.into_iter().filter_map(|one| one.on_board()).collect());
                }
                _ => {}
            }
        }
    }

    pub(crate) fn play(&mut self, played: Move) {
        self.played = Some(played);
    }

    /// Ends the game, if one is running.
    pub(crate) fn stop(&mut self) {
        if self.known_game.take().is_some() {
            self.send(ToBot::Stop);
        }
    }

    /// Brings the engine up to that position, and restarts its game if no steps lead there.
    fn synchronise(&mut self, wanted: Start) {
        let game = Game::new(wanted.clone()).ok();
        let steps = self.steps_to(&wanted).unwrap_or_else(|| {
            self.stop();
            vec![ToBot::Start(wanted)]
        });
        steps.into_iter().for_each(|message| self.send(message));
        self.known_game = game;
    }

    /// Returns the last move, any garbage and the new pieces, if they explain that position.
    fn steps_to(&mut self, wanted: &Start) -> Option<Vec<ToBot>> {
        let (played, mut game) = (self.played.take()?, self.known_game.clone()?);
        game.play(played).ok()?;
        let mut steps = vec![ToBot::Play { played: played.into() }];
        let pieces = wanted.queue.get(game.queue().len()..)?;
        pieces.iter().for_each(|&piece| game.add(piece));

        let height = Game::new(wanted.clone()).ok()?.position()?.board.height();
        let risen = height.checked_sub(game.position()?.board.height())? as usize;
        if risen > 0 && self.has("garbage") {
            let rows = Vec::from_iter(wanted.board[..risen].iter().rev().copied());
            game.raise(&rows);
            steps.push(ToBot::Garbage { rows });
        }
        steps.extend(pieces.iter().map(|&piece| ToBot::NewPiece { piece }));
        (Start::from(&game.position()?) == *wanted).then_some(steps)
    }

    fn has(&self, feature: &str) -> bool {
        self.features.iter().any(|one| one == feature)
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

impl Drop for Frontend {
    fn drop(&mut self) {
        self.stop();
        self.send(ToBot::Quit);
        self.program.wait_for_exit(EXIT_TIME);
    }
}
