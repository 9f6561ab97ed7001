//! Names a file that holds no record.

use asobiba_core::Foreign;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = foreignHeadBytes)]
pub fn foreign_head_bytes() -> usize {
    Foreign::HEAD_BYTES
}

/// A `Foreign` or `null`, from a file's beginning.
#[wasm_bindgen(js_name = foreignKind)]
pub fn foreign_kind(head: &[u8]) -> Result<String, JsError> {
    Ok(serde_json::to_string(&Foreign::of(head))?)
}
