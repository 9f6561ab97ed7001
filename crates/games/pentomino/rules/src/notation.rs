//! Shapes as rows of `.` and `#`, and pieces by their letters.

use std::sync::LazyLock;

use crate::{Error, MAX_CELLS, MAX_PIECES, Shape};

pub(crate) const MAX_SIDE: usize = 1024;

/// The letters of the twelve pentominoes, and `o` for the 2×2 square.
pub const PIECE_LETTERS: &str = "FILNPTUVWXYZo";
const PIECE_ROWS: [&str; 13] = [
    "#../../#.",
    ".....",
    "..../.",
    "../#...",
    ".../..",
    ".../#./#.",
    ".#./...",
    "././...",
    "./../#..",
    "#./.../#.",
    "..../#.",
    "../#./#..",
    "../..",
];

static LETTERED: LazyLock<[Shape; 13]> =
    LazyLock::new(|| PIECE_ROWS.map(|rows| Shape::from_line(rows).expect("they are well formed")));

impl Shape {
    /// Reads a shape from typed or saved text, with `.` for a cell. A `#`, a space or the end of a
    /// short row is outside the shape.
    pub fn from_text(text: &str) -> Result<Self, Error> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let is_padding = |c: char| c.is_whitespace() || matches!(c, '\u{1a}' | '\u{feff}');
        let lines = text.split(['\n', '\r']).map(|line| line.trim_end_matches(is_padding));
        let mut rows: Vec<Vec<char>> = lines.map(|line| line.chars().collect()).collect();
        // Gaps between all rows, or between all cells, are only spacing.
        if rows.windows(2).all(|pair| pair.iter().any(Vec::is_empty)) {
            rows.retain(|row| !row.is_empty());
        }
        let touch = |pair: &[char]| !pair.iter().any(|c| c.is_whitespace());
        let is_spaced = !rows.iter().any(|row| row.windows(2).any(touch));
        Self::read(&rows, if is_spaced { 2 } else { 1 })
    }

    /// Reads a shape from its rows, with `.` for a cell and `#` for none.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, Error> {
        Self::read(&Vec::from_iter(rows.iter().map(|row| row.as_ref().chars().collect())), 1)
    }

    /// Writes the rows of the bounding box, with `mark(index)` for each cell and `#` elsewhere.
    pub fn rows_with(&self, mark: impl Fn(usize) -> char) -> Vec<String> {
        let [height, width] = self.size();
        let mut rows = vec![vec!['#'; width]; height];
        for (index, &[row, column]) in self.cells().iter().enumerate() {
            rows[row as usize][column as usize] = mark(index);
        }
        rows.into_iter().map(String::from_iter).collect()
    }

    /// Writes the rows as [`from_rows`](Self::from_rows) reads them.
    pub fn rows(&self) -> Vec<String> {
        self.rows_with(|_| '.')
    }

    pub(crate) fn from_line(line: &str) -> Result<Self, Error> {
        Self::from_rows(&Vec::from_iter(line.split('/')))
    }

    pub(crate) fn line(&self) -> String {
        Vec::from_iter(self.rows().iter().map(|row| row.trim_end_matches('#'))).join("/")
    }

    fn read(rows: &[Vec<char>], spacing: usize) -> Result<Self, Error> {
        let mut cells = Vec::new();
        for (row, letters) in rows.iter().enumerate() {
            for (column, &found) in letters.iter().enumerate() {
                match found {
                    '.' | '．' => cells.push([row as i32, (column / spacing) as i32]),
                    '#' | '＃' | '*' | '＊' | '\u{feff}' => {}
                    _ if found.is_whitespace() => {}
                    _ => return Err(Error::Cell { row: row + 1, column: column + 1, found }),
                }
            }
        }
        if cells.len() > MAX_CELLS {
            return Err(Error::TooLarge(cells.len()));
        }
        let shape = Self::from_iter(cells);
        if shape.size().iter().any(|&side| side > MAX_SIDE) {
            Err(Error::TooWide)
        } else {
            Ok(shape)
        }
    }
}

fn lettered(letter: char) -> Result<Shape, Error> {
    let at = PIECE_LETTERS.chars().position(|known| known.eq_ignore_ascii_case(&letter));
    Ok(LETTERED[at.ok_or(Error::Piece(letter))?].clone())
}

fn letter_where(holds: impl Fn(&Shape) -> bool) -> Option<char> {
    PIECE_LETTERS.chars().nth(LETTERED.iter().position(holds)?)
}

/// Returns the letter of a piece in any orientation, or `None` if it is not one of
/// [`PIECE_LETTERS`].
pub fn letter_of(piece: &Shape) -> Option<char> {
    let orientations = piece.orientations(true);
    letter_where(|shape| orientations.contains(shape))
}

/// Reads a list of pieces, such as `FIL,../.#`. Each is a letter, or rows that are separated by
/// `/`.
pub fn read_pieces(text: &str) -> Result<Vec<Shape>, Error> {
    let words = text.split(|c: char| c == ',' || c.is_whitespace());
    let (drawn, letters) =
        (|word: &str| word.contains(['.', '#']), |word: &str| word.chars().count());
    let count = words.clone().map(|word| if drawn(word) { 1 } else { letters(word) }).sum();
    if count > MAX_PIECES {
        return Err(Error::TooManyPieces(count));
    }
    let read = |word| match drawn(word) {
        true => vec![Shape::from_line(word)],
        false => word.chars().map(lettered).collect(),
    };
    words.flat_map(read).collect()
}

pub(crate) fn write_pieces(pieces: &[Shape]) -> String {
    let word = |piece: &Shape| {
        let letter = letter_where(|shape| shape == piece);
        letter.map_or_else(|| format!(",{},", piece.line()), String::from)
    };
    pieces.iter().map(word).collect::<String>().replace(",,", ",").trim_matches(',').into()
}
