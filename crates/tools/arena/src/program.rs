//! An external engine's process, which reads and writes a line of JSON at a time.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    path::MAIN_SEPARATOR,
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

use asobiba_games::Participant;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// How long an engine may take to start, or to answer once it is asked.
pub(crate) const REPLY_TIMEOUT: Duration = Duration::from_secs(5);
const EXIT_POLL: Duration = Duration::from_millis(2);
const MAX_LINE_BYTES: u64 = 1 << 20;
/// How much of a command or an answer a report quotes.
const SHOWN_CHARACTERS: usize = 60;

/// Why an external engine loses a game without topping out.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Forfeit {
    #[error("cannot start {0:?}: {1}")]
    Start(String, io::Error),
    #[error("the engine stopped")]
    Stopped,
    #[error("the engine gave no answer in time")]
    TimedOut,
    #[error("the engine refused: {0:?}")]
    Refused(String),
    #[error("the engine gave no move that can be played")]
    Illegal,
    #[error("the engine's answer {0:?} is no move")]
    Unreadable(String),
    #[error("the engine's move {0} cannot be played there")]
    Unplayable(String),
}

impl Forfeit {
    pub(crate) fn unplayable(played: &impl Serialize) -> Self {
        Self::Unplayable(serde_json::to_string(played).expect("a move is JSON"))
    }

    /// Returns the reason to report for one game. An engine that cannot start would lose every
    /// game, so that is an error instead.
    pub(crate) fn into_reason(self) -> Result<String, Self> {
        if matches!(self, Self::Start(..)) { Err(self) } else { Ok(self.to_string()) }
    }
}

#[derive(Serialize)]
struct Request<'a, V, M> {
    #[serde(flatten)]
    view: V,
    legal: &'a [M],
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Reply<T> {
    Refusal { error: String },
    Answer(T),
}

pub(crate) struct Program {
    process: Child,
    outbox: Sender<String>,
    inbox: Receiver<Vec<u8>>,
}

impl Program {
    pub(crate) fn start(command: &[String]) -> Result<Self, Forfeit> {
        let program = command.first().map_or("", String::as_str);
        let spawned = Command::new(program)
            .args(command.iter().skip(1))
            // An engine is someone else's code, and has no need of a bot's token.
            .env_remove("ASOBIBA_TOKEN")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut process = spawned.map_err(|error| Forfeit::Start(program.into(), error))?;
        let pipes = process.stdin.take().zip(process.stdout.take());
        let (input, output) = pipes.expect("both were asked for");
        Ok(Self { process, outbox: write(input), inbox: read(output) })
    }

    /// Names the engine by its whole command without folders, since two may share an interpreter.
    pub(crate) fn participant(command: &[String]) -> Participant {
        let words = command.iter().map(|word| word.rsplit(MAIN_SEPARATOR).next().unwrap_or(word));
        Participant { name: shortened(&Vec::from_iter(words).join(" ")), cpu: None }
    }

    /// Sends a line. An engine that has exited is noticed when it fails to answer.
    pub(crate) fn send(&self, message: &impl Serialize) {
        _ = self.outbox.send(serde_json::to_string(message).expect("a message is JSON") + "\n");
    }

    pub(crate) fn receive<T: DeserializeOwned>(&self, deadline: Instant) -> Result<T, Forfeit> {
        let left = deadline.checked_duration_since(Instant::now()).ok_or(Forfeit::TimedOut)?;
        match self.inbox.recv_timeout(left) {
            Ok(line) => serde_json::from_slice(&line)
                .map_err(|_| Forfeit::Unreadable(shortened(&String::from_utf8_lossy(&line)))),
            Err(RecvTimeoutError::Timeout) => Err(Forfeit::TimedOut),
            Err(RecvTimeoutError::Disconnected) => Err(Forfeit::Stopped),
        }
    }

    pub(crate) fn is_running(&mut self) -> bool {
        matches!(self.process.try_wait(), Ok(None))
    }

    /// Gives a process that has been told to exit some time to do so, before it is dropped and killed.
    pub(crate) fn wait_for_exit(&mut self, time: Duration) {
        let deadline = Instant::now() + time;
        while self.is_running() && Instant::now() < deadline {
            thread::sleep(EXIT_POLL);
        }
    }

    /// Sends a view with its legal moves, and waits that long for the answer, in the protocol of
    /// `puyo bot` and `sevens bot`.
    pub(crate) fn ask<T: DeserializeOwned>(
        &self,
        view: &impl Serialize,
        legal: &[impl Serialize],
        time: Duration,
    ) -> Result<T, Forfeit> {
        self.send(&Request { view, legal });
        match self.receive(Instant::now() + time)? {
            Reply::Answer(answer) => Ok(answer),
            Reply::Refusal { error } => Err(Forfeit::Refused(error)),
        }
    }
}

/// Returns the process in `slot`, and starts it first if there is none.
pub(crate) fn get_or_start<T>(
    slot: &mut Option<T>,
    start: impl FnOnce() -> Result<T, Forfeit>,
) -> Result<&mut T, Forfeit> {
    let running = slot.take().map_or_else(start, Ok)?;
    Ok(slot.insert(running))
}

fn shortened(text: &str) -> String {
    text.trim().chars().take(SHOWN_CHARACTERS).collect()
}

impl Drop for Program {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

/// Writes on a thread of its own, since an engine that reads nothing would block the caller.
fn write(mut input: impl Write + Send + 'static) -> Sender<String> {
    let (sender, lines) = mpsc::channel::<String>();
    thread::spawn(move || lines.iter().try_for_each(|line| input.write_all(line.as_bytes())));
    sender
}

fn read(output: impl Read + Send + 'static) -> Receiver<Vec<u8>> {
    let (sender, lines) = mpsc::sync_channel(16);
    thread::spawn(move || {
        let (mut output, mut line) = (BufReader::new(output), Vec::new());
        while output.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line).is_ok_and(|n| n > 0)
            && sender.send(std::mem::take(&mut line)).is_ok()
        {}
    });
    lines
}
