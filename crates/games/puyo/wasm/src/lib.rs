//! The browser binding for Puyo on one device.

use std::sync::OnceLock;

use asobiba_puyo_engine::{
    Answer, Bot, Question, SearchOptions,
    learning::{Network, OddsNetwork},
};
use wasm_bindgen::prelude::*;

/// Only the top levels need the weights, so the page fetches them apart.
static NETWORKS: OnceLock<(Network, OddsNetwork)> = OnceLock::new();

fn search(question: &Question, out_of_time: &(dyn Fn() -> bool + Sync)) -> Answer {
    let none = Default::default();
    let (network, odds) = NETWORKS.get().unwrap_or(&none);
    question.answer(SearchOptions { out_of_time, ..SearchOptions::with_networks(network, odds) })
}

asobiba_wasm::export_match!(PuyoMatch, Bot, search);

#[wasm_bindgen]
impl PuyoMatch {
    /// Returns whether `loadNetworks` must be called before `think` is given this question.
    #[wasm_bindgen(js_name = needsNetworks)]
    pub fn needs_networks(question: &[u8]) -> Result<bool, JsError> {
        Ok(asobiba_wasm::read_question::<Bot>(question)?.needs_networks())
    }

    /// Takes the engine's `network.bin` and `odds.bin`.
    #[wasm_bindgen(js_name = loadNetworks)]
    pub fn load_networks(field: &[u8], odds: &[u8]) -> Result<(), JsError> {
        let networks = Network::from_bytes(field).zip(OddsNetwork::from_bytes(odds));
        let networks = networks.ok_or_else(|| JsError::new("these are not the networks"))?;
        NETWORKS.get_or_init(|| networks);
        Ok(())
    }
}
