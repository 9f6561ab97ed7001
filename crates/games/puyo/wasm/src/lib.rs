//! The browser binding for Puyo on one device.

use asobiba_puyo::{Field, RuleSet};
use wasm_bindgen::prelude::*;

asobiba_wasm::export_match!(PuyoMatch, asobiba_puyo_engine::Bot);

#[wasm_bindgen]
impl PuyoMatch {
    /// Runs a field's chain under the Tsu rules: `[links, score, field after]`.
    pub fn simulate(field: &str) -> Result<String, JsError> {
        let mut field: Field = serde_json::from_str(field)?;
        let chain = field.simulate(RuleSet::Tsu);
        Ok(serde_json::to_string(&(chain.links, chain.score, field))?)
    }
}
