//! The evaluation by weighted terms: the value of a board, and the reward for a move.

use asobiba_stacker::{Board, COLUMNS, Clear, Piece, Spin};

use crate::{
    Weights,
    node::Node,
    t_slots::{self, Heights, heights},
    weights::{ATTACK, Term},
};

const COMFORTABLE_HEIGHT: i32 = 10;
const CRITICAL_HEIGHT: i32 = 14;
const MAX_READY_ROWS: u32 = 4;
const MAX_COVER: i32 = 6;
/// The value of each difficult clear on the way to a surge.
const CHARGE: i32 = 600;
/// A combo player keeps this many columns free at the right wall.
const WIDE_WELL: usize = 3;
/// The value of each row beside that well, of which this many count.
const COMBO_ROW: i32 = 1500;
const MAX_COMBO_ROWS: u32 = 9;

/// Returns the value of the streak as a surge, under rules that have one.
#[inline]
fn charge(node: &Node) -> i32 {
    let Some(from) = node.set.table().surge_from else { return 0 };
    let on_the_way = i32::from(node.streak.difficult.min(from)) * CHARGE;
    on_the_way.max(node.held_surge())
}

impl Weights {
    /// Returns the reward for a move, after which the search has `pieces_left` more to play.
    #[inline]
    pub(crate) fn reward(&self, piece: Piece, clear: Clear, pieces_left: i32) -> i32 {
        let kind = match (clear.spin, clear.lines) {
            (_, 0) => None,
            (Spin::Mini, _) => Some(Term::Mini),
            (Spin::Full, 1) => Some(Term::SpinSingle),
            (Spin::Full, 2) => Some(Term::SpinDouble),
            (Spin::Full, _) => Some(Term::SpinTriple),
            (Spin::None, 1) => Some(Term::Single),
            (Spin::None, 2) => Some(Term::Double),
            (Spin::None, 3) => Some(Term::Triple),
            (Spin::None, _) => Some(Term::Quad),
        };
        let is_wasted = piece == Piece::T && (clear.spin != Spin::Full || clear.lines == 0);
        clear.attack as i32 * (ATTACK + pieces_left * self[Term::Haste])
            + kind.map_or(0, |kind| self[kind])
            + i32::from(is_wasted) * self[Term::WastedT]
    }

    /// Returns the value of a position. `upcoming_ts` is the number of Ts that will soon be
    /// available, not counting a held one.
    #[inline]
    pub(crate) fn evaluate(&self, node: &Node, upcoming_ts: u32, has_wide_well: bool) -> i32 {
        let mut board = node.board;
        let mut tops = heights(&board);
        let mut value = self.danger(&tops, node.garbage());
        value += i32::from(node.streak.difficult > 0) * self[Term::BackToBack];
        value += charge(node);
        value += i32::from(node.streak.clears.min(6)) * self[Term::Combo];
        value += match node.reserve {
            Some(Piece::T) => self[Term::HeldT],
            Some(Piece::I) => self[Term::HeldI],
            _ => 0,
        };
        // A T-slot that is ready is judged by the board that the spin will leave.
        let ts = upcoming_ts + u32::from(node.reserve == Some(Piece::T));
        for _ in 0..ts * u32::from(self[Term::SlotOfTwo] != 0) {
            let Some(slot) = t_slots::find(&board, &tops) else { break };
            let mut after = board;
            let lines = after.place(slot).count_ones() as usize;
            value += self
                [[Term::SlotOfNone, Term::SlotOfOne, Term::SlotOfTwo, Term::SlotOfThree][lines]];
            if lines < 2 {
                break;
            }
            board = after;
            tops = heights(&after);
        }
        let surface = if has_wide_well { Self::beside_wide_well } else { Self::surface };
        value + self.holes(&board, &tops) + surface(self, &board, &tops)
    }

