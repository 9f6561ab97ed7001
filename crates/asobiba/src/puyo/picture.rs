//! A field on a terminal.

use anstyle::{AnsiColor, Style};
use asobiba_puyo::{Cell, Colour, Field};

/// One line a row. The colours are dropped on their way out where they are not wanted.
pub(super) fn draw(field: &Field) -> String {
    if field.is_empty() {
        return "  (empty)\n".into();
    }
    let cell = |letter| {
        let style = style(Cell::from_letter(letter));
        format!(" {style}{letter}{style:#}")
    };
    field
        .rows()
        .iter()
        .map(|row| format!(" {}\n", row.chars().map(cell).collect::<String>()))
        .collect()
}

fn style(cell: Option<Cell>) -> Style {
    let Some(Cell::Puyo(colour)) = cell else { return Style::new().dimmed() };
    let colour = match colour {
        Colour::Red => AnsiColor::BrightRed,
        Colour::Green => AnsiColor::BrightGreen,
        Colour::Blue => AnsiColor::BrightBlue,
        Colour::Yellow => AnsiColor::BrightYellow,
        Colour::Purple => AnsiColor::BrightMagenta,
    };
    colour.on_default().bold()
}
