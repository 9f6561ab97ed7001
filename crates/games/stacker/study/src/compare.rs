//! Comparing a move with a better one, to find the reason for the advice.

use asobiba_stacker::{Board, COLUMNS, Clear, Move, Piece, Spin};
use asobiba_stacker_engine::{Position, t_slot};

use crate::Reason;

/// What a line does. The last two fields cover the whole line, and the others its first move.
struct LineEffect {
    piece: Piece,
    clear: Clear,
    board: Board,
    has_slot: bool,
    holes: u32,
    attack: u32,
    is_perfect: bool,
}

fn heights(board: &Board) -> [u32; COLUMNS] {
    board.columns().map(|column| u64::BITS - column.leading_zeros())
}

fn holes(board: &Board) -> u32 {
    heights(board).iter().zip(board.columns()).map(|(top, column)| top - column.count_ones()).sum()
}

/// Tells whether the board has a T-slot that would clear at least a line.
fn has_slot(board: &Board) -> bool {
    t_slot(board).is_some_and(|slot| { *board }.place(slot) != 0)
}

/// Tells whether the lowest column is open to three or more rows that lack only its cell.
fn has_well(board: &Board) -> bool {
    let (tops, columns) = (heights(board), board.columns());
    (0..COLUMNS).any(|well| {
        let beside = (0..COLUMNS).filter(|&x| x != well).fold(u64::MAX, |all, x| all & columns[x]);
        (beside >> tops[well]).trailing_ones() >= 3
    })
}

impl LineEffect {
    fn new(position: &Position, line: &[(Move, Clear)]) -> Self {
        let ((Move { pose, .. }, clear), mut board) = (line[0], position.board);
        board.place(pose);
        Self {
            piece: pose.piece,
            clear,
            board,
            has_slot: has_slot(&board),
            holes: holes(&board),
            attack: line.iter().map(|(_, clear)| clear.attack).sum(),
            is_perfect: line.iter().any(|(_, clear)| clear.perfect),
        }
    }

    fn spins(&self) -> bool {
        self.clear.spin == Spin::Full && self.clear.lines > 0
    }
}

/// Returns the most serious reason that applies.
pub(crate) fn find_reason(
    position: &Position,
    played: &[(Move, Clear)],
    better: &[(Move, Clear)],
    is_race: bool,
) -> Reason {
    let (own, other) = (LineEffect::new(position, played), LineEffect::new(position, better));
    let before = &position.board;
    let due = position.incoming.iter().filter(|garbage| garbage.delay == 0);
    let cancellable =
        due.fold(0_u32, |sum, garbage| sum.saturating_add(garbage.lines)).min(other.clear.attack);
    let new_holes = own.holes.saturating_sub(holes(before));
    let is_easy = |clear: Clear| (1..4).contains(&clear.lines) && clear.spin == Spin::None;
    let attacks = |holds: bool| holds && !is_race;

    let reasons = [
        attacks(
            has_slot(before)
                && !own.has_slot
                && !own.spins()
                && own.clear.lines == 0
                && (other.has_slot || other.spins()),
        )
        .then_some(Reason::CoversSlot),
        (new_holes > 0 && own.holes > other.holes && !own.has_slot)
            .then_some(Reason::MakesHoles { holes: new_holes }),
        attacks(other.spins() && other.clear.attack > own.clear.attack)
            .then_some(Reason::MissesSpin { lines: other.clear.lines }),
        attacks(other.is_perfect && !own.is_perfect).then_some(Reason::MissesPerfectClear),
        (other.clear.lines == 4 && own.clear.lines < 4).then_some(Reason::MissesQuad),
        (cancellable > 0 && own.clear.lines == 0)
            .then_some(Reason::TakesGarbage { lines: cancellable }),
        (has_well(before) && !has_well(&own.board) && own.clear.lines == 0)
            .then_some(Reason::BlocksWell),
        attacks(position.streak.difficult > 0 && is_easy(own.clear) && !is_easy(other.clear))
            .then_some(Reason::BreaksBackToBack),
        attacks(other.has_slot && !own.has_slot).then_some(Reason::MissesSlot),
        attacks(own.piece == Piece::T && other.piece != Piece::T && !own.spins())
            .then_some(Reason::WastesT),
        (other.clear.lines > 0 && own.clear.lines == 0)
            .then_some(Reason::MissesLines { lines: other.clear.lines }),
        attacks(other.attack > own.attack + 1)
            .then(|| Reason::SendsLess { lines: other.attack - own.attack }),
        (own.board.height() > other.board.height() + 1)
            .then(|| Reason::StacksHigher { rows: own.board.height() - other.board.height() }),
    ];
    reasons.into_iter().flatten().next().unwrap_or(Reason::Roughens)
}
