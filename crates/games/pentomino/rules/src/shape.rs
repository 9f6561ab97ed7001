//! Sets of cells, and the eight ways to rotate and flip them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A row counted from the top, and a column counted from the left.
pub type Cell = [i32; 2];

/// One of the eight rotations and reflections of the grid.
///
/// The numbers 0 to 3 are that many clockwise quarter rotations. The numbers 4 to 7 flip from left
/// to right first, and then rotate by 0 to 3 quarters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "u8")]
pub struct Transform(u8);

impl TryFrom<u8> for Transform {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        (number < 8).then_some(Self(number)).ok_or("a turn is a number from 0 to 7")
    }
}

impl Transform {
    /// Returns the four rotations, beginning with the identity, and then the four reflections if
    /// `flips` is set.
    pub fn all(flips: bool) -> impl Iterator<Item = Self> + Clone {
        (0..if flips { 8 } else { 4 }).map(Self)
    }

    pub(crate) fn is_flipped(self) -> bool {
        self.0 >= 4
    }

    /// Returns the number from 0 to 7 by which JSON and links name it.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Returns this transform followed by that many clockwise quarter rotations.
    pub fn rotated(self, quarters: u8) -> Self {
        Self(self.0 / 4 * 4 + (self.0 + quarters % 4) % 4)
    }

    /// Returns this transform followed by a flip from left to right.
    pub fn flipped(self) -> Self {
        Self(if self.is_flipped() { 0 } else { 4 } + (4 - self.0 % 4) % 4)
    }

    /// Transforms a cell about the origin.
    pub fn apply(self, [row, column]: Cell) -> Cell {
        let column = if self.is_flipped() { -column } else { column };
        [[row, column], [column, -row], [-row, -column], [-column, row]][usize::from(self.0 % 4)]
    }
}

/// A board or a piece: a set of cells in reading order, moved so that its bounding box begins at
/// row 0 and column 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
pub struct Shape(Vec<Cell>);

/// Returns the top left corner of the cells' bounding box.
fn corner(cells: &[Cell]) -> Cell {
    [0, 1].map(|axis| cells.iter().map(|cell| cell[axis]).min().unwrap_or(0))
}

impl FromIterator<Cell> for Shape {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut cells = Vec::from_iter(cells);
        let [top, left] = corner(&cells);
        cells.iter_mut().for_each(|cell| *cell = [cell[0] - top, cell[1] - left]);
        cells.sort_unstable();
        cells.dedup();
        Self(cells)
    }
}

impl Shape {
    /// Returns the cells in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.0
    }

    /// Returns the number of cells.
    pub fn area(&self) -> usize {
        self.0.len()
    }

    /// Returns the height and the width of the bounding box.
    pub fn size(&self) -> [usize; 2] {
        [0, 1].map(|axis| self.0.iter().map(|cell| cell[axis] as usize + 1).max().unwrap_or(0))
    }

    /// Returns whether every cell can be reached from every other through shared sides.
    pub fn is_connected(&self) -> bool {
        let (mut reached, mut next) = (Vec::from_iter(0..self.area().min(1)), 0);
        while let Some(&cell) = reached.get(next) {
            let new: Vec<_> =
                self.neighbours(cell).filter(|other| !reached.contains(other)).collect();
            reached.extend(new);
            next += 1;
        }
        reached.len() == self.area()
    }

    /// Returns the cell's index in reading order, or `None` if it is not in the shape.
    pub(crate) fn index_of(&self, cell: Cell) -> Option<usize> {
        self.0.binary_search(&cell).ok()
    }

    /// Returns the shape rotated and flipped, and moved back to the origin.
    pub fn transformed(&self, transform: Transform) -> Self {
        self.0.iter().map(|&cell| transform.apply(cell)).collect()
    }

    /// Returns each different orientation, in an order that does not depend on the current one.
    pub fn orientations(&self, flips: bool) -> Vec<Self> {
        let mut all: Vec<_> =
            Transform::all(flips).map(|transform| self.transformed(transform)).collect();
        all.sort();
        all.dedup();
        all
    }

    /// Returns, for each cell's index, its index in the transformed shape.
    pub(crate) fn order(&self, transform: Transform) -> Vec<usize> {
        let mut transformed: Vec<_> =
            self.0.iter().map(|&cell| transform.apply(cell)).zip(0..).collect();
        transformed.sort_unstable();
        let mut order = vec![0; transformed.len()];
        transformed.into_iter().enumerate().for_each(|(place, (_, index))| order[index] = place);
        order
    }

    /// Returns the indices of the cells that share a side with cell `index`.
    pub(crate) fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> {
        let [row, column] = self.0[index];
        let beside = [[row - 1, column], [row, column - 1], [row, column + 1], [row + 1, column]];
        beside.into_iter().filter_map(|cell| self.index_of(cell))
    }
}

pub(crate) fn plus(cell: Cell, step: Cell) -> Cell {
    [0, 1].map(|axis| cell[axis].saturating_add(step[axis]))
}

pub(crate) fn minus(cell: Cell, origin: Cell) -> Cell {
    [0, 1].map(|axis| cell[axis].saturating_sub(origin[axis]))
}
