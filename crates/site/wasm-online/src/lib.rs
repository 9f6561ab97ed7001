//! The browser binding for online rounds and replays. It is a module of its own, so that local play
//! does not wait for it.

pub mod foreign;

use asobiba_games::{Opened, Outline, Participant, RoundClient, Summary, find};
use serde::Serialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

/// One end of a room's rounds. Times are milliseconds on the page's clock.
#[wasm_bindgen]
pub struct OnlineClient(Box<dyn RoundClient>);

#[wasm_bindgen]
impl OnlineClient {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str) -> Result<Self, JsError> {
        Ok(Self(find(game)?.client().ok_or_else(|| JsError::new("this game needs no client"))?))
    }

    /// What to tell the server when opening a socket.
    pub fn version(game: &str) -> Result<String, JsError> {
        Ok(find(game)?.version())
    }

    pub fn receive(&mut self, message: &[u8], now: f64) -> Result<(), JsError> {
        Ok(self.0.receive(message, now)?)
    }

    pub fn key(&mut self, key: &str, down: bool, now: f64) -> Result<(), JsError> {
        Ok(self.0.key(key, down, now)?)
    }

    /// An `OnlineScene`, or `null` before the first round.
    pub fn scene(&mut self, now: f64) -> String {
        self.0.scene(now)
    }

    /// Each seat's `Stats` in the present round.
    pub fn stats(&self) -> String {
        self.0.stats()
    }

    /// The next message for the server, if there is one.
    #[wasm_bindgen(js_name = takeMessage)]
    pub fn take_message(&mut self) -> Option<Vec<u8>> {
        self.0.take_message()
    }
}

#[derive(Serialize, TS)]
pub struct Overview {
    game: String,
    players: Vec<Participant>,
    date: Option<String>,
    summary: Summary,
    outline: Outline,
}

#[wasm_bindgen]
pub struct Replay(Opened);

#[wasm_bindgen]
impl Replay {
    /// Takes a record's JSON or a kifu. Throws with the cause if it is not sound.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self, JsError> {
        Ok(Self(Opened::parse(text)?))
    }

    /// What `TextDecoder` should read a file as.
    #[wasm_bindgen(js_name = encodingOf)]
    pub fn encoding_of(bytes: &[u8]) -> String {
        asobiba_games::encoding_of(bytes).into()
    }

    #[wasm_bindgen(js_name = maxBytes)]
    pub fn max_bytes() -> usize {
        asobiba_games::MAX_FILE_BYTES
    }

    /// An `Overview`.
    pub fn overview(&self) -> Result<String, JsError> {
        let Opened { game, players, date, replay } = &self.0;
        Ok(serde_json::to_string(&Overview {
            game: game.name().into(),
            players: players.clone(),
            date: date.clone(),
            summary: replay.summary(),
            outline: replay.outline(),
        })?)
    }

    /// A `ReplayScene`, with the events on the way if it `plays` there.
    pub fn scene(&mut self, frames: u32, plays: bool) -> String {
        self.0.replay.scene(frames, plays)
    }

    pub fn json(&self) -> String {
        self.0.to_json()
    }

    #[wasm_bindgen(js_name = hasKifu)]
    pub fn has_kifu(&self) -> bool {
        self.0.replay.has_kifu()
    }

    /// A seat's position after so many frames, or else its whole round, in the game's notation.
    pub fn notation(&mut self, seat: usize, frames: Option<u32>) -> Option<String> {
        self.0.replay.notation(seat, frames)
    }

    pub fn kifu(&self) -> Result<String, JsError> {
        Ok(self.0.to_kifu()?)
    }
}