    #[inline]
    fn danger(&self, tops: &Heights, garbage: i32) -> i32 {
        let highest =
            |columns: &[i32]| columns.iter().fold(0, |high, &top| high.max(top)) + garbage;
        let (anywhere, at_spawn) = (highest(tops), highest(&tops[3..7]));
        anywhere * self[Term::Height]
            + (anywhere - COMFORTABLE_HEIGHT).max(0).pow(2) * self[Term::High]
            + (at_spawn - CRITICAL_HEIGHT).max(0).pow(2) * self[Term::Critical]
    }

    #[inline]
    fn holes(&self, board: &Board, tops: &Heights) -> i32 {
        let (mut value, mut rows) = (0, 0_u64);
        let top = |x: usize| tops.get(x).copied().unwrap_or(i32::MAX);
        for (x, column) in board.columns().iter().enumerate() {
            let holes = !column & ((1 << tops[x]) - 1);
            value += tops[x] * self[Term::Cell];
            if holes == 0 {
                continue;
            }
            // A piece needs two open columns to slide in from.
            let left = top(x.wrapping_sub(1)).max(top(x.wrapping_sub(2)));
            let open_from = left.min(top(x + 1).max(top(x + 2))).min(tops[x]);
            let (all, open) = (holes.count_ones() as i32, (holes >> open_from).count_ones() as i32);
            let cover = tops[x] - (u64::BITS - holes.leading_zeros()) as i32;
            value += (all - open) * self[Term::Hole] + open * self[Term::Overhang]
                - all * self[Term::Cell]
                + cover.min(MAX_COVER) * self[Term::Cover];
            rows |= holes;
        }
        value + rows.count_ones() as i32 * self[Term::HoleRow]
    }

    fn beside_wide_well(&self, board: &Board, tops: &Heights) -> i32 {
        let (stack, well) = tops.split_at(COLUMNS - WIDE_WELL);
        let floor = well.iter().copied().min().unwrap_or(0);
        let full = board.columns()[..stack.len()].iter().fold(u64::MAX, |all, column| all & column);
        let ready = (full >> floor).trailing_ones().min(MAX_COMBO_ROWS) as i32;
        let steps = stack.windows(2).map(|two| (two[0] - two[1]).abs());
        let in_well: i32 = well.iter().map(|top| top - floor).sum();
        ready * COMBO_ROW
            + steps
                .map(|step| {
                    step * self[Term::Transition] / 2 + step * step * self[Term::SquaredStep]
                })
                .sum::<i32>()
            + in_well * self[Term::Overhang]
    }

    #[inline]
    fn surface(&self, board: &Board, tops: &Heights) -> i32 {
        use Term::{WellAtWall, WellFifth, WellFourth, WellSecond, WellThird};
        let columns = board.columns();
        let well = (0..COLUMNS).min_by_key(|&x| tops[x]).unwrap_or(0);
        let (mut steps, mut squares, mut beside_well) = (0, 0, u64::MAX);
        let mut before = tops[usize::from(well == 0)];
        for x in (0..COLUMNS).filter(|&x| x != well) {
            let step = tops[x] - std::mem::replace(&mut before, tops[x]);
            steps += step.abs();
            squares += step * step;
            beside_well &= columns[x];
        }
        let ready = (beside_well >> tops[well]).trailing_ones().min(MAX_READY_ROWS) as i32;
        let place = [WellAtWall, WellSecond, WellThird, WellFourth, WellFifth]
            [well.min(COLUMNS - 1 - well)];

        // This counts row transitions, apart from the two that an empty row has at the walls.
        let inner: u32 = columns.windows(2).map(|pair| (pair[0] ^ pair[1]).count_ones()).sum();
        let at_walls = columns[0].count_ones() + columns[COLUMNS - 1].count_ones();
        steps * self[Term::Step]
            + squares * self[Term::SquaredStep]
            + ready * self[Term::ReadyRow]
            + i32::from(ready > 0) * self[place]
            + (inner as i32 - at_walls as i32) * self[Term::Transition]
    }
}
