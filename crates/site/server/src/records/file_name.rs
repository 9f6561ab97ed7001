//! Records' file names: `yyyyMMdd-HHmmss`, the local time at which the round ended.

use jiff::{Timestamp, civil::DateTime, fmt::temporal::DateTimeParser, tz::TimeZone};

const PATTERN: &str = "%Y%m%d-%H%M%S";
const LENGTH: usize = "yyyyMMdd-HHmmss".len();

/// Parses a zone's name such as `Asia/Tokyo`, or an offset such as `+09:00`.
pub fn time_zone(text: &str) -> Result<TimeZone, String> {
    let zone = DateTimeParser::new().parse_time_zone(text);
    zone.map_err(|_| format!("{text:?} is no time zone such as Asia/Tokyo, UTC or +09:00"))
}

/// Returns the file's name without an extension. `at` is in milliseconds since 1970.
pub fn stem(at: i64, zone: &TimeZone) -> String {
    let at = Timestamp::from_millisecond(at).unwrap_or_default();
    zone.to_datetime(at).strftime(PATTERN).to_string()
}

/// Returns the time with which a file's name begins. Whatever follows it, such as `-2`, is ignored.
pub fn date(name: &str, zone: &TimeZone) -> Option<i64> {
    let local = DateTime::strptime(PATTERN, name.get(..LENGTH)?).ok()?;
    Some(zone.to_timestamp(local).ok()?.as_millisecond())
}
