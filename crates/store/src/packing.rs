//! A record's body as it is stored: deflated JSON, with each input log turned into columns and its
//! frames into gaps, which halves the size.

use asobiba_games::{Document, Participant};
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec};
use serde_json::Value;

use crate::{Error, Result};

/// The first byte.
const VERSION: u8 = 1;
const LEVEL: u8 = 7;

pub(crate) fn pack(mut body: Value) -> Vec<u8> {
    for log in logs(&mut body) {
        *log = transpose(log);
        let mut last = 0;
        map_frames(log, |frame| frame - std::mem::replace(&mut last, frame));
    }
    [vec![VERSION], compress_to_vec(body.to_string().as_bytes(), LEVEL)].concat()
}

pub(crate) fn document(players: Vec<Participant>, played_at: i64, body: &[u8]) -> Result<Document> {
    let date = jiff::Timestamp::from_millisecond(played_at).ok().map(|date| date.to_string());
    Ok(Document { players, date, body: unpack(body)? })
}

fn unpack(packed: &[u8]) -> Result<Value> {
    let [VERSION, deflated @ ..] = packed else { return Err(Error::TooNew) };
    let json = decompress_to_vec(deflated).map_err(|error| Error::Damaged(error.to_string()))?;
    let mut body =
        serde_json::from_slice(&json).map_err(|error| Error::Damaged(error.to_string()))?;
    for log in logs(&mut body) {
        let mut frame = 0;
        map_frames(log, |gap| {
            frame += gap;
            frame
        });
        *log = transpose(log);
    }
    Ok(body)
}

fn logs(body: &mut Value) -> impl Iterator<Item = &mut Value> {
    body.get_mut("inputs").and_then(Value::as_array_mut).into_iter().flatten()
}

fn transpose(table: &Value) -> Value {
    let rows = table.as_array().map_or(&[][..], Vec::as_slice);
    let width = table[0].as_array().map_or(0, Vec::len);
    (0..width).map(|column| rows.iter().map(|row| row[column].clone()).collect::<Value>()).collect()
}

fn map_frames(columns: &mut Value, mut map: impl FnMut(i64) -> i64) {
    for frame in columns.get_mut(0).and_then(Value::as_array_mut).into_iter().flatten() {
        *frame = map(frame.as_i64().unwrap_or(0)).into();
    }
}
