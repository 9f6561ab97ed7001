//! An event's standings as a CSV file.

use std::sync::Arc;

use asobiba_api::{EventFormat, EventState};
use axum::{
    extract::State,
    http::header,
    response::{IntoResponse, Response},
};

use super::Events;
use crate::http::{ApiResult, ClientIp, Path};

/// Without it, Excel reads the file in the machine's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const FORMULA_STARTS: &str = "=+-@＝＋－＠";
/// The words that a spreadsheet reads as part of a number, a date or a time.
const NUMBER_WORDS: &str = "e a p am pm jan january feb february mar march apr april may jun june jul \
    july aug august sep sept september oct october nov november dec december 年 月 日 時 分 秒";

/// An event's standings as CSV
///
/// It is UTF-8 with a byte order mark. A name that a spreadsheet would read as a formula, a number or a
/// date has an apostrophe in front.
#[utoipa::path(
    get, path = "/events/{code}/standings.csv",
    responses((status = OK, body = String, content_type = "text/csv"))
)]
pub(super) async fn standings_csv(
    State(events): State<Arc<Events>>,
    ip: ClientIp,
    Path(code): Path<String>,
) -> ApiResult<Response> {
    events.reads.check(&ip)?;
    let event = events.get(&code).await?;
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8".into()),
        (
            header::CONTENT_DISPOSITION,
            format!("attachment; filename=\"standings-{}.csv\"", event.stored.code),
        ),
    ];
    Ok((headers, write(&event.view).expect("it is written to memory")).into_response())
}

fn write(EventState { head, standings, .. }: &EventState) -> csv::Result<Vec<u8>> {
    let mut bytes = Vec::from(BYTE_ORDER_MARK);
    let mut file =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(&mut bytes);
    let extra = match head.settings.format {
        EventFormat::Swiss => "buchholz",
        EventFormat::RoundRobin => "sonneborn_berger",
        EventFormat::Race if head.is_timed => "best_seconds",
        EventFormat::Race => "best_score",
        EventFormat::Knockout | EventFormat::Arena => "seed",
    };
    file.write_record(["place", "name", "points", "played", "wins", extra])?;
    for row in standings {
        let extra = match head.settings.format {
            EventFormat::Swiss | EventFormat::RoundRobin => Some(row.tiebreak.to_string()),
            EventFormat::Race if head.is_timed => {
                row.best.map(|ms| format!("{}.{:03}", ms / 1000, ms % 1000))
            }
            EventFormat::Race => row.best.map(|points| points.to_string()),
            EventFormat::Knockout | EventFormat::Arena => row.seed.map(|seed| seed.to_string()),
        };
        let name = as_text(&row.name) + if row.is_bot { " (bot)" } else { "" };
        file.serialize((row.place, name, row.points, row.played, row.wins, extra))?;
    }
    file.flush()?;
    drop(file);
    Ok(bytes)
}

fn as_text(name: &str) -> String {
    let lower = name.to_lowercase();
    let mut words = lower.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let is_number = name.contains(char::is_numeric)
        && words.all(|word| NUMBER_WORDS.split(' ').any(|it| it == word));
    // Where lists are separated by semicolons, a spreadsheet begins a new cell after one.
    let is_formula = |cell: &str| {
        cell.trim_start_matches([' ', '"']).starts_with(|c| FORMULA_STARTS.contains(c))
    };
    let cells = name.split(';').enumerate().map(|(at, cell)| {
        let is_value =
            at == 0 && (is_number && !is_code(name) || matches!(&*lower, "true" | "false"));
        format!("{}{cell}", if is_value || is_formula(cell) { "'" } else { "" })
    });
    Vec::from_iter(cells).join(";")
}

/// Returns whether a name is like `P1`, which is no time although it has the letter of one.
fn is_code(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().filter(char::is_ascii_alphabetic).count() < 3
}

#[test]
fn only_what_a_spreadsheet_would_change_gets_an_apostrophe() {
    for name in [
        "=1+1", "+1", "-A", "@x", "＝A1", "007", "1e5", "3/4", "12:30", "May 5", "1月2日", "TRUE",
        "１２",
    ] {
        assert_eq!(as_text(name), format!("'{name}"));
    }
    for name in ["Aoi", "あおい", "P1", "A2", "May", "R2-D2", "a=b", "3組", "a;b", ""] {
        assert_eq!(as_text(name), name);
    }
    assert_eq!(as_text("a;=1+1"), "a;'=1+1");
}
