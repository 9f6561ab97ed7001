//! A piece somewhere on a board, and its single moves.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Board, Coord, Kicks, Orientation, Piece, Rotation, Spin, VISIBLE_ROWS};

/// The fifth test of a quarter turn makes a mini T-spin a full one.
const DEEP_TEST: usize = 4;

/// `x` and `y` are the piece's leftmost column and lowest row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
pub struct Pose {
    pub piece: Piece,
    pub orientation: Orientation,
    pub x: i8,
    pub y: i8,
}

/// A turn that succeeded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rotated {
    pub pose: Pose,
    /// How far the pivot moved.
    pub kick: Coord,
    /// What the piece would score if it locked here.
    pub spin: Spin,
}

impl Pose {
    /// Just above the visible rows.
    pub const fn spawn(piece: Piece) -> Self {
        let x = if matches!(piece, Piece::O) { 4 } else { 3 };
        Self { piece, orientation: Orientation::North, x, y: VISIBLE_ROWS as i8 }
    }

    /// A piece that has spawned goes one row down at once, if it can.
    pub fn entered(self, board: &Board) -> Self {
        self.shifted(board, 0, -1).unwrap_or(self)
    }

    /// By the cell that fumen and the bot protocol name.
    pub fn centred(piece: Piece, orientation: Orientation, (x, y): Coord) -> Self {
        let centre = piece.shape(orientation).centre;
        Self { piece, orientation, x: x.saturating_sub(centre.0), y: y.saturating_sub(centre.1) }
    }

    pub fn centre(self) -> Coord {
        self.offset(self.piece.shape(self.orientation).centre)
    }

    /// In order, so that poses that cover the same cells give the same list.
    pub fn cells(self) -> [Coord; 4] {
        self.piece.shape(self.orientation).cells.map(|cell| self.offset(cell))
    }

    pub fn moved(self, dx: i8, dy: i8) -> Self {
        let (x, y) = self.offset((dx, dy));
        Self { x, y, ..self }
    }

    /// `None` if the way is blocked.
    pub fn shifted(self, board: &Board, dx: i8, dy: i8) -> Option<Self> {
        Some(self.moved(dx, dy)).filter(|&pose| board.fits(pose))
    }

    /// As far as it goes in that direction.
    pub(crate) fn slid(mut self, board: &Board, dx: i8, dy: i8) -> Self {
        while let Some(further) = self.shifted(board, dx, dy) {
            self = further;
        }
        self
    }

    pub fn dropped(self, board: &Board) -> Self {
        Self { y: self.y.min(board.height() as i8), ..self }.slid(board, 0, -1)
    }

    pub fn rotated(self, board: &Board, kicks: Kicks, turn: Rotation) -> Option<Rotated> {
        let Self { piece, orientation: from, .. } = self;
        (0..turn.tests()).find_map(|test| {
            let (dx, dy) = kicks.step(piece, from, turn, test);
            let pose = Self { orientation: turn.from(from), ..self }.shifted(board, dx, dy)?;
            let spin = match pose.corner_spin(board) {
                Spin::Mini if test == DEEP_TEST && turn != Rotation::Half => Spin::Full,
                spin => spin,
            };
            Some(Rotated { pose, kick: kicks.kick(piece, from, turn, test), spin })
        })
    }

    /// What the diagonals of a T's centre allow, had it turned here.
    pub(crate) fn corner_spin(self, board: &Board) -> Spin {
        if self.piece != Piece::T {
            return Spin::None;
        }
        let (x, y) = self.centre();
        // Clockwise, from the left one of those that north points between.
        let corners = [(-1, 1), (1, 1), (1, -1), (-1, -1)];
        let blocked = corners.map(|(dx, dy)| !board.is_free((x + dx, y + dy)));
        let facing = self.orientation as usize;
        match blocked.iter().filter(|&&is_blocked| is_blocked).count() {
            ..3 => Spin::None,
            _ if blocked[facing] && blocked[(facing + 1) % 4] => Spin::Full,
            _ => Spin::Mini,
        }
    }

    fn offset(self, (dx, dy): Coord) -> Coord {
        (self.x.saturating_add(dx), self.y.saturating_add(dy))
    }
}
