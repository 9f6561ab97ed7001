//! Judging a stacker move.

use asobiba_review::{Advice, Error, Grade, MAX_LOSS, Step, Verdict};
use asobiba_stacker::{Clear, Lock, Matrix, Move, VISIBLE_ROWS};
use asobiba_stacker_engine::{Evaluator, IncomingGarbage, Position, SearchOptions, analyse, think};
use serde::{Deserialize, Serialize};

use crate::{HOLD, Reason, compare::find_reason, play_piece};

/// The beam width of the search that picks the candidate moves.
const SEARCH_WIDTH: usize = 240;
/// The beam width of the search that each candidate then gets to itself.
const CANDIDATE_WIDTH: usize = 80;
const CANDIDATES: usize = 2;
/// Two good moves' values differ by about this much, by what the beam happens to keep.
const NOISE: i32 = 200;
/// The loss for giving up the value of one line of attack.
const WEIGHT: i32 = 50;
/// The value at which the outlook is even, by the network. In a race it is 0.
const EVEN: i64 = 15_000;
/// The lead in value at which the outlook is three quarters.
const LEAD: i64 = 10_000;
const LINE_LENGTH: usize = 5;

/// One move, with all that its player could see. Its JSON is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Decision {
    /// The position's board, with its colours.
    pub board: Matrix,
    pub position: Position,
    /// The incoming garbage, if more came while the piece fell. The move then gets the kinder of
    /// the two verdicts.
    pub later: Option<Vec<IncomingGarbage>>,
    /// Whether the round is a race, in which attack is worth nothing.
    pub is_race: bool,
    pub played: Move,
}

pub(crate) fn search_options(is_race: bool) -> SearchOptions<'static> {
    let options = SearchOptions::with_width(SEARCH_WIDTH);
    if is_race { SearchOptions { evaluator: Evaluator::Race, ..options } } else { options }
}

/// Returns what a move clears, and the position after it if a piece is left in sight.
fn after(position: &Position, step: Move) -> (Clear, Option<Position>) {
    let Position { mut board, mut hold, mut streak, mut next, mut incoming, piece, .. } =
        position.clone();
    let full = board.place(step.pose);
    let dug = (0..position.garbage_rows)
        .filter(|&row| full.checked_shr(row.into()).is_some_and(|rows| rows & 1 == 1))
        .count() as u8;
    let lock = Lock {
        lines: full.count_ones() as u8,
        spin: step.spin,
        garbage: dug > 0,
        perfect: board.is_empty(),
    };
    let clear = streak.lock(position.set, lock);
    if step.pose.piece != piece && hold.replace(piece).is_none() && !next.is_empty() {
        next.remove(0);
    }
    let mut attack = clear.attack;
    for IncomingGarbage { lines, delay } in &mut incoming {
        let cancelled = attack.min(*lines);
        *lines -= cancelled;
        attack -= cancelled;
        *delay = delay.saturating_sub(1);
    }
    let piece = (!next.is_empty()).then(|| next.remove(0));
    let then = |piece| Position {
        board,
        piece,
        hold,
        can_hold: true,
        next,
        streak,
        incoming,
        garbage_rows: position.garbage_rows - dug,
        ..*position
    };
    (clear, piece.map(then))
}

/// Returns the first move and the engine's continuation.
fn line(position: &Position, first: Move, options: &SearchOptions) -> Vec<(Move, Clear)> {
    let (mut line, mut now) = (Vec::new(), Some((position.clone(), first)));
    while let Some((position, step)) = now.filter(|_| line.len() < LINE_LENGTH) {
        let (clear, then) = after(&position, step);
        line.push((step, clear));
        now = then
            .and_then(|then| think(&then, options).moves.first().map(|&step| (then.clone(), step)));
    }
    line
}

impl Decision {
    pub(crate) fn judge(&self) -> Result<Verdict<Reason>, Error> {
        if *self.board.board() != self.position.board || !self.position.board.fits(self.played.pose)
        {
            return Err(Error::InvalidPosition);
        }
        let verdict = self.judge_in(&self.position);
        let incoming = self.later.clone().filter(|_| verdict.grade.is_marked());
        let later =
            incoming.map(|incoming| self.judge_in(&Position { incoming, ..self.position.clone() }));
        Ok(later.filter(|later| !later.grade.is_marked()).unwrap_or(verdict))
    }

    fn judge_in(&self, position: &Position) -> Verdict<Reason> {
        let wide = search_options(self.is_race);
        let narrow = SearchOptions { width: CANDIDATE_WIDTH, ..wide };
        let value = analyse(position, self.played, &narrow);
        let is_other = |other: &Move| {
            other.pose.cells() != self.played.pose.cells() || other.spin > self.played.spin
        };
        let others = think(position, &wide).moves.into_iter().take(CANDIDATES).filter(is_other);
        let analysed = others.map(|other| (analyse(position, other, &narrow), other));
        let (best_value, best) = analysed
            .fold((value, self.played), |best, other| if other.0 > best.0 { other } else { best });

        let loss = best_value.map(|best| {
            value.map_or(MAX_LOSS, |value| ((best - value - NOISE).max(0) * WEIGHT / 1000) as u32)
        });
        let lead = value.map(|value| i64::from(value) - if self.is_race { 0 } else { EVEN });
        let outlook = lead.map_or(0, |lead| 500 + 500 * lead / (lead.abs() + LEAD));
        let mut verdict = Verdict::new(loss, outlook, self.steps([self.played]).remove(0), || {
            let [own, better] = [self.played, best].map(|first| line(position, first, &narrow));
            let reason = match value {
                Some(_) => find_reason(position, &own, &better, self.is_race),
                None if self.played.pose.y >= VISIBLE_ROWS as i8 - 2 => Reason::TopsOut,
                None => Reason::Doomed,
            };
            Advice { reason, line: self.steps(better.into_iter().map(|(step, _)| step)) }
        });
        // Few people see a perfect clear five pieces away.
        if verdict.advice.as_ref().is_some_and(|advice| advice.reason == Reason::MissesPerfectClear)
        {
            verdict.loss = verdict.loss.min(Grade::Inaccuracy.max_loss());
            verdict.grade = Grade::from_loss(verdict.loss);
        }
        verdict
    }

    fn steps(&self, moves: impl IntoIterator<Item = Move>) -> Vec<Step> {
        let (mut board, mut now) = (self.board.clone(), Some(self.position.clone()));
        let show = |step: Move| {
            let mut shown = play_piece(&mut board, step);
            if now.as_ref().is_some_and(|now| now.piece != step.pose.piece) {
                shown.name += HOLD;
            }
            now = now.take().and_then(|now| after(&now, step).1);
            shown
        };
        moves.into_iter().map(show).collect()
    }
}
