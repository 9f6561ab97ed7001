//! Names a file or a text that was given to the wrong reader.

use asobiba_core::Foreign;
use wasm_bindgen::prelude::*;

/// Returns how many bytes at the start of a file `foreignKind` needs.
#[wasm_bindgen(js_name = foreignHeadBytes)]
pub fn foreign_head_bytes() -> usize {
    Foreign::HEAD_BYTES
}

/// Returns, as JSON, the kind of a file that holds no record: a `Foreign`, the id of one of a
/// game's links, or `null`.
#[wasm_bindgen(js_name = foreignKind)]
pub fn foreign_kind(head: &[u8]) -> Result<String, JsError> {
    Ok(serde_json::to_string(&asobiba_games::recognise(head))?)
}

/// Returns the id of the link in `text`, if it is one that `game` does not read and another does.
#[wasm_bindgen(js_name = linkOfAnotherGame)]
pub fn link_of_another_game(text: &str, game: &str) -> Option<String> {
    asobiba_games::link_of_another_game(text, game).map(|link| link.id.into())
}
