//! A local match behind a JSON interface, for any real-time game.

use asobiba_core::{Cpu, FrameGame, KeyChange, Record, SeatEvent, SeatStatus, Seed, Setup};
use asobiba_local::{Addressed, Match};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date)]
    fn now() -> f64;
}

/// What to draw, and what has happened since the last scene.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Scene<V, E, S = SeatStatus> {
    views: Vec<V>,
    /// Each seat's status, if the game is played in a crowd.
    crowd: Vec<S>,
    events: Vec<SeatEvent<E>>,
    /// The CPUs' questions are bytes, since only Rust reads them, and parsing JSON takes much more
    /// code.
    questions: Vec<Addressed<Vec<u8>>>,
    /// Whether the round is over.
    has_ended: bool,
}

/// A [`Match`] that takes and returns JSON, and collects events between two scenes.
pub struct Driver<C: Cpu> {
    /// The match itself.
    pub game: Match<C>,
    events: Vec<SeatEvent<<C::Game as FrameGame>::Event>>,
    questions: Vec<Addressed<C::Question>>,
}

impl<C: Cpu> Driver<C> {
    /// Starts a match from a `MatchConfig` as JSON, and a seed of 64 hexadecimal digits.
    pub fn new(config: &str, seed: &str) -> Result<Self, JsError> {
        Ok(Self::of(Match::new(serde_json::from_str(config)?, seed.parse()?)?))
    }

    /// Starts one round with undo, from a `Setup` as JSON. A CPU of that `level` takes the second
    /// seat, if there is one.
    pub fn from_setup(setup: &str, level: u8) -> Result<Self, JsError> {
        /// A take-over has no attacks from `outside`, and reading them takes much code.
        #[derive(Deserialize)]
        struct Plain<R, P> {
            rules: R,
            seats: Vec<P>,
            seed: Seed,
        }
        let Plain { rules, seats, seed } = serde_json::from_str(setup)?;
        Ok(Self::of(Match::of_round(Setup::new(rules, seats, seed), level)?))
    }

    fn of(game: Match<C>) -> Self {
        Self { game, events: Vec::new(), questions: Vec::new() }
    }

    /// Logs the key of that name, `ms` into the next frame.
    pub fn key(&mut self, seat: usize, key: &str, down: bool, ms: u8) -> Result<(), JsError> {
        let key = serde_json::from_str(&format!("\"{key}\""))?;
        self.game.table_mut().input(seat, KeyChange { key, down, ms });
        Ok(())
    }

    /// Runs one frame.
    pub fn step(&mut self) {
        self.questions.extend(self.game.table_mut().step(&mut self.events));
    }

    /// Returns a [`Scene`] as JSON. With `peek_ms`, its views are from that far into the next
    /// frame.
    pub fn scene(&mut self, peek_ms: Option<u8>) -> Result<String, JsError> {
        // This keeps the code for statuses out of the modules of games that have none.
        match C::Game::CROWD {
            Some(_) => self.scene_with(self.game.table().round().crowd(), peek_ms),
            None => self.scene_with(Vec::<()>::new(), peek_ms),
        }
    }

    fn scene_with<S: Serialize>(
        &mut self,
        crowd: Vec<S>,
        peek_ms: Option<u8>,
    ) -> Result<String, JsError> {
        let round = self.game.table().round();
        let view =
            |seat| peek_ms.map_or_else(|| round.side(seat).view(), |ms| round.peek(seat, ms));
        let packed = |Addressed { seat, body }| {
            postcard::to_allocvec(&body).map(|body| Addressed { seat, body })
        };
        Ok(serde_json::to_string(&Scene {
            views: (0..round.sides().len()).map(view).collect(),
            crowd,
            events: std::mem::take(&mut self.events),
            questions: self.questions.drain(..).map(packed).collect::<Result<_, _>>()?,
            has_ended: round.outcome().is_some(),
        })?)
    }

    /// Gives a CPU what [`think`] returned.
    pub fn answer(&mut self, seat: usize, answer: &[u8]) -> Result<(), JsError> {
        self.game.table_mut().answer(Addressed { seat, body: postcard::from_bytes(answer)? });
        Ok(())
    }

    /// Returns the record of the current round as JSON.
    pub fn record(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&Record::of(self.game.table().round()))?)
    }

    /// Returns the match's `Standing` as JSON.
    pub fn standing(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.game.standing())?)
    }
}

/// Reads one of a [`Scene`]'s questions.
pub fn read_question<C: Cpu>(question: &[u8]) -> Result<C::Question, JsError> {
    Ok(postcard::from_bytes(question)?)
}

/// Answers one of a [`Scene`]'s questions with `search`, in about `max_ms` at most.
pub fn think<C: Cpu>(
    question: &[u8],
    max_ms: f64,
    search: impl Fn(&C::Question, &(dyn Fn() -> bool + Sync)) -> C::Answer,
) -> Result<Vec<u8>, JsError> {
    Ok(postcard::to_allocvec(&search(&read_question::<C>(question)?, &timer(max_ms)))?)
}

/// Returns a function that tells whether `ms` milliseconds have passed. It works only in a browser.
pub fn timer(ms: f64) -> impl Fn() -> bool {
    let deadline = now() + ms;
    move || now() >= deadline
}
