//! The browser binding for the stacker on one device.

use asobiba_core::{FrameGame, Record};
use asobiba_stacker::{Handling, Piece, fumen::Fumen};
use wasm_bindgen::prelude::*;

asobiba_wasm::export_match!(StackerMatch, asobiba_stacker_engine::Bot);

#[wasm_bindgen]
impl StackerMatch {
    /// The first seat's position, or its `whole` round so far, as a fumen.
    pub fn notation(&self, whole: bool) -> String {
        let round = self.0.game.table().round();
        let fumen = match whole {
            true => Fumen::of_game(&Record::of(round), 0),
            false => Fumen::of_position(&round.side(0).view().position()),
        };
        fumen.to_string()
    }
}

/// A `Handling` as the rules will take it.
#[wasm_bindgen(js_name = clampHandling)]
pub fn clamp_handling(handling: &str) -> Result<String, JsError> {
    Ok(serde_json::to_string(&serde_json::from_str::<Handling>(handling)?)?)
}

/// The pieces' plain letters, or nothing if the text has anything else.
#[wasm_bindgen(js_name = readQueue)]
pub fn read_queue(text: &str) -> Option<String> {
    Some(Piece::queue(text).ok()?.into_iter().map(Piece::letter).collect())
}

#[wasm_bindgen]
pub struct PastedFumen(Fumen);

#[wasm_bindgen]
impl PastedFumen {
    /// Throws a `FumenError`.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self, String> {
        text.parse().map(Self).map_err(|error| serde_json::to_string(&error).unwrap_or_default())
    }

    pub fn pages(&self) -> usize {
        self.0.pages.len()
    }

    /// A `PageView`, or `null` past the last page.
    #[wasm_bindgen(js_name = pageView)]
    pub fn page_view(&self, page: usize) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.page_view(page))?)
    }
}
