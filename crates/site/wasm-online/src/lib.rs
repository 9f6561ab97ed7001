//! The browser binding for online rounds and replays. It is a module of its own, so that local play
//! does not wait for it.

pub mod foreign;
pub mod qr;
pub mod strength;

use asobiba_games::{Opened, Outline, Participant, RoundClient, Selection, Summary, find};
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
        let new_client =
            find(game)?.client.ok_or_else(|| JsError::new("this game needs no client"))?;
        Ok(Self(new_client()))
    }

    /// Returns the version to send to the server when opening a socket.
    pub fn version(game: &str) -> Result<String, JsError> {
        Ok(find(game)?.info.version())
    }

    pub fn receive(&mut self, message: &[u8], now: f64) -> Result<(), JsError> {
        Ok(self.0.receive(message, now)?)
    }

    pub fn key(&mut self, key: &str, down: bool, now: f64) -> Result<(), JsError> {
        Ok(self.0.key(key, down, now)?)
    }

    /// Chooses how the player's target is found, from a `Targeting` as JSON.
    pub fn aim(&mut self, targeting: &str) -> Result<(), JsError> {
        Ok(self.0.aim(targeting)?)
    }

    /// Returns an `OnlineScene`, or `null` before the first round. If it is still of that `round`,
    /// the views of the `skipped` seats are `null`.
    pub fn scene(&mut self, now: f64, round: u32, skipped: &[u8]) -> String {
        self.0.scene(now, round, skipped)
    }

    /// Returns each seat's `Stats` in the current round.
    pub fn stats(&self) -> String {
        self.0.stats()
    }

    /// Takes the next message for the server, if there is one.
    #[wasm_bindgen(js_name = takeMessage)]
    pub fn take_message(&mut self) -> Option<Vec<u8>> {
        self.0.take_message()
    }
}

/// All that the viewer needs of a record, apart from its scenes.
#[derive(Serialize, TS)]
pub struct Overview {
    game: String,
    players: Vec<Participant>,
    date: Option<String>,
    summary: Summary,
    outline: Outline,
}

/// A record of any game, which has been checked.
#[wasm_bindgen]
pub struct Replay(Opened);

#[wasm_bindgen]
impl Replay {
    /// Reads a record's JSON, or a file that a game imports. Throws with the cause if it is not
    /// valid.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self, JsError> {
        Ok(Self(Opened::parse(text)?))
    }

    /// Returns the size of the largest file that is read.
    #[wasm_bindgen(js_name = maxBytes)]
    pub fn max_bytes() -> usize {
        asobiba_games::MAX_FILE_BYTES
    }

    /// Returns an `Overview`.
    pub fn overview(&self) -> Result<String, JsError> {
        let Opened { game, players, date, replay } = &self.0;
        Ok(serde_json::to_string(&Overview {
            game: game.info.name.into(),
            players: players.clone(),
            date: date.clone(),
            summary: replay.summary(),
            outline: replay.outline(),
        })?)
    }

    /// Returns a list of each seat's figures.
    pub fn figures(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.figures())?)
    }

    /// Returns a `ReplayScene`. It has the events since the last scene only if `is_playing`.
    pub fn scene(&mut self, frames: u32, is_playing: bool) -> String {
        self.0.replay.scene(frames, is_playing)
    }

    /// Returns one seat of a party round as a solo record of its own game. Throws for any other round.
    pub fn excerpt(&self, seat: usize) -> Result<String, JsError> {
        let excerpt =
            self.0.excerpt(seat)?.ok_or_else(|| JsError::new("this is no party round"))?;
        Ok(excerpt.to_json())
    }

    /// Returns the text of the record's JSON file.
    pub fn json(&self) -> String {
        self.0.to_json()
    }

    /// Returns the names of the formats in which this record can be exported.
    pub fn formats(&self) -> Vec<String> {
        self.0.formats().into_iter().map(String::from).collect()
    }

    /// Writes the record in one of its formats. A format of one seat takes that `seat`, and writes
    /// the position at `frame` if there is one.
    pub fn export(
        &self,
        format: &str,
        seat: Option<usize>,
        frame: Option<u32>,
    ) -> Result<String, JsError> {
        Ok(self.0.export(format, Selection { seat: seat.unwrap_or(0), frame })?)
    }
}
