//! The QR code of a room's link.

use qrcode::{Color, QrCode};
use wasm_bindgen::prelude::*;

/// Returns the modules of a square QR code, row by row. A dark one is 1.
#[wasm_bindgen(js_name = qrCode)]
pub fn qr_code(text: &str) -> Result<Vec<u8>, JsError> {
    let colours = QrCode::new(text)?.into_colors();
    Ok(colours.into_iter().map(|colour| u8::from(colour == Color::Dark)).collect())
}
