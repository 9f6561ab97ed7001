//! The browser binding for party rounds on one device.

use wasm_bindgen::prelude::*;

asobiba_wasm::export_match!(PartyMatch, asobiba_party_engine::Bot);

#[wasm_bindgen]
impl PartyMatch {
    /// Chooses how a person's target is found, from a `Targeting` as JSON.
    pub fn aim(&mut self, seat: usize, targeting: &str) -> Result<(), JsError> {
        self.0.game.table_mut().aim(seat, serde_json::from_str(targeting)?);
        Ok(())
    }
}
