//! Draws a board on a terminal.

use anstyle::{Color, Style};

/// Returns one line for each row. Print it through `anstream`, which drops the colours where they
/// are not wanted.
pub(crate) fn draw(rows: &[String], colour_of: fn(char) -> Option<Color>) -> String {
    if rows.is_empty() {
        return "  (empty)\n".into();
    }
    let cell = |letter| {
        let style =
            colour_of(letter).map_or(Style::new().dimmed(), |colour| colour.on_default().bold());
        format!(" {style}{letter}{style:#}")
    };
    rows.iter().map(|row| format!(" {}\n", row.chars().map(cell).collect::<String>())).collect()
}
