//! Reads boards in other solvers' formats, which use various marks for a cell.

use crate::{Error, Puzzle, Shape};

/// The marks that such boards use, beginning with the likeliest to mean a cell.
const MARKS: &str = "1#Xx■*Oo0□._-";
/// On a board without dots, these mean a cell even if their number does not match the pieces' area.
const UNAMBIGUOUS_MARKS: &str = "1#";

impl Puzzle {
    /// Reads a board's text, and also returns the mark that was read as a cell. That is `.` if the
    /// number of dots matches the pieces' area, and otherwise whichever of two marks does.
    pub fn from_text(text: &str, pieces: Option<&str>) -> Result<(Self, char), Error> {
        let text = &without_list_syntax(text);
        let read = |text: &str| Self::new(Shape::from_text(text)?, pieces, true);
        let with_dots = read(text).map(|puzzle| (puzzle, '.'));
        let fits = |reading: &&Result<(Self, char), Error>| {
            reading.as_ref().is_ok_and(|(puzzle, _)| puzzle.check_area().is_ok())
        };
        let marks = Vec::from_iter(MARKS.chars().filter(|&mark| text.contains(mark)));
        if fits(&&with_dots) || marks.len() > 2 {
            return with_dots;
        }
        let with_cell = |&cell: &char| {
            let usual = |c| match c {
                _ if c == cell => '.',
                _ if marks.contains(&c) => '#',
                _ => c,
            };
            Ok((read(&String::from_iter(text.chars().map(usual)))?, cell))
        };
        let readings = Vec::from_iter(marks.iter().map(with_cell));
        let is_unambiguous =
            !text.contains(['.', '．']) && text.contains(|c| UNAMBIGUOUS_MARKS.contains(c));
        readings
            .iter()
            .find(fits)
            .or(readings.first().filter(|_| is_unambiguous))
            .cloned()
            .unwrap_or(with_dots)
    }
}

/// Strips the punctuation from rows such as `[1, 1, 0],` from a program, or `1,1,0` from a
/// spreadsheet, where a field may be empty.
fn without_list_syntax(text: &str) -> String {
    if !text.contains([',', ';']) || !text.contains('1') {
        return text.into();
    }
    let row = |line: &str| {
        let line = line.rsplit('[').next().unwrap_or(line);
        let cells = line.split([',', ';']).map(|cell| cell.trim().trim_matches('"'));
        String::from_iter(cells.map(|cell| if cell.is_empty() { " " } else { cell })) + "\n"
    };
    text.split([']', '\n', '\r']).map(row).filter(|row| !row.trim().is_empty()).collect()
}
