//! Finds T-slots: shapes in the stack that are ready for a T-spin double or triple.

use asobiba_stacker::{Board, COLUMNS, Orientation, Piece, Pose};

pub(crate) type Heights = [i32; COLUMNS];

#[inline]
pub(crate) fn heights(board: &Board) -> Heights {
    board.columns().map(|column| (u64::BITS - column.leading_zeros()) as i32)
}

/// Returns the T that would fill the leftmost T-slot, if the board has one.
pub fn t_slot(board: &Board) -> Option<Pose> {
    find(board, &heights(board))
}

#[inline]
pub(crate) fn find(board: &Board, heights: &Heights) -> Option<Pose> {
    let columns = board.columns();
    let t = |orientation, x: usize, y: i32| Pose {
        piece: Piece::T,
        orientation,
        x: x as i8,
        y: y as i8,
    };
    for middle in 1..COLUMNS - 1 {
        for (open, roofed) in [(middle - 1, middle + 1), (middle + 1, middle - 1)] {
            // open  ..#
            //       ...
            //       #.#  roofed
            let floor = heights[open] - 1;
            if heights[middle] <= floor && columns[roofed] >> floor & 0b111 == 0b101 {
                return Some(t(Orientation::South, middle - 1, floor));
            }
            // open  ..#
            //       ...
            //       ##.
            //       #..
            //       ##.  roofed
            let floor = heights[middle] - 3;
            let is_triple_slot = floor >= 0
                && heights[open] == heights[middle]
                && columns[middle] >> floor == 0b101
                && columns[roofed] >> floor & 0b11111 == 0b10000;
            if is_triple_slot {
                let orientation =
                    if roofed > middle { Orientation::West } else { Orientation::East };
                return Some(t(orientation, middle.min(roofed), floor));
            }
        }
    }
    None
}
