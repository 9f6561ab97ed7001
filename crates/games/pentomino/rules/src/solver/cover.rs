//! What is left of a puzzle, as an exact cover: every placement that could be part of a solution.

use super::bits::Bits;
use crate::{
    Placement, Puzzle, Shape, Transform,
    shape::{minus, plus},
};

/// Cells by their index in the board.
pub(super) type Area = Bits<4>;

/// Pieces of one shape, which a solution does not tell apart.
pub(super) struct Kind {
    /// Indices into the puzzle's pieces.
    pub(super) pieces: Vec<usize>,
    pub(super) orientations: Vec<Shape>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Spot {
    pub(super) kind: usize,
    pub(super) orientation: usize,
    pub(super) area: Area,
}

pub(super) struct Cover {
    pub(super) puzzle: Puzzle,
    /// The cells that are still to be covered.
    pub(super) whole: Area,
    pub(super) kinds: Vec<Kind>,
    pub(super) spots: Vec<Spot>,
    /// By cell, within the whole.
    pub(super) neighbours: Vec<Area>,
    /// Each with where it takes each cell.
    pub(super) symmetries: Vec<(Transform, Vec<usize>)>,
}

pub(super) fn moved(area: Area, order: &[usize]) -> Area {
    area.iter().map(|cell| order[cell]).collect()
}

impl Cover {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let board = puzzle.board();
        let mut kinds: Vec<Kind> = Vec::new();
        for piece in puzzle.loose_pieces() {
            let orientations = puzzle.pieces()[piece].orientations(puzzle.flips());
            match kinds.iter_mut().find(|kind| kind.orientations == orientations) {
                Some(kind) => kind.pieces.push(piece),
                None => kinds.push(Kind { pieces: vec![piece], orientations }),
            }
        }
        let owners = puzzle.owners(puzzle.fixed());
        let whole: Area = (0..board.area()).filter(|&cell| owners[cell].is_none()).collect();
        let mut cover = Self {
            puzzle: puzzle.clone(),
            whole,
            kinds,
            spots: Vec::new(),
            neighbours: (0..board.area())
                .map(|cell| Area::from_iter(board.neighbours(cell)) & whole)
                .collect(),
            symmetries: puzzle
                .symmetries()
                .map(|transform| (transform, board.order(transform)))
                .collect(),
        };
        if puzzle.check_area().is_ok() {
            cover.spots = (0..cover.kinds.len()).flat_map(|kind| cover.spots_of(kind)).collect();
        }
        if cover.spots.iter().fold(whole, |bare, spot| bare - spot.area) != Area::EMPTY {
            cover.spots.clear();
        }
        cover
    }

    pub(super) fn placement(&self, piece: usize, area: Area) -> Placement {
        let cells: Vec<_> = area.iter().map(|cell| self.puzzle.board().cells()[cell]).collect();
        self.puzzle.placement_on(piece, &cells).expect("a spot has its piece's shape")
    }

    /// The connected parts of an area.
    pub(super) fn parts(&self, mut rest: Area) -> impl Iterator<Item = Area> {
        std::iter::from_fn(move || {
            let (before, mut edge) = (rest, Area::one(rest.iter().next()?));
            while !edge.is_empty() {
                rest = rest - edge;
                edge =
                    edge.iter().fold(Area::EMPTY, |all, cell| all | self.neighbours[cell]) & rest;
            }
            Some(before - rest)
        })
    }

    /// Leaves out those that wall off a part whose size the other pieces cannot make up.
    fn spots_of(&self, kind: usize) -> Vec<Spot> {
        let (board, pieces) = (self.puzzle.board(), self.puzzle.pieces());
        let mut sums = vec![false; board.area() + 1];
        sums[0] = true;
        for other in self.puzzle.loose_pieces().filter(|&other| other != self.kinds[kind].pieces[0])
        {
            let area = pieces[other].area();
            (area..sums.len()).rev().for_each(|sum| sums[sum] |= sums[sum - area]);
        }
        let mut spots = Vec::new();
        for (orientation, shape) in self.kinds[kind].orientations.iter().enumerate() {
            let areas = self.whole.iter().filter_map(|start| {
                let step = minus(board.cells()[start], shape.cells()[0]);
                let free =
                    |&cell| board.index_of(plus(cell, step)).filter(|&at| self.whole.has(at));
                shape.cells().iter().map(free).collect::<Option<Area>>()
            });
            let areas =
                areas.filter(|&area| self.parts(self.whole - area).all(|part| sums[part.len()]));
            spots.extend(areas.map(|area| Spot { kind, orientation, area }));
        }
        spots
    }
}
