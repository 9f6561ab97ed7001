//! The browser binding for stacker rounds that are played on one device.

use asobiba_core::{FrameGame, Record, WithEnglish};
use asobiba_stacker::{
    Handling, Piece,
    fumen::{Fumen, FumenError},
};
use wasm_bindgen::prelude::*;

asobiba_wasm::export_match!(StackerMatch, asobiba_stacker_engine::Bot);

#[wasm_bindgen]
impl StackerMatch {
    /// Returns a fumen of the first seat's position or, if `whole` is set, of its round so far.
    pub fn notation(&self, whole: bool) -> String {
        let round = self.0.game.table().round();
        let fumen = match whole {
            true => Fumen::of_game(&Record::of(round), 0),
            false => Fumen::of_position(&round.side(0).view().position()),
        };
        fumen.to_string()
    }
}

/// Takes a `Handling` as JSON, and returns it with every value clamped to its range.
#[wasm_bindgen(js_name = clampHandling)]
pub fn clamp_handling(handling: &str) -> Result<String, JsError> {
    Ok(serde_json::to_string(&serde_json::from_str::<Handling>(handling)?)?)
}

/// Returns a typed queue as capital letters, or `undefined` if it has anything but pieces.
#[wasm_bindgen(js_name = readQueue)]
pub fn read_queue(text: &str) -> Option<String> {
    Some(Piece::queue(text).ok()?.into_iter().map(Piece::letter).collect())
}

/// A parsed fumen, from which the page reads one page at a time.
#[wasm_bindgen]
pub struct PastedFumen(Fumen);

#[wasm_bindgen]
impl PastedFumen {
    /// Parses a fumen, or throws a `WithEnglish<FumenError>` as JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self, String> {
        let to_json = |error: FumenError| serde_json::to_string(&WithEnglish::from(error));
        text.parse().map(Self).map_err(|error| to_json(error).unwrap_or_default())
    }

    pub fn pages(&self) -> usize {
        self.0.pages.len()
    }

    /// Returns a `PageView` as JSON, or `null` past the last page.
    #[wasm_bindgen(js_name = pageView)]
    pub fn page_view(&self, page: usize) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.page_view(page))?)
    }
}
