//! Boards as other solvers write them, with any of several marks for a cell.

use crate::{Error, Puzzle, Shape};

/// The marks of such boards, the likeliest for a cell first.
const MARKS: &str = "1#Xx■*Oo0□._-";
/// These mean a cell even if their number is wrong, unless the board has dots.
const SURE_MARKS: &str = "1#";

impl Puzzle {
    /// Reads a board's text, and says which mark it took for a cell. That is `.` if the dots match
    /// the pieces' area, and otherwise that one of two marks which does.
    pub fn from_text(text: &str, pieces: Option<&str>) -> Result<(Self, char), Error> {
        let text = &without_list_syntax(text);
        let read = |text: &str| Self::new(Shape::from_text(text)?, pieces, true);
        let own = read(text).map(|puzzle| (puzzle, '.'));
        let fits = |reading: &&Result<(Self, char), Error>| {
            reading.as_ref().is_ok_and(|(puzzle, _)| puzzle.check_area().is_ok())
        };
        let marks = Vec::from_iter(MARKS.chars().filter(|&mark| text.contains(mark)));
        if fits(&&own) || marks.len() > 2 {
            return own;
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
        let is_sure = !text.contains(['.', '．']) && text.contains(|c| SURE_MARKS.contains(c));
        readings.iter().find(fits).or(readings.first().filter(|_| is_sure)).cloned().unwrap_or(own)
    }
}

/// Rows such as `[1, 1, 0],` from a program, or `1,1,0` from a spreadsheet, where a field may be
/// empty.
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
