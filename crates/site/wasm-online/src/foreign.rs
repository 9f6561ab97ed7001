//! Names a file or a text that was given to the wrong reader.

use asobiba_core::{Foreign, WithEnglish};
use asobiba_games::Recognised;
use wasm_bindgen::prelude::*;

/// Returns how many bytes at the start of a file `foreignKind` needs.
#[wasm_bindgen(js_name = foreignHeadBytes)]
pub fn foreign_head_bytes() -> usize {
    Foreign::HEAD_BYTES
}

/// Returns the kind of a file that holds no record, as the JSON of a `WithEnglish` or `null`. The
/// kind is a `Foreign`, or the id of one of a game's links.
#[wasm_bindgen(js_name = foreignKind)]
pub fn foreign_kind(head: &[u8]) -> Result<String, JsError> {
    Ok(serde_json::to_string(&asobiba_games::recognise(head).map(WithEnglish::from))?)
}

/// Returns the same for a link in `text` that `game` does not read and another game does.
#[wasm_bindgen(js_name = linkOfAnotherGame)]
pub fn link_of_another_game(text: &str, game: &str) -> Result<String, JsError> {
    let link = asobiba_games::link_of_another_game(text, game).map(Recognised::Link);
    Ok(serde_json::to_string(&link.map(WithEnglish::from))?)
}
