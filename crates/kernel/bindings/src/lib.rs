//! What the games' browser bindings share. Values cross as JSON, typed on the other side by
//! `crates/tools/export-types`.
//!
//! Each game is a module of its own, so that no one waits for a game that they are not playing.
//! A real-time game's module calls [`export_match!`], which wraps a [`Driver`] in a class:
//!
//! ```
//! use asobiba_core::Seed;
//! use wasm_bindgen::prelude::*;
//!
//! asobiba_wasm::export_match!(PuyoMatch, asobiba_puyo_engine::Bot);
//!
//! # fn main() -> Result<(), JsError> {
//! // The page makes these calls from JavaScript.
//! let config = r#"{ "mode": { "kind": "practice" }, "rules": {}, "seat": {} }"#;
//! let mut game = PuyoMatch::new(config, &Seed::from(1).to_string())?;
//! game.key(0, "left", true, 0)?;
//! game.step();
//! assert!(game.scene(None)?.contains(r#""hasEnded":false"#));
//! # Ok(())
//! # }
//! ```

#![deny(missing_docs)]

mod driver;

pub use driver::{Driver, Scene, read_question, think, timer};

/// Exports a local match as a JavaScript class. wasm-bindgen cannot export generics, so each game
/// declares a class of its own. A third argument replaces the CPU's `think`.
#[macro_export]
macro_rules! export_match {
    ($name:ident, $cpu:ty) => {
        $crate::export_match!($name, $cpu, <$cpu as asobiba_core::Cpu>::think);
    };
    ($name:ident, $cpu:ty, $search:expr) => {
        /// A match on one device.
        #[wasm_bindgen]
        pub struct $name($crate::Driver<$cpu>);

        #[wasm_bindgen]
        impl $name {
            /// Starts a match from its configuration, and a seed of 64 hexadecimal digits.
            #[wasm_bindgen(constructor)]
            pub fn new(config: &str, seed: &str) -> Result<Self, JsError> {
                $crate::Driver::new(config, seed).map(Self)
            }

            /// Starts one round with undo, from a `Setup` as JSON. A CPU of that `level` takes the
            /// second seat, if there is one.
            #[wasm_bindgen(js_name = fromSetup)]
            pub fn from_setup(setup: &str, level: u8) -> Result<Self, JsError> {
                $crate::Driver::from_setup(setup, level).map(Self)
            }

            /// Logs a key, `ms` into the next frame.
            pub fn key(
                &mut self,
                seat: usize,
                key: &str,
                down: bool,
                ms: u8,
            ) -> Result<(), JsError> {
                self.0.key(seat, key, down, ms)
            }

            /// Runs one frame.
            pub fn step(&mut self) {
                self.0.step();
            }

            /// Returns a `Scene`. With `peek_ms`, its views are from that far into the next frame.
            pub fn scene(&mut self, peek_ms: Option<u8>) -> Result<String, JsError> {
                self.0.scene(peek_ms)
            }

            /// Gives a CPU what `think` returned.
            pub fn answer(&mut self, seat: usize, answer: &[u8]) -> Result<(), JsError> {
                self.0.answer(seat, answer)
            }

            /// Returns a `Standing`.
            pub fn standing(&self) -> Result<String, JsError> {
                self.0.standing()
            }

            /// Returns the record of the current round so far, without its players and date.
            pub fn record(&self) -> Result<String, JsError> {
                self.0.record()
            }

            /// Starts the next round. Returns false if none is due.
            #[wasm_bindgen(js_name = nextRound)]
            pub fn next_round(&mut self) -> bool {
                self.0.game.next_round()
            }

            /// Takes back the last piece. Returns false if that is not possible.
            pub fn undo(&mut self) -> bool {
                self.0.game.undo()
            }

            /// Places again the piece that was last taken back. Returns false if there is none.
            pub fn redo(&mut self) -> bool {
                self.0.game.redo()
            }

            /// Resumes interrupted practice from the spawn of its current piece.
            #[wasm_bindgen(js_name = takeUp)]
            pub fn take_up(&mut self) {
                self.0.game.take_up();
            }

            /// Answers one of a scene's questions, in about `max_ms` at most.
            pub fn think(question: &[u8], max_ms: f64) -> Result<Vec<u8>, JsError> {
                $crate::think::<$cpu>(question, max_ms, $search)
            }

            /// Returns the CPU's top level.
            pub fn levels() -> u8 {
                <$cpu as asobiba_core::Cpu>::LEVELS
            }
        }
    };
}
