//! The review of an attempt: each move after which the board had no solution, and why.

use serde::Serialize;
use ts_rs::TS;

use crate::{Attempt, Cell, PlacedPiece, Placement, Puzzle, Search, Transform};

/// A move that made a solvable board unsolvable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DeadEnd {
    /// Which of the attempt's moves it was, from 1.
    pub number: usize,
    /// The milliseconds played before it.
    pub millis: u32,
    /// The piece that was put down.
    pub piece: usize,
    /// The player's pieces after it, with the most recent last.
    pub placed: Vec<PlacedPiece>,
    /// Why no solution was left.
    pub cause: DeadEndCause,
    /// The milliseconds until the board was solvable again, if it ever was.
    pub lost_millis: Option<u32>,
}

/// Why a board has no solution. The first of these that holds is given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum DeadEndCause {
    /// No choice of the remaining pieces has the area of a space that is closed off.
    Pocket {
        /// The cells of the smallest such space.
        cells: Vec<Cell>,
    },
    /// No remaining piece can cover some cells.
    Uncoverable {
        /// Those cells.
        cells: Vec<Cell>,
    },
    /// A remaining piece fits nowhere.
    NoRoom {
        /// That piece.
        piece: usize,
    },
    /// Every piece fits somewhere and every cell can be covered, but never all at once.
    Clash,
}

impl Attempt {
    /// Returns the attempt's dead ends, in order. A puzzle without a solution has none.
    pub fn dead_ends(&self) -> Vec<DeadEnd> {
        let puzzle = self.puzzle();
        let is_solvable = |placed: &[Placement]| {
            puzzle.with_fixed(placed).is_ok_and(|rest| {
                rest.loose_pieces().next().is_none() || Search::any_solution(&rest).is_some()
            })
        };
        let (mut now, mut found) = (Self::new(puzzle.clone()), Vec::<DeadEnd>::new());
        let (mut was_solvable, mut number) = (is_solvable(&[]), 0);
        for &(millis, action) in self.log() {
            let before = now.placed().to_vec();
            if now.act(millis, action).is_err() || now.placed() == before {
                continue;
            }
            number += 1;
            // Adding a piece cannot make a board solvable.
            let could_be = was_solvable || !now.placed().starts_with(&before);
            let can_be_solved = could_be && is_solvable(now.placed());
            match (was_solvable, can_be_solved, now.placed().last(), found.last_mut()) {
                (true, false, Some(&Placement { piece, .. }), _) => {
                    let cause = find_cause(puzzle, now.placed());
                    found.push(DeadEnd {
                        number,
                        millis,
                        piece,
                        placed: puzzle.placed_pieces(now.placed()),
                        cause,
                        lost_millis: None,
                    });
                }
                (false, true, _, Some(last)) => last.lost_millis = Some(millis - last.millis),
                _ => {}
            }
            was_solvable = can_be_solved;
        }
        found
    }
}

fn find_cause(puzzle: &Puzzle, placed: &[Placement]) -> DeadEndCause {
    let (board, owners) = (puzzle.board(), puzzle.owners(&[puzzle.fixed(), placed].concat()));
    let left = Vec::from_iter(
        puzzle.loose_pieces().filter(|&piece| placed.iter().all(|one| one.piece != piece)),
    );
    let empty = || (0..owners.len()).filter(|&cell| owners[cell].is_none());
    let cells_of =
        |indices: Vec<usize>| indices.into_iter().map(|cell| board.cells()[cell]).collect();

    let mut is_sum = vec![false; owners.len() + 1];
    is_sum[0] = true;
    for area in left.iter().map(|&piece| puzzle.pieces()[piece].area()) {
        (area..is_sum.len()).rev().for_each(|sum| is_sum[sum] |= is_sum[sum - area]);
    }
    let space_around = |cell| {
        let (mut space, mut at) = (vec![cell], 0);
        while let Some(&cell) = space.get(at) {
            let new = Vec::from_iter(
                board
                    .neighbours(cell)
                    .filter(|next| owners[*next].is_none() && !space.contains(next)),
            );
            space.extend(new);
            at += 1;
        }
        space
    };
    if let Some(pocket) =
        empty().map(space_around).filter(|space| !is_sum[space.len()]).min_by_key(Vec::len)
    {
        return DeadEndCause::Pocket { cells: cells_of(pocket) };
    }

    let fitting = Vec::from_iter(left.iter().flat_map(|&piece| {
        let at_cell = move |&at: &Cell| {
            Transform::all(puzzle.flips()).map(move |transform| Placement { piece, transform, at })
        };
        board.cells().iter().flat_map(at_cell).filter(|&one| puzzle.check(one, placed).is_ok())
    }));
    let covered = puzzle.owners(&fitting);
    let bare = Vec::from_iter(empty().filter(|&cell| covered[cell].is_none()));
    if !bare.is_empty() {
        return DeadEndCause::Uncoverable { cells: cells_of(bare) };
    }
    let homeless = left.into_iter().find(|&piece| fitting.iter().all(|one| one.piece != piece));
    homeless.map_or(DeadEndCause::Clash, |piece| DeadEndCause::NoRoom { piece })
}
