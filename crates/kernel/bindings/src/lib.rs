//! What the games' browser bindings share. Values cross as JSON, typed on the other side by
//! `crates/tools/export-types`.
//!
//! Each game is a module of its own, so that no one waits for a game that they are not playing.

mod driver;

pub use driver::{Driver, Scene, think, timer};

/// Exports a local match as a class. wasm-bindgen cannot export generics, so each game names its own.
#[macro_export]
macro_rules! export_match {
    ($name:ident, $cpu:ty) => {
        $crate::export_match!($name, $cpu, $crate::Driver::new);
    };
    ($name:ident, $cpu:ty, $start:path) => {
        #[wasm_bindgen]
        pub struct $name($crate::Driver<$cpu>);

        #[wasm_bindgen]
        impl $name {
            /// Takes its configuration, and a seed of 64 hexadecimal digits.
            #[wasm_bindgen(constructor)]
            pub fn new(config: &str, seed: &str) -> Result<Self, JsError> {
                $start(config, seed).map(Self)
            }

            /// Logs a key, `ms` into the coming frame.
            pub fn key(
                &mut self,
                seat: usize,
                key: &str,
                down: bool,
                ms: u8,
            ) -> Result<(), JsError> {
                self.0.key(seat, key, down, ms)
            }

            pub fn step(&mut self) {
                self.0.step();
            }

            /// A `Scene`. With `peek_ms`, its views are those of so far into the coming frame.
            pub fn scene(&mut self, peek_ms: Option<u8>) -> Result<String, JsError> {
                self.0.scene(peek_ms)
            }

            /// Takes what `think` returned.
            pub fn answer(&mut self, seat: usize, answer: &[u8]) -> Result<(), JsError> {
                self.0.answer(seat, answer)
            }

            /// A `Standing`.
            pub fn standing(&self) -> Result<String, JsError> {
                self.0.standing()
            }

            /// The round on the table so far, without its players and date.
            pub fn record(&self) -> Result<String, JsError> {
                self.0.record()
            }

            #[wasm_bindgen(js_name = nextRound)]
            pub fn next_round(&mut self) -> bool {
                self.0.game.next_round()
            }

            pub fn undo(&mut self) -> bool {
                self.0.game.undo()
            }

            #[wasm_bindgen(js_name = takeUp)]
            pub fn take_up(&mut self) {
                self.0.game.take_up();
            }

            /// Answers one of a scene's questions, in about `max_ms` at most.
            pub fn think(question: &[u8], max_ms: f64) -> Result<Vec<u8>, JsError> {
                $crate::think::<$cpu>(question, max_ms)
            }

            pub fn levels() -> u8 {
                <$cpu as asobiba_core::Cpu>::LEVELS
            }
        }
    };
}
