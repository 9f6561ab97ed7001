//! The bot's end. It thinks on another thread from each new position until it is asked.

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
use crate::{SearchOptions, SearchResult, options::think_until};

pub struct Session {
    threads: NonZero<usize>,
    memory_bytes: usize,
    game: Option<Game>,
    search: Option<Search>,
    /// The answer for the present position, once it has been asked for.
    suggestion: Option<FromBot>,
}

struct Search {
    stop: Arc<AtomicBool>,
    thread: JoinHandle<(SearchResult, Duration)>,
}

impl Session {
    pub fn new(threads: NonZero<usize>, memory_bytes: usize) -> Self {
        Self { threads, memory_bytes, game: None, search: None, suggestion: None }
    }

    /// What it says first.
    pub fn info() -> FromBot {
        FromBot::Info {
            name: "Asobiba".into(),
            version: env!("CARGO_PKG_VERSION").into(),
            author: "The Asobiba project".into(),
            features: vec!["randomizer".into(), "move_info".into()],
        }
    }

    /// Returns the answer, if the message has one. After a fault, the game is as it was, unless the
    /// message was a `start`.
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
            ToBot::NewPiece { piece } => self.game.as_mut().ok_or(MessageError::NoGame)?.add(piece),
        }
        self.rethink();
        Ok(None)
    }

    fn rethink(&mut self) {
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
            (think_until(&position, &options), start.elapsed())
        });
        self.search = Some(Search { stop, thread });
    }

    fn stop(&mut self) -> Option<(SearchResult, Duration)> {
        let search = self.search.take()?;
        search.stop.store(true, Ordering::Relaxed);
        search.thread.join().ok()
    }

    /// With no game it has no moves, which is better than leaving a frontend waiting.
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
