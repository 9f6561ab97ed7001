//! Compares a move with the best one, for a review. These searches have a fixed size.

use asobiba_core::Frame;
use asobiba_puyo::{Chain, Colour, Field, Placement};
use serde::{Deserialize, Serialize};

use crate::{
    Level, Position, SearchOptions,
    duel::{Duel, DuelBudget, WIN},
    evaluator::{Evaluator, EvaluatorKind},
    moves::{first_moves, survives},
    potential,
    search::{Budget, Search},
};

/// The budget for picking the candidates, and the budget that each candidate then gets.
const DUEL: (DuelBudget, DuelBudget) =
    (DuelBudget::new(80, 24, (8, 4)), DuelBudget::new(22, 14, (8, 4)));
const SOLO: (Budget, Budget) =
    (Budget { width: 36, extra_depth: 7 }, Budget { width: 24, extra_depth: 5 });
const CANDIDATES: usize = 2;
/// The lowest level whose speed is assumed. The odds network has not learnt from slower play.
const SLOWEST_LEVEL: u8 = 8;

/// What [`evaluate_move`] needs to know beyond the position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct MoveContext {
    /// The player's mean time for a pair so far.
    #[serde(rename = "framesAPair")]
    pub frames_per_pair: Frame,
    /// The pairs left in a round that has a limit, the current one included.
    pub pairs_left: Option<u32>,
}

/// The value of a move and of the best move. Against an opponent a value is the expected result,
/// from `-WIN` to `WIN`. In solo play it is points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveEvaluation {
    /// The best move. This is the played one if none is better.
    pub best: Placement,
    /// The value of the best move.
    pub best_value: i32,
    /// The value of the played move.
    pub value: i32,
}

impl MoveEvaluation {
    /// The value of a certain win.
    pub const WIN: i32 = WIN;
}

/// Compares the `played` move with the best one. Without a played move, it only finds the best.
///
/// # Panics
/// Panics on a position that [`Position::checked`] rejects.
pub fn evaluate_move(
    position: &Position,
    played: Option<Placement>,
    MoveContext { frames_per_pair, pairs_left }: MoveContext,
) -> MoveEvaluation {
    let options = SearchOptions::default();
    let Some(opponent) = &position.opponent else {
        let kind = EvaluatorKind::Network(options.network);
        let evaluator = &Evaluator { set: position.rules, palette: position.palette(), kind };
        let horizon = pairs_left.map_or(usize::MAX, |left| left.max(1) as usize);
        let [all, one] =
            [SOLO.0, SOLO.1].map(|budget| Search { evaluator, options: &options, budget, horizon });
        let (field, pairs) = (position.field, &position.pairs);
        let mut result = all.run(field, pairs, &first_moves(position));
        result.prefer(|first| survives(position, first));
        return compare(position, &result.moves, played, |first| one.value(field, pairs, first));
    };
    let candidates =
        Level::all().filter(|level| level.number() >= SLOWEST_LEVEL).map(Level::settings);
    let settings =
        candidates.min_by_key(|settings| settings.frames_per_pair().abs_diff(frames_per_pair));
    let duel = Duel::new(position, opponent, settings.unwrap_or(Level::TOP.settings()), &options);
    compare(position, &duel.think(DUEL.0).moves, played, |first| duel.value(first, DUEL.1))
}

fn compare(
    position: &Position,
    ranked: &[Placement],
    played: Option<Placement>,
    value: impl Fn(Placement) -> i32,
) -> MoveEvaluation {
    let placed = |placement| {
        let mut field = position.field;
        field.place(position.pairs[0], placement);
        field
    };
    // A move that the ranking puts below the played one could only look better by chance.
    let is_other =
        |&&other: &&Placement| played.is_none_or(|played| placed(other) != placed(played));
    let others = ranked.iter().take(CANDIDATES).take_while(is_other);
    let played = played.unwrap_or(ranked[0]);
    let own = value(played);
    let mut evaluation = MoveEvaluation { best: played, best_value: own, value: own };
    for &other in others.filter(|&&other| other != played) {
        let best_value = value(other);
        if best_value > evaluation.best_value {
            evaluation = MoveEvaluation { best: other, best_value, ..evaluation };
        }
    }
    evaluation
}

/// The puyos that fire a chain when they are dropped in one column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trigger {
    /// The chain that they fire.
    pub chain: Chain,
    /// Their colour.
    pub colour: Colour,
    /// Their column.
    pub column: u8,
    /// How many it takes, from one to three.
    pub needed: u8,
}

/// Returns the trigger of the longest chain that up to three more puyos of one colour would fire on
/// `field`, under the rules and colours of `position`.
pub fn best_trigger(field: &Field, position: &Position) -> Option<Trigger> {
    let (heights, palette) = (field.heights(), position.palette());
    let rank = |one: Trigger| (one.chain.links, u8::MAX - one.needed, one.chain.score);
    let mut best = None;
    potential::for_each_chain::<3>(field, &heights, position.rules, &palette, |found| {
        let trigger = Trigger {
            chain: found.chain,
            colour: found.colour,
            column: found.column,
            needed: found.needed,
        };
        if best.is_none_or(|best| rank(trigger) > rank(best)) {
            best = Some(trigger);
        }
    });
    best
}

/// Returns the links of the [`best_trigger`]'s chain, or 0 if there is none.
pub fn longest_chain(field: &Field, position: &Position) -> u8 {
    best_trigger(field, position).map_or(0, |trigger| trigger.chain.links)
}
