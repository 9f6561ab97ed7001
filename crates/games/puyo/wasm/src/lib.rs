//! The browser binding for Puyo on one device.

use std::sync::OnceLock;

use asobiba_puyo::{Field, RuleSet};
use asobiba_puyo_engine::{Answer, Bot, Question, SearchOptions, learning::Network};
use wasm_bindgen::prelude::*;

/// The weights are a fifth of the download, and only the top levels need them, so the page fetches
/// them apart.
static NETWORK: OnceLock<Network> = OnceLock::new();

fn search(question: &Question, out_of_time: &(dyn Fn() -> bool + Sync)) -> Answer {
    let none = Network::default();
    let network = NETWORK.get().unwrap_or(&none);
    question.answer(SearchOptions { out_of_time, ..SearchOptions::with_network(network) })
}

asobiba_wasm::export_match!(PuyoMatch, Bot, search);

#[wasm_bindgen]
impl PuyoMatch {
    /// Returns whether `loadNetwork` must be called before `think` is given this question.
    #[wasm_bindgen(js_name = needsNetwork)]
    pub fn needs_network(question: &[u8]) -> Result<bool, JsError> {
        Ok(asobiba_wasm::read_question::<Bot>(question)?.needs_network())
    }

    /// Takes the engine's `network.bin`.
    #[wasm_bindgen(js_name = loadNetwork)]
    pub fn load_network(weights: &[u8]) -> Result<(), JsError> {
        let network = Network::from_bytes(weights)
            .ok_or_else(|| JsError::new("these are not the network's weights"))?;
        NETWORK.get_or_init(|| network);
        Ok(())
    }

    /// Runs a field's chain under the Tsu rules: `[links, score, field after]`.
    pub fn simulate(field: &str) -> Result<String, JsError> {
        let mut field: Field = serde_json::from_str(field)?;
        let chain = field.simulate(RuleSet::Tsu);
        Ok(serde_json::to_string(&(chain.links, chain.score, field))?)
    }
}
