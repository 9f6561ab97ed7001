//! A puzzle as an exact-cover problem: the cells to cover, and every placement that could be part
//! of a solution.

use super::bits::Bits;
use crate::{
    Placement, Puzzle, Shape, Transform,
    shape::{minus, plus},
};

/// A set of cells, by their index in the board.
pub(super) type CellSet = Bits<4>;

/// The pieces of one shape, which a solution does not tell apart.
pub(super) struct PieceKind {
    /// Indices into the puzzle's pieces.
    pub(super) pieces: Vec<usize>,
    pub(super) orientations: Vec<Shape>,
}

/// A placement of one kind of piece that could be part of a solution.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Candidate {
    pub(super) kind: usize,
    pub(super) orientation: usize,
    pub(super) area: CellSet,
}

pub(super) struct ExactCover {
    pub(super) puzzle: Puzzle,
    /// The cells that no fixed piece covers.
    pub(super) open_cells: CellSet,
    pub(super) kinds: Vec<PieceKind>,
    pub(super) candidates: Vec<Candidate>,
    /// The open neighbours of each cell.
    pub(super) neighbours: Vec<CellSet>,
    /// Each symmetry, with the permutation of the cells that it makes.
    pub(super) symmetries: Vec<(Transform, Vec<usize>)>,
}

pub(super) fn permuted(area: CellSet, order: &[usize]) -> CellSet {
    area.iter().map(|cell| order[cell]).collect()
}

impl ExactCover {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let board = puzzle.board();
        let mut kinds: Vec<PieceKind> = Vec::new();
        for piece in puzzle.loose_pieces() {
            let orientations = puzzle.pieces()[piece].orientations(puzzle.flips());
            match kinds.iter_mut().find(|kind| kind.orientations == orientations) {
                Some(kind) => kind.pieces.push(piece),
                None => kinds.push(PieceKind { pieces: vec![piece], orientations }),
            }
        }
        let owners = puzzle.owners(puzzle.fixed());
        let open_cells: CellSet =
            (0..board.area()).filter(|&cell| owners[cell].is_none()).collect();
        let mut cover = Self {
            puzzle: puzzle.clone(),
            open_cells,
            kinds,
            candidates: Vec::new(),
            neighbours: (0..board.area())
                .map(|cell| CellSet::from_iter(board.neighbours(cell)) & open_cells)
                .collect(),
            symmetries: puzzle
                .symmetries()
                .map(|transform| (transform, board.order(transform)))
                .collect(),
        };
        if puzzle.check_area().is_ok() {
            cover.candidates =
                (0..cover.kinds.len()).flat_map(|kind| cover.candidates_of(kind)).collect();
        }
        if cover
            .candidates
            .iter()
            .fold(open_cells, |uncovered, candidate| uncovered - candidate.area)
            != CellSet::EMPTY
        {
            cover.candidates.clear();
        }
        cover
    }

    pub(super) fn placement(&self, piece: usize, area: CellSet) -> Placement {
        let cells: Vec<_> = area.iter().map(|cell| self.puzzle.board().cells()[cell]).collect();
        self.puzzle.placement_on(piece, &cells).expect("a candidate has its piece's shape")
    }

    /// Splits a set of cells into its connected regions.
    pub(super) fn parts(&self, mut rest: CellSet) -> impl Iterator<Item = CellSet> {
        std::iter::from_fn(move || {
            let (before, mut edge) = (rest, CellSet::one(rest.iter().next()?));
            while !edge.is_empty() {
                rest = rest - edge;
                edge = edge.iter().fold(CellSet::EMPTY, |all, cell| all | self.neighbours[cell])
                    & rest;
            }
            Some(before - rest)
        })
    }

    /// Lists a kind's placements, except those that cut off a region whose size the other pieces
    /// cannot add up to.
    fn candidates_of(&self, kind: usize) -> Vec<Candidate> {
        let (board, pieces) = (self.puzzle.board(), self.puzzle.pieces());
        let mut sums = vec![false; board.area() + 1];
        sums[0] = true;
        for other in self.puzzle.loose_pieces().filter(|&other| other != self.kinds[kind].pieces[0])
        {
            let area = pieces[other].area();
            (area..sums.len()).rev().for_each(|sum| sums[sum] |= sums[sum - area]);
        }
        let mut candidates = Vec::new();
        for (orientation, shape) in self.kinds[kind].orientations.iter().enumerate() {
            let areas = self.open_cells.iter().filter_map(|start| {
                let step = minus(board.cells()[start], shape.cells()[0]);
                let free =
                    |&cell| board.index_of(plus(cell, step)).filter(|&at| self.open_cells.has(at));
                shape.cells().iter().map(free).collect::<Option<CellSet>>()
            });
            let areas = areas
                .filter(|&area| self.parts(self.open_cells - area).all(|part| sums[part.len()]));
            candidates.extend(areas.map(|area| Candidate { kind, orientation, area }));
        }
        candidates
    }
}
