//! The frontend's end of the Tetris Bot Protocol, for a program on this machine.

use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

use asobiba_stacker::Move;
use asobiba_stacker_engine::{
    Position,
    tbp::{FromBot, Game, Start, ToBot},
};

use super::Forfeit;

/// How long an engine may take to start, or to answer once it is asked.
const PATIENCE: Duration = Duration::from_secs(5);
/// Between two questions to an engine that has no move yet.
const RETRY: Duration = Duration::from_millis(2);
const MAX_LINE_BYTES: u64 = 1 << 20;

pub(super) struct Host {
    process: Child,
    outbox: Sender<ToBot>,
    inbox: Receiver<FromBot>,
    /// The game as the engine has been told it.
    told: Option<Game>,
    /// Held back until the engine's next turn, so that it never thinks on another's time.
    played: Option<Move>,
}

impl Host {
    pub(super) fn start(command: &[String]) -> Result<Self, Forfeit> {
        let program = command.first().map_or("", String::as_str);
        let spawned = Command::new(program)
            .args(command.iter().skip(1))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut process = spawned.map_err(|error| Forfeit::Start(program.into(), error))?;
        let pipes = process.stdin.take().zip(process.stdout.take());
        let (input, output) = pipes.expect("both were asked for");
        let host =
            Self { process, outbox: write(input), inbox: read(output), told: None, played: None };
        let deadline = Instant::now() + PATIENCE;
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
        let deadline = Instant::now() + PATIENCE;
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

    /// An engine that has gone is noticed when it fails to answer.
    fn say(&self, message: ToBot) {
        _ = self.outbox.send(message);
    }

    fn hear(&self, deadline: Instant) -> Result<FromBot, Forfeit> {
        let left = deadline.checked_duration_since(Instant::now()).ok_or(Forfeit::Silent)?;
        match self.inbox.recv_timeout(left) {
            Ok(FromBot::Error { reason }) => Err(Forfeit::Refused(reason)),
            Ok(message) => Ok(message),
            Err(RecvTimeoutError::Timeout) => Err(Forfeit::Silent),
            Err(RecvTimeoutError::Disconnected) => Err(Forfeit::Stopped),
        }
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

/// On a thread of its own, since an engine that reads nothing would block it.
fn write(mut input: impl Write + Send + 'static) -> Sender<ToBot> {
    let (sender, messages) = mpsc::channel::<ToBot>();
    thread::spawn(move || {
        messages.iter().try_for_each(|message| {
            input.write_all((serde_json::to_string(&message)? + "\n").as_bytes())
        })
    });
    sender
}

/// A line that is no message is passed over.
fn read(output: impl Read + Send + 'static) -> Receiver<FromBot> {
    let (sender, messages) = mpsc::sync_channel(16);
    thread::spawn(move || {
        let (mut output, mut line) = (BufReader::new(output), Vec::new());
        while output.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line).is_ok_and(|n| n > 0)
        {
            if sender.send(serde_json::from_slice(&line).unwrap_or(FromBot::Unknown)).is_err() {
                break;
            }
            line.clear();
        }
    });
    messages
}
