//! A page's piece and flags, which fumen packs into one number.

use super::{CELLS, Cause, cell_count, number_of};
use crate::{COLUMNS, Cell, Coord, Orientation, Piece, Pose};

const ORIENTATIONS: [Orientation; 4] =
    [Orientation::South, Orientation::East, Orientation::North, Orientation::West];
const PIECES: u32 = 8;

pub(super) struct Action {
    pub(super) piece: Option<Pose>,
    pub(super) rises: bool,
    pub(super) mirrors: bool,
    /// Whether pieces have the guideline's colours. Only the first page's flag counts.
    pub(super) is_coloured: bool,
    pub(super) has_comment: bool,
    pub(super) locks: bool,
}

/// Returns the offset from the cell that fumen names to the piece's centre. They differ where an
/// older rotation system had fewer orientations.
fn offset(piece: Piece, orientation: Orientation) -> Coord {
    use Orientation::{East, North, South, West};
    match (piece, orientation) {
        (Piece::O, West) => (1, -1),
        (Piece::O | Piece::I, South) | (Piece::Z, West) => (1, 0),
        (Piece::O | Piece::S | Piece::Z, North) | (Piece::I, West) => (0, -1),
        (Piece::S, East) => (-1, 0),
        _ => (0, 0),
    }
}

pub(super) fn is_inside(pose: Pose, rows: usize) -> bool {
    pose.cells().iter().all(|&(x, y)| (x as usize) < COLUMNS && (y as usize) < rows)
}

impl Action {
    pub(super) fn decode(number: u32, rows: usize) -> Result<Self, Cause> {
        let orientation = ORIENTATIONS[(number / PIECES % 4) as usize];
        let rest = number / PIECES / 4;
        let (cell, flags) = ((rest % cell_count(rows)) as usize, rest / cell_count(rows));
        let piece = match CELLS[(number % PIECES) as usize] {
            Cell::Tile(piece) => {
                let (x, y) = ((cell % COLUMNS) as i8, rows as i8 - 1 - (cell / COLUMNS) as i8);
                let (dx, dy) = offset(piece, orientation);
                Some(Pose::centred(piece, orientation, (x + dx, y + dy)))
            }
            _ => None,
        };
        // Some writers let a piece stick out at the top.
        if piece.is_some_and(|pose| !is_inside(pose, crate::ROWS)) {
            return Err(Cause::Piece);
        }
        let [rises, mirrors, is_coloured, has_comment, floats] =
            [0, 1, 2, 3, 4].map(|bit| flags >> bit & 1 == 1);
        Ok(Self { piece, rises, mirrors, is_coloured, has_comment, locks: !floats })
    }

    /// The piece must be inside the field.
    pub(super) fn encode(&self, rows: usize) -> u32 {
        let flags = [self.rises, self.mirrors, self.is_coloured, self.has_comment, !self.locks];
        let flags = flags.iter().rev().fold(0, |bits, &flag| bits << 1 | u32::from(flag));
        let piece = self.piece.map_or(0, |pose| {
            let ((x, y), (dx, dy)) = (pose.centre(), offset(pose.piece, pose.orientation));
            let cell = (rows - 1 - (y - dy) as usize) * COLUMNS + (x - dx) as usize;
            let turn = ORIENTATIONS.iter().take_while(|&&other| other != pose.orientation).count();
            (cell * 4 + turn) as u32 * PIECES + number_of(Cell::Tile(pose.piece))
        });
        flags * cell_count(rows) * 4 * PIECES + piece
    }
}
