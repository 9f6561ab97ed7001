//! The bot's side of the protocol.

use std::{
    num::NonZero,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::{FromBot, MessageError, MoveInfo, ToBot, game::Game};
use crate::{SearchOptions, SearchResult, options::think_widening};

/// Answers a frontend's messages. It searches each new position on another thread until it is asked
/// for a suggestion.
pub struct Session {
    threads: NonZero<usize>,
    memory_bytes: usize,
    game: Option<Game>,
    search: Option<Search>,
    /// The answer for the current position, once it has been asked for.
    suggestion: Option<FromBot>,
}

struct Search {
    stop: Arc<AtomicBool>,
    thread: JoinHandle<(SearchResult, Duration)>,
}

impl Session {
    /// Makes a session with no game, whose searches use at most these resources.
    pub fn new(threads: NonZero<usize>, memory_bytes: usize) -> Self {
        Self { threads, memory_bytes, game: None, search: None, suggestion: None }
    }

    /// Returns the `info` message, which a bot sends first.
    pub fn info() -> FromBot {
        FromBot::Info {
            name: "Asobiba".into(),
            version: env!("CARGO_PKG_VERSION").into(),
            author: "The Asobiba project".into(),
            features: ["randomizer", "move_info", "garbage", "versus"].map(String::from).into(),
        }
    }

    /// Handles a message, and returns its answer if it has one. An error leaves the game as it was,
    /// except that a bad `start` ends it.
    pub fn handle(&mut self, message: ToBot) -> Result<Option<FromBot>, MessageError> {
        match message {
            ToBot::Rules { .. } => return Ok(Some(FromBot::Ready)),
            ToBot::Suggest => return Ok(Some(self.suggest())),
            ToBot::Unknown => return Ok(None),
            ToBot::Stop | ToBot::Quit => self.game = None,
            ToBot::Start(start) => {
                self.handle(ToBot::Stop)?;
                self.game = Some(Game::new(start)?);
            }
            ToBot::Play { played } => {
                self.game.as_mut().ok_or(MessageError::NoGame)?.play(played.into())?
            }
            ToBot::Garbage { rows } => self.game.as_mut().ok_or(MessageError::NoGame)?.raise(&rows),
            ToBot::Versus(versus) => self.game.as_mut().ok_or(MessageError::NoGame)?.inform(versus),
            ToBot::NewPiece { piece } => self.game.as_mut().ok_or(MessageError::NoGame)?.add(piece),
        }
        self.restart_search();
        Ok(None)
    }

    fn restart_search(&mut self) {
        self.stop();
        self.suggestion = None;
        let Some(position) = self.game.as_ref().and_then(Game::position) else { return };
        let (threads, memory_bytes) = (self.threads, self.memory_bytes);
        let stop = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&stop);
        let thread = thread::spawn(move || {
            let (start, out_of_time) = (Instant::now(), &|| flag.load(Ordering::Relaxed));
            let options = SearchOptions {
                threads,
                memory_bytes,
                out_of_time,
                ..SearchOptions::with_width(usize::MAX)
            };
            (think_widening(&position, &options), start.elapsed())
        });
        self.search = Some(Search { stop, thread });
    }

    fn stop(&mut self) -> Option<(SearchResult, Duration)> {
        let search = self.search.take()?;
        search.stop.store(true, Ordering::Relaxed);
        search.thread.join().ok()
    }

    /// Without a game this suggests no moves, which is better than leaving the frontend waiting.
    fn suggest(&mut self) -> FromBot {
        let (SearchResult { moves, nodes, depth, .. }, time) = self.stop().unwrap_or_default();
        let nps = (nodes as f64 / time.as_secs_f64()) as u64;
        let move_info = MoveInfo { nodes: nodes.into(), nps: nps.into(), depth: depth.into() };
        let moves = moves.into_iter().map(Into::into).collect();
        self.suggestion.get_or_insert(FromBot::Suggestion { moves, move_info }).clone()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.stop();
    }
}
