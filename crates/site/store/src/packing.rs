//! A record's body as it is stored: deflated JSON, with each input log turned into columns and its
//! frames into gaps, which halves the size. All else in it is passed through as text.

use asobiba_games::{Document, Participant};
use indexmap::IndexMap;
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec};
use serde::{Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};

use crate::{Error, Result};

/// The format's version, which is the first byte.
const VERSION: u8 = 1;
const LEVEL: u8 = 7;

type Row<'a> = (i64, u8, &'a str, &'a RawValue);
type Columns<'a> = (Vec<i64>, Vec<u8>, Vec<&'a str>, Vec<&'a RawValue>);
/// Converts one input log between rows and columns. An empty log is `[]` in both forms.
type ConvertLog = fn(&str) -> serde_json::Result<Box<RawValue>>;

/// `body` must be the canonical JSON that a replay writes.
pub(crate) fn pack(body: &str) -> Vec<u8> {
    let json = convert_logs(body, to_columns).expect("a replay writes rows of four");
    [vec![VERSION], compress_to_vec(json.as_bytes(), LEVEL)].concat()
}

pub(crate) fn document(players: Vec<Participant>, played_at: i64, body: &[u8]) -> Result<Document> {
    let date = jiff::Timestamp::from_millisecond(played_at).ok().map(|date| date.to_string());
    Ok(Document { players, date, body: unpack(body)? })
}

fn unpack(packed: &[u8]) -> Result<String> {
    fn damaged(error: impl ToString) -> Error {
        Error::Damaged(error.to_string())
    }
    let [VERSION, deflated @ ..] = packed else { return Err(Error::TooNew) };
    let json = decompress_to_vec(deflated).map_err(damaged)?;
    convert_logs(str::from_utf8(&json).map_err(damaged)?, to_rows).map_err(damaged)
}

fn convert_logs(body: &str, convert: ConvertLog) -> serde_json::Result<String> {
    let inputs;
    let mut keys: IndexMap<&str, &RawValue> = serde_json::from_str(body)?;
    if let Some(logs) = keys.get_mut("inputs") {
        let one = |log: &RawValue| {
            if log.get() == "[]" { Ok(log.to_owned()) } else { convert(log.get()) }
        };
        let converted = serde_json::from_str::<Vec<_>>(logs.get())?.into_iter().map(one);
        inputs = to_raw_value(&converted.collect::<serde_json::Result<Vec<_>>>()?)?;
        *logs = &inputs;
    }
    serde_json::to_string(&keys)
}

fn to_columns(log: &str) -> serde_json::Result<Box<RawValue>> {
    let rows: Vec<Row> = serde_json::from_str(log)?;
    let gaps = rows.iter().scan(0, |last, row| Some(row.0 - std::mem::replace(last, row.0)));
    to_raw_value(&(
        List(gaps),
        List(rows.iter().map(|row| row.1)),
        List(rows.iter().map(|row| row.2)),
        List(rows.iter().map(|row| row.3)),
    ))
}

fn to_rows(log: &str) -> serde_json::Result<Box<RawValue>> {
    let (gaps, times, keys, values): Columns = serde_json::from_str(log)?;
    let frames = gaps.iter().scan(0_i64, |frame, &gap| {
        *frame = frame.saturating_add(gap);
        Some(*frame)
    });
    let rows = frames.zip(&times).zip(&keys).zip(&values);
    to_raw_value(&List(rows.map(|(((frame, ms), key), value)| (frame, ms, key, value))))
}

/// Serialises an iterator as a list without collecting it.
struct List<I>(I);

impl<I: Clone + Iterator<Item: Serialize>> Serialize for List<I> {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        out.collect_seq(self.0.clone())
    }
}
