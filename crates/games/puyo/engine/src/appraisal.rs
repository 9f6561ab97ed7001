//! What a move is worth beside the best one, for a review. The searches have a fixed size.

use asobiba_core::Frame;
use asobiba_puyo::{Field, Placement};
use serde::{Deserialize, Serialize};

use crate::{
    Level, Position, SearchOptions,
    duel::{CERTAIN, Duel, Foresight},
    evaluate::{Evaluator, Judge},
    latent,
    moves::{first_moves, survives},
    search::{Budget, Search},
};

/// The search that picks the candidates, and the one that each then gets to itself.
const DUEL: (Foresight, usize) = (Foresight { width: 120, tried: 60 }, 20);
const SOLO: (Budget, Budget) =
    (Budget { width: 60, imagined: 5 }, Budget { width: 30, imagined: 5 });
const CANDIDATES: usize = 2;
/// Its hands are those of a quick person. Slower ones are beyond what the odds have learnt.
const SLOWEST: u8 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct MoveContext {
    /// The player's pace so far.
    #[serde(rename = "framesAPair")]
    pub frames_per_pair: Frame,
    /// Where the round ends after so many, the one in hand included.
    pub pairs_left: Option<u32>,
}

/// Against an opponent a worth is the prospects, from `-WIN` to `WIN`. Alone, it is points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveEvaluation {
    /// The move that was played, if none is better.
    pub best: Placement,
    pub best_value: i32,
    pub value: i32,
}

impl MoveEvaluation {
    pub const WIN: i32 = CERTAIN;
}

/// With no move `played`, it only finds the best.
///
/// # Panics
/// On a position that [`Position::checked`] refuses.
pub fn evaluate_move(
    position: &Position,
    played: Option<Placement>,
    MoveContext { frames_per_pair, pairs_left }: MoveContext,
) -> MoveEvaluation {
    let effort = SearchOptions::default();
    let Some(opponent) = &position.opponent else {
        let judge = Judge::Network(effort.network);
        let evaluator = &Evaluator { set: position.rules, palette: position.palette(), judge };
        let horizon = pairs_left.map_or(usize::MAX, |left| left.max(1) as usize);
        let [all, one] =
            [SOLO.0, SOLO.1].map(|budget| Search { evaluator, effort: &effort, budget, horizon });
        let (field, pairs) = (position.field, &position.pairs);
        let mut thought = all.run(field, pairs, &first_moves(position));
        thought.prefer(|first| survives(position, first));
        return compare(position, &thought.moves, played, |first| one.worth(field, pairs, first));
    };
    let styles = Level::all().filter(|level| level.number() >= SLOWEST).map(Level::style);
    let style = styles.min_by_key(|style| style.frames_per_pair().abs_diff(frames_per_pair));
    let duel = Duel::new(position, opponent, style.unwrap_or(Level::TOP.style()), &effort);
    compare(position, &duel.think(DUEL.0).moves, played, |first| duel.worth(first, DUEL.1))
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
    let played = played.unwrap_or(ranked[0]);
    let (own, others) = (value(played), ranked.iter().take(CANDIDATES));
    let mut appraisal = MoveEvaluation { best: played, best_value: own, value: own };
    for &other in others.filter(|&&other| placed(other) != placed(played)) {
        let best_value = value(other);
        if best_value > appraisal.best_value {
            appraisal = MoveEvaluation { best: other, best_value, ..appraisal };
        }
    }
    appraisal
}

/// The links of the longest chain that up to three more puyos of one colour would set off there.
pub fn longest_chain(field: &Field, position: &Position) -> u8 {
    let mut longest = 0;
    latent::for_each::<3>(field, &field.heights(), position.rules, &position.palette(), |found| {
        longest = longest.max(found.chain.links);
    });
    longest
}
