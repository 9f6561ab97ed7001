//! What the opponent can fire and when, and what garbage would do to their field.

use std::array;

use asobiba_core::Frame;
use asobiba_puyo::{COLUMNS, Colour, ColumnOrder, MAX_GARBAGE_DROP};

use super::{
    summary::FieldSummary,
    variation::{MAX_FRAMES, MAX_GARBAGE},
};
use crate::{
    Opponent, Position, features::SHORT_CHAIN_LINKS, firing, moves::for_later_moves,
    network::Network, position::MAX_PAIRS,
};

pub(super) const MAX_ROWS: usize = MAX_GARBAGE_DROP as usize / COLUMNS as usize;
/// The points of a strong player's main chain, and how many each garbage puyo takes off.
const STRONG_CHAIN: i32 = 100_000;
const GARBAGE_COST: i32 = 2_500;
/// A field with this many puyos may hide such a chain. Its value is then raised by this percentage
/// of the difference.
const HIDING_PUYOS: u32 = 36;
const HIDDEN_PERCENT: i32 = 60;

pub(super) struct OpponentAnalysis {
    /// Their field once their running chain has ended, under 0, 1, 2 and more rows of garbage.
    pub(super) under_rows: [FieldSummary; MAX_ROWS + 1],
    /// When that chain ends.
    pub(super) free_at: Frame,
    /// The garbage in their tray at that time.
    pub(super) garbage: u32,
    /// By the number of pairs used: the points of their best chain, and of their best short chain.
    pub(super) replies: [[u32; 2]; MAX_PAIRS + 1],
}

impl OpponentAnalysis {
    pub(super) fn of(
        opponent: &Opponent,
        position: &Position,
        palette: &[Colour],
        network: &Network,
    ) -> Self {
        let (mut field, set) = (opponent.field, position.rules);
        let has_popped = field.simulate(set).links > 0;
        let all_clear = if has_popped { set.earns_all_clear(&field) } else { opponent.all_clear };
        let mut first_moves = Vec::new();
        if let Some(&pair) = opponent.pairs.first() {
            for_later_moves(&field, pair, |placement| first_moves.push(placement));
        }
        let mut replies = [[0; 2]; MAX_PAIRS + 1];
        for plan in firing::find_plans(field, &opponent.pairs, &first_moves, set) {
            let short = if plan.chain.links <= SHORT_CHAIN_LINKS { plan.chain.score } else { 0 };
            for [best, best_short] in &mut replies[plan.pairs.into()..] {
                *best = plan.chain.score.max(*best);
                *best_short = short.max(*best_short);
            }
        }
        let under_rows = array::from_fn(|_| {
            let summary = FieldSummary::of(&field, all_clear, set, palette, network);
            let value = if field.is_topped_out() { 0 } else { summary.value };
            field.drop_garbage(set, COLUMNS.into(), ColumnOrder::FROM_THE_LEFT);
            FieldSummary { value, ..summary }
        });
        Self {
            under_rows,
            free_at: opponent.chain_frames.min(MAX_FRAMES),
            garbage: opponent.garbage.min(MAX_GARBAGE),
            replies,
        }
    }

    /// Raises their field's value toward a strong player's chain. The network knows only its own way
    /// of building, and finds little in a chain whose links are yet to be joined.
    pub(super) fn assume_hidden_chain(&mut self) {
        for FieldSummary { value, cells, garbage, .. } in &mut self.under_rows {
            let shortfall = STRONG_CHAIN - GARBAGE_COST * *garbage as i32 - *value;
            if *value > 0 && shortfall > 0 {
                let puyos = (*cells - *garbage).min(HIDING_PUYOS) as i32;
                *value += shortfall * HIDDEN_PERCENT / 100 * puyos / HIDING_PUYOS as i32;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use asobiba_puyo::{Field, RuleSet};

    use super::*;
    use crate::network::TRAINED;

    #[test]
    fn a_chain_that_empties_their_field_earns_a_bonus_only_under_tsu_rules() {
        let opponent = Opponent { field: "RRRR..".parse().unwrap(), ..Opponent::default() };
        for (rules, has_bonus) in [(RuleSet::Tsu, true), (RuleSet::Classic, false)] {
            let position = Position { rules, ..Position::solo(Field::default(), Vec::new()) };
            let analysis =
                OpponentAnalysis::of(&opponent, &position, &position.palette(), &TRAINED);
            assert_eq!(analysis.under_rows[0].all_clear, has_bonus);
        }
    }

    #[test]
    fn a_hidden_chain_is_assumed_among_many_puyos_but_not_in_garbage() {
        let gain = |rows: &str| {
            let opponent =
                Opponent { field: rows.repeat(3).parse().unwrap(), ..Opponent::default() };
            let position = Position::solo(Field::default(), Vec::new());
            let mut analysis =
                OpponentAnalysis::of(&opponent, &position, &position.palette(), &TRAINED);
            let seen = analysis.under_rows[0].value;
            analysis.assume_hidden_chain();
            analysis.under_rows[0].value - seen
        };
        assert!(gain("RGBYRG\nBYRGBY\n") > 10_000);
        assert_eq!([gain(""), gain("######\n")], [0, 0]);
    }
}
