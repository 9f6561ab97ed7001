//! The browser binding for stacker rounds that are played on one device.

use std::sync::OnceLock;

use asobiba_stacker::{Handling, RuleSet};
use asobiba_stacker_engine::{Answer, Bot, Question, learning::Network};
use wasm_bindgen::prelude::*;

/// Each rule set's network. Only the top levels need one, so the page fetches them apart.
static NETWORKS: [OnceLock<Network>; 2] = [const { OnceLock::new() }; 2];

fn search(question: &Question, out_of_time: &(dyn Fn() -> bool + Sync)) -> Answer {
    let network_of = |set: RuleSet| NETWORKS[set as usize].get().expect("it has been loaded");
    question.answer(network_of, out_of_time)
}

asobiba_wasm::export_match!(StackerMatch, Bot, search);

#[wasm_bindgen]
impl StackerMatch {
    /// Returns the number of the network that must be loaded before `think` is given this question.
    #[wasm_bindgen(js_name = networkFor)]
    pub fn network_for(question: &[u8]) -> Result<Option<u8>, JsError> {
        Ok(asobiba_wasm::read_question::<Bot>(question)?.network_needed().map(|set| set as u8))
    }

    /// Takes the engine's `guideline.bin` as number 0, or its `league.bin` as number 1.
    #[wasm_bindgen(js_name = loadNetwork)]
    pub fn load_network(number: usize, weights: &[u8]) -> Result<(), JsError> {
        let (slot, network) = (NETWORKS.get(number).zip(Network::from_bytes(weights)))
            .ok_or_else(|| JsError::new("these are not a network's weights"))?;
        slot.get_or_init(|| network);
        Ok(())
    }
}

/// Takes a `Handling` as JSON, and returns it with every value clamped to its range.
#[wasm_bindgen(js_name = clampHandling)]
pub fn clamp_handling(handling: &str) -> Result<String, JsError> {
    Ok(serde_json::to_string(&serde_json::from_str::<Handling>(handling)?)?)
}
