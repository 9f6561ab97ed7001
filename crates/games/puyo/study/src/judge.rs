//! Judging a Puyo move.

use asobiba_puyo::{Placement, Pose, Space};
use asobiba_puyo_engine::{
    Level, MoveContext, MoveEvaluation, Position, SearchOptions, evaluate_move, is_at_wall, think,
};
use asobiba_review::{Advice, Error, Grade, MAX_LOSS, Step, Verdict};
use serde::{Deserialize, Serialize};

use crate::{
    Reason,
    compare::{find_reason, tower},
    play_pair,
};

/// In versus, this is the loss for one unit of log-odds, which is a quarter of the game at even odds.
const VERSUS_WEIGHT: i64 = 750;
/// In solo play, a loss is this times the share of the field's points that the move throws away.
const SOLO_WEIGHT: i64 = 2500;
/// A solo loss is a share of at least this many points, since a share of fewer says little.
const MIN_POINTS: i64 = 40_000;
/// In solo play, a field that is worth this many points has the best outlook.
const FULL_OUTLOOK: i64 = 160_000;
/// A column may stand this far above those beside it. The engine has hardly seen higher towers, so
/// it misjudges them.
const USUAL_TOWER: u8 = 3;
/// The loss for each further row of a tower that is not at a wall.
const TOWER_LOSS: i64 = 50;
/// The CPU level that continues a better line. Its search is quick, and it makes no deliberate errors.
const CONTINUING_LEVEL: u8 = 9;

/// One placement, with all that its player could see. Its JSON is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    /// The position as the pair appeared.
    pub position: Position,
    /// The position as the pair locked, if an attack began while it fell. The move then gets the
    /// kinder of the two verdicts.
    pub later: Option<Position>,
    #[serde(rename = "circumstances")]
    pub context: MoveContext,
    pub played: Placement,
}

/// Converts a versus value to log-odds in thousandths, flattened toward both ends.
fn log_odds(value: i32) -> i64 {
    let share = 10_000 * i64::from(value) / i64::from(MoveEvaluation::WIN);
    2_000 * share / (100_000_000 - share * share * 49 / 50).isqrt()
}

impl Decision {
    pub(crate) fn judge(&self) -> Result<Verdict<Reason>, Error> {
        let verdict = self.judge_in(&self.position)?;
        let later = self.later.as_ref().filter(|_| verdict.grade.is_marked());
        let later = later.map(|later| self.judge_in(later)).transpose()?;
        Ok(later.filter(|later| !later.grade.is_marked()).unwrap_or(verdict))
    }

    fn judge_in(&self, position: &Position) -> Result<Verdict<Reason>, Error> {
        let checked = position.clone().checked().ok().filter(|_| self.played.is_inside());
        let position = &checked.ok_or(Error::InvalidPosition)?;
        let MoveEvaluation { best, best_value, value } =
            evaluate_move(position, Some(self.played), self.context);
        let after = |placement| {
            let mut field = position.field;
            (
                play_pair(&mut field, position.pairs[0], placement, position.rules),
                field.is_topped_out(),
            )
        };
        let (played, tops_out) = after(self.played);
        let routes =
            Space::new(&position.field, position.row_14, position.rules).routes(Pose::SPAWN);
        let way_out = routes.iter().map(|route| route.placement).find(|&other| !after(other).1);

        let (loss, outlook) = if position.opponent.is_some() {
            let loss = (log_odds(best_value) - log_odds(value)) * VERSUS_WEIGHT / 1000;
            (loss, 500 + 500 * i64::from(value) / i64::from(MoveEvaluation::WIN))
        } else {
            let (best_value, value) = (i64::from(best_value), i64::from(value));
            let loss = (best_value - value) * SOLO_WEIGHT / best_value.max(MIN_POINTS);
            (loss, 1000 * value / FULL_OUTLOOK)
        };
        let tower_of = |placement: Placement| {
            let mut field = position.field;
            field.place(position.pairs[0], placement);
            field.simulate(position.rules);
            if is_at_wall(placement) { 0 } else { tower(&field, placement) }
        };
        let needless_rows = tower_of(self.played).saturating_sub(tower_of(best).max(USUAL_TOWER));
        let loss = loss + TOWER_LOSS * i64::from(needless_rows);
        // With no end in sight, firing a real chain only costs the time to build the next.
        let is_endless = position.opponent.is_none() && self.context.pairs_left.is_none();
        let max_loss =
            if is_endless && played.clears >= 4 { Grade::Inaccuracy.max_loss() } else { MAX_LOSS };
        let is_lost = position.opponent.is_some() && best_value == -MoveEvaluation::WIN;
        let (loss, best) = match way_out {
            Some(other) if tops_out => (Some(MAX_LOSS), if after(best).1 { other } else { best }),
            _ => (way_out.filter(|_| !is_lost).map(|_| (loss as u32).min(max_loss)), best),
        };
        Ok(Verdict::new(loss, outlook, played, || {
            let line = self.line(position, best);
            let is_doomed = position.opponent.is_some() && value == -MoveEvaluation::WIN;
            Advice { reason: find_reason(position, self.played, best, &line, is_doomed), line }
        }))
    }

    /// Continues a move through the pairs in sight. The line ends early if garbage falls, since no
    /// one knows where it lands.
    fn line(&self, position: &Position, first: Placement) -> Vec<Step> {
        let level = Level::try_from(CONTINUING_LEVEL).expect("there are ten");
        let (mut position, mut placement, mut line) = (position.clone(), first, Vec::new());
        loop {
            let (pair, mut field) = (position.pairs.remove(0), position.field);
            line.push(play_pair(&mut position.field, pair, placement, position.rules));
            field.place(pair, placement);
            let attack = position.attack(field.simulate(position.rules).score, position.all_clear);
            position.garbage = position.garbage.saturating_sub(attack);
            position.garbage_frames =
                position.garbage_frames.saturating_sub(self.context.frames_per_pair);
            let falls = position.garbage > 0
                && (position.garbage_frames == 0 || position.settled_garbage > attack);
            if position.pairs.is_empty() || falls || field.is_topped_out() || attack >= 30 {
                return line;
            }
            position.settled_garbage = 0;
            placement = think(&position, level, &SearchOptions::default()).moves[0];
        }
    }
}
