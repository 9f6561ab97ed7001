//! A piece's position on the board: spawning, shifting, rotating and spin detection.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Board, Coord, Kicks, Orientation, Piece, Rotation, Spin, VISIBLE_ROWS};

/// A quarter rotation that uses its fifth kick turns a mini T-spin into a full one.
const T_SPIN_UPGRADE_KICK: usize = 4;

/// Which rotations are spins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spins {
    /// Those of a T with three corners blocked.
    TOnly,
    /// Also those after which any piece cannot move, as minis. The fifth kick makes a mini full
    /// only if it goes down.
    AllMini,
}

/// How pieces rotate. A kick table alone stands for one with [`Spins::TOnly`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Movement {
    /// The kick table.
    pub kicks: Kicks,
    /// Which rotations are spins.
    pub spins: Spins,
}

impl From<Kicks> for Movement {
    fn from(kicks: Kicks) -> Self {
        Self { kicks, spins: Spins::TOnly }
    }
}

/// A piece with its orientation and its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
pub struct Pose {
    /// Which tetromino it is.
    pub piece: Piece,
    /// Its rotation state.
    pub orientation: Orientation,
    /// The leftmost column that it covers.
    pub x: i8,
    /// The lowest row that it covers.
    pub y: i8,
}

/// The result of a successful rotation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rotated {
    /// The piece's new position.
    pub pose: Pose,
    /// The kick offset that was used.
    pub kick: Coord,
    /// What the piece would score if it locked here.
    pub spin: Spin,
}

impl Pose {
    /// Returns the piece's spawn position, just above the visible rows.
    pub const fn spawn(piece: Piece) -> Self {
        let x = if matches!(piece, Piece::O) { 4 } else { 3 };
        Self { piece, orientation: Orientation::North, x, y: VISIBLE_ROWS as i8 }
    }

    /// Moves a piece that has just spawned one row down, if that is free.
    pub fn entered(self, board: &Board) -> Self {
        self.shifted(board, 0, -1).unwrap_or(self)
    }

    /// Makes a pose from its centre cell, by which fumen and the Tetris Bot Protocol locate a
    /// piece.
    pub fn centred(piece: Piece, orientation: Orientation, (x, y): Coord) -> Self {
        let centre = piece.shape(orientation).centre;
        Self { piece, orientation, x: x.saturating_sub(centre.0), y: y.saturating_sub(centre.1) }
    }

    /// Returns the centre cell. This is the inverse of [`Pose::centred`].
    pub fn centre(self) -> Coord {
        self.offset(self.piece.shape(self.orientation).centre)
    }

    /// Returns the four cells in sorted order, so that poses that cover the same cells give the
    /// same list.
    pub fn cells(self) -> [Coord; 4] {
        self.piece.shape(self.orientation).cells.map(|cell| self.offset(cell))
    }

    /// Returns the pose moved by an offset, without a collision test.
    pub fn moved(self, dx: i8, dy: i8) -> Self {
        let (x, y) = self.offset((dx, dy));
        Self { x, y, ..self }
    }

    /// Returns the pose moved by an offset, or `None` if it does not fit there.
    pub fn shifted(self, board: &Board, dx: i8, dy: i8) -> Option<Self> {
        Some(self.moved(dx, dy)).filter(|&pose| board.fits(pose))
    }

    /// Repeats a shift until the piece is blocked.
    pub fn slid(mut self, board: &Board, dx: i8, dy: i8) -> Self {
        while let Some(further) = self.shifted(board, dx, dy) {
            self = further;
        }
        self
    }

    /// Returns where a hard drop would land the piece.
    pub fn dropped(self, board: &Board) -> Self {
        Self { y: self.y.min(board.height() as i8), ..self }.slid(board, 0, -1)
    }

    /// Rotates the piece by the first kick that fits, or returns `None` if no kick does.
    pub fn rotated(
        self,
        board: &Board,
        movement: impl Into<Movement>,
        rotation: Rotation,
    ) -> Option<Rotated> {
        let (Self { piece, orientation: from, .. }, Movement { kicks, spins }) =
            (self, movement.into());
        (0..rotation.kick_count()).find_map(|test| {
            let (dx, dy) = kicks.corner_offset(piece, from, rotation, test);
            let pose = Self { orientation: rotation.apply(from), ..self }.shifted(board, dx, dy)?;
            let kick = kicks.offset(piece, from, rotation, test);
            let upgrades = test == T_SPIN_UPGRADE_KICK
                && rotation != Rotation::Half
                && (spins == Spins::TOnly || kick.1 < 0);
            let spin = match pose.corner_spin(board) {
                Spin::Mini if upgrades => Spin::Full,
                Spin::None => pose.immobile_spin(board, spins),
                spin => spin,
            };
            Some(Rotated { pose, kick, spin })
        })
    }

    /// Returns a mini if the piece cannot move in any direction, and these rules count that.
    #[inline]
    pub(crate) fn immobile_spin(self, board: &Board, spins: Spins) -> Spin {
        let is_blocked = |(dx, dy)| self.shifted(board, dx, dy).is_none();
        let is_spin = spins == Spins::AllMini
            && [(0, 1), (-1, 0), (1, 0), (0, -1)].into_iter().all(is_blocked);
        if is_spin { Spin::Mini } else { Spin::None }
    }

    /// Applies the three-corner rule: returns the spin that the piece scores if its last move was a
    /// rotation.
    pub(crate) fn corner_spin(self, board: &Board) -> Spin {
        if self.piece != Piece::T {
            return Spin::None;
        }
        let (x, y) = self.centre();
        // The corners go clockwise from the top left, so a T points between corner `facing` and the
        // next one.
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
