//! Reading the opponent: what they can fire and when, and what garbage would do to them.

use std::array;

use asobiba_core::Frame;
use asobiba_puyo::{COLUMNS, Colour, ColumnOrder, MAX_GARBAGE_DROP};

use super::{
    line::{MOST_FRAMES, MOST_GARBAGE},
    standing::Standing,
};
use crate::{
    Opponent, Position, features::SHORT_LINKS, moves::for_later_moves, network::Network,
    position::MAX_PAIRS, shots,
};

pub(super) const MOST_ROWS: usize = MAX_GARBAGE_DROP as usize / COLUMNS as usize;

pub(super) struct Reading {
    /// Once their running chain has ended, and after each row of garbage on top of that.
    pub(super) under_rows: [Standing; MOST_ROWS + 1],
    /// When that chain ends.
    pub(super) free_at: Frame,
    /// Their tray then.
    pub(super) garbage: u32,
    /// The points of the best chain that so many of their pairs fire, and of the best short one.
    pub(super) replies: [[u32; 2]; MAX_PAIRS + 1],
}

impl Reading {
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
        for shot in shots::find(field, &opponent.pairs, &first_moves, set) {
            let short = if shot.chain.links <= SHORT_LINKS { shot.chain.score } else { 0 };
            for [best, best_short] in &mut replies[shot.pairs.into()..] {
                (*best, *best_short) = (shot.chain.score.max(*best), short.max(*best_short));
            }
        }
        let under_rows = array::from_fn(|_| {
            let standing = Standing::of(&field, all_clear, set, palette, network);
            let worth = if field.is_topped_out() { 0 } else { standing.worth };
            field.drop_garbage(set, COLUMNS.into(), ColumnOrder::FROM_THE_LEFT);
            Standing { worth, ..standing }
        });
        Self {
            under_rows,
            free_at: opponent.chain_frames.min(MOST_FRAMES),
            garbage: opponent.garbage.min(MOST_GARBAGE),
            replies,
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
            let reading = Reading::of(&opponent, &position, &position.palette(), &TRAINED);
            assert_eq!(reading.under_rows[0].all_clear, has_bonus);
        }
    }
}
