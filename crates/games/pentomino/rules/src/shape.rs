//! Sets of cells, and the eight ways to turn and flip them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A row from the top, and a column from the left.
pub type Cell = [i32; 2];

/// Below 4, that many quarter turns clockwise. From 4, a flip from left to right and then the turns.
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
    pub fn all(flips: bool) -> impl Iterator<Item = Self> + Clone {
        (0..if flips { 8 } else { 4 }).map(Self)
    }

    pub(crate) fn is_flipped(self) -> bool {
        self.0 >= 4
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// And then that many quarter turns more, clockwise.
    pub fn rotated(self, quarters: u8) -> Self {
        Self(self.0 / 4 * 4 + (self.0 + quarters % 4) % 4)
    }

    /// And then a flip from left to right.
    pub fn flipped(self) -> Self {
        Self(if self.is_flipped() { 0 } else { 4 } + (4 - self.0 % 4) % 4)
    }

    /// About the origin.
    pub fn apply(self, [row, column]: Cell) -> Cell {
        let column = if self.is_flipped() { -column } else { column };
        [[row, column], [column, -row], [-row, -column], [-column, row]][usize::from(self.0 % 4)]
    }
}

/// Cells in reading order, pushed against the top and the left.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
pub struct Shape(Vec<Cell>);

/// The top left corner of the box around these cells.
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
    pub fn cells(&self) -> &[Cell] {
        &self.0
    }

    pub fn area(&self) -> usize {
        self.0.len()
    }

    /// The rows and columns of the box around it.
    pub fn size(&self) -> [usize; 2] {
        [0, 1].map(|axis| self.0.iter().map(|cell| cell[axis] as usize + 1).max().unwrap_or(0))
    }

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

    /// Its place in reading order.
    pub(crate) fn index_of(&self, cell: Cell) -> Option<usize> {
        self.0.binary_search(&cell).ok()
    }

    pub fn transformed(&self, transform: Transform) -> Self {
        self.0.iter().map(|&cell| transform.apply(cell)).collect()
    }

    /// Each different one, in an order that does not depend on how this one lies.
    pub fn orientations(&self, flips: bool) -> Vec<Self> {
        let mut all: Vec<_> =
            Transform::all(flips).map(|transform| self.transformed(transform)).collect();
        all.sort();
        all.dedup();
        all
    }

    /// By index: where each cell comes in the reading order of the turned shape.
    pub(crate) fn order(&self, transform: Transform) -> Vec<usize> {
        let mut turned: Vec<_> =
            self.0.iter().map(|&cell| transform.apply(cell)).zip(0..).collect();
        turned.sort_unstable();
        let mut order = vec![0; turned.len()];
        turned.into_iter().enumerate().for_each(|(place, (_, index))| order[index] = place);
        order
    }

    /// By index.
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
